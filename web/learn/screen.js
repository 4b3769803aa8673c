// The Learn screen. The address names a drill, a lesson, the progress or the fans, or else it lists them all.

import { addressOf, addressWith, addressed } from "web/address.js";
import { drawScore } from "web/answer.js";
import { Refusal, ask, ponder, unlessRefused } from "web/ask.js";
import { link, problem, textbox } from "web/controls.js";
import { h, reveal, show } from "web/dom.js";
import { drawFan } from "web/fans.js";
import { Attempt, drawDrill } from "web/learn/drill.js";
import { drawLoneHand } from "web/learn/hand.js";
import { putOff, waiting } from "web/learn/mistakes.js";
import { Counting, drawProgress } from "web/learn/progress.js";
import { advance, runOf } from "web/learn/runs.js";
import { Jobs } from "web/notice.js";
import { randomId } from "web/preferences.js";
import { group } from "web/tiles.js";
import { label, vocabulary } from "web/words.js";

/** @typedef {import("web/library/library.js").Mistake} Mistake */

/** @param {import("web/address.js").Values} [values] */
const place = (values) => addressOf({ screen: "learn", ...values });

/** @param {Practice} practice */
function practiceLink({ name, kind, fan }) {
  const words = fan ? `${name} · ${vocabulary.fans[fan]}` : name;
  return h("a.button", { href: place({ drill: kind, fan, lesson: addressed("lesson") }), "data-key": kind }, words);
}

/** @param {Practice[]} drills */
function drawPractice(drills) {
  return h("section.card", {}, h("h2", {}, label("Drills")), h("div.practice", {}, drills.map(practiceLink)));
}

/** @param {Mistake} mistake */
const isDue = ({ due }) => Number(due) <= Date.now();

/** @param {Mistake[]} mistakes */
function drawMistakes(mistakes) {
  const due = mistakes.filter(isDue).length;
  const practise = link("PractiseMistakes", place({ drill: "mistakes" }), { class: due > 0 && "primary" });
  return h(
    "section.card",
    {},
    h("h2", {}, label("YourMistakes")),
    h("p", {}, label("MistakesDue", due, mistakes.length)),
    practise,
  );
}

/** @param {Syllabus} syllabus @param {Mistake[]} mistakes */
function drawContents({ lessons, drills }, mistakes) {
  const lesson = (/** @type {LessonView} */ { key, title }) =>
    h("li", {}, h("a", { href: place({ lesson: key }), "data-key": key }, title));
  return [
    mistakes.length > 0 && drawMistakes(mistakes),
    h("section.card", {}, h("h2", {}, label("Lessons")), h("ol.lessons", {}, lessons.map(lesson))),
    drawPractice(drills),
    link("Progress", place({ progress: 1 })),
    link("AllFans", place({ fans: 1 })),
  ];
}

/** @param {LessonView} lesson @param {LessonView | undefined} next */
function drawLesson({ title, paragraphs, pictures, examples, drills }, next) {
  const figures = pictures.map(([caption, tiles]) => h("figure", {}, h("figcaption", {}, caption), group(tiles)));
  return [
    h(
      "section.card",
      {},
      h("h2", {}, title),
      paragraphs.map((text) => h("p.reason", {}, text)),
      figures.length > 0 && h("div.pictures", {}, figures),
    ),
    ...examples.map(([hand, score]) => drawScore({ ...score, dropped: [] }, drawLoneHand(hand))),
    drawPractice(drills),
    next && link("NextLesson", place({ lesson: next.key })),
  ];
}

export class LearnScreen {
  /** @type {Syllabus | undefined} */
  syllabus;
  /** @type {Attempt | null} */
  attempt = null;
  /** @type {Mistake[]} */
  mistakes = [];
  /** The drills that may come next, by their questions. @type {Map<string, Promise<Drilled | undefined>>} */
  prepared = new Map();
  /** @type {Complaint | null} */
  complaint = null;
  counting = new Counting();
  /** @type {FanView[]} */
  fans = [];
  word = "";

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.root = root;
    this.signal = signal;
    this.jobs = new Jobs(root);
  }

  follow() {
    this.jobs.add(async () => {
      this.syllabus ??= unlessRefused(await ask("syllabus", {}));
      if (addressed("fans")) await this.findFans();
      this.counting = new Counting();
      this.mistakes = await waiting();
      this.complaint = null;
      const kind = addressed("drill");
      this.attempt = kind === null ? null : await (kind === "mistakes" ? this.meetMistake() : this.meetDrill(kind));
      this.draw();
      scrollTo(0, 0);
      if (addressed("progress")) await this.count();
    });
  }

  /** @param {string} kind */
  async meetDrill(kind) {
    // The drills of a lesson or a fan always begin at the easiest grade.
    const isOwnRun = addressed("lesson") === null && addressed("fan") === null;
    if (addressed("seed") === null) {
      const resumed = isOwnRun && (await runOf(kind));
      history.replaceState(null, "", addressWith(resumed || { seed: randomId().slice(0, 6) }));
    }

    const run = { seed: addressed("seed") ?? "", steps: Number(addressed("steps")) & 0xff };
    const question = { kind, fan: addressed("fan"), run };
    const drilled = (await this.prepared.get(JSON.stringify(question))) ?? (await ask("drill", question));
    if (drilled instanceof Refusal) {
      this.complaint = drilled.complaint;
      return null;
    }
    this.prepare(question, drilled);
    return new Attempt(drilled.drill, (isRight) => {
      const next = isRight ? drilled.if_right : drilled.if_wrong;
      if (isOwnRun) this.jobs.add(() => advance(kind, run, next));
      return addressWith(next);
    });
  }

  /** The first that is due, or with none due the first that will be. */
  async meetMistake() {
    for (const [at, mistake] of this.mistakes.entries()) {
      const met = unlessRefused(await ask("mistake", mistake));
      const more = this.mistakes.slice(at + 1).some(isDue);
      if (met?.drill) {
        return new Attempt(met.drill, (isRight) => {
          this.jobs.add(() => putOff(mistake, isRight ? met.if_right : met.if_wrong));
          return more ? addressWith({ seed: randomId().slice(0, 6) }) : place();
        });
      }
      if (met) await putOff(mistake, met.if_right);
    }
    return null;
  }

  async count() {
    const steps = this.counting.count();
    while (!(await steps.next()).done && !this.signal.aborted && addressed("progress")) this.draw();
  }

  /** @param {string} player */
  showPlayer(player) {
    this.counting.player = player;
    this.jobs.add(async () => {
      await this.counting.add();
      this.draw();
    });
  }

  async findFans() {
    this.fans = unlessRefused(await ask("fans", { word: this.word })) ?? this.fans;
  }

  /** Makes the next drill while this one is shown. @param {DrillQuestion} question @param {Drilled} drilled */
  prepare(question, { if_right, if_wrong }) {
    const next = (/** @type {Run} */ run) => ({ ...question, run });
    this.prepared = new Map(
      [if_right, if_wrong].map(next).map((one) => [JSON.stringify(one), ponder("drill", one, this.signal)]),
    );
  }

  /** @param {string} word */
  search(word) {
    this.word = word;
    this.jobs.add(async () => {
      if (word === this.word) await this.findFans();
      this.draw();
    });
  }

  /** @param {Attempt} attempt */
  drawAttempt(attempt) {
    return drawDrill(attempt, () => {
      this.draw();
      reveal(this.root, ".marked header");
    });
  }

  /** @param {Syllabus} syllabus */
  drawPage(syllabus) {
    const [{ lessons }, { fans }] = [syllabus, this];
    const at = lessons.findIndex(({ key }) => key === addressed("lesson"));
    const isDrill = this.attempt || this.complaint;
    if (!isDrill && at < 0 && !addressed("fans") && !addressed("progress"))
      return drawContents(syllabus, this.mistakes);
    const back = link("Back", place({ lesson: isDrill ? addressed("lesson") : null }));
    const drill = this.attempt?.drill;
    const heading = h(
      "header.row",
      {},
      back,
      drill && h("small", {}, `${drill.name} · ${label("Grade", drill.grade)}`),
    );
    if (isDrill) return [heading, problem(this.complaint), ...(this.attempt ? this.drawAttempt(this.attempt) : [])];
    if (at >= 0) return [heading, ...drawLesson(lessons[at], lessons[at + 1])];
    if (addressed("progress")) return [heading, ...drawProgress(this.counting, (player) => this.showPlayer(player))];
    const search = textbox("SearchFans", this.word, (word) => this.search(word), { type: "search", maxlength: 100 });
    return [heading, search, fans.length > 0 ? fans.map((fan) => drawFan(fan)) : h("p", {}, label("NoSuchFan"))];
  }

  draw() {
    show(this.root, h("div.stack.narrow", {}, ...(this.syllabus ? this.drawPage(this.syllabus) : [])));
  }
}
