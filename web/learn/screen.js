// The Learn screen. The address names a drill, a lesson, the progress or the fans, or else it lists them all.

import { addressOf, addressWith, addressed } from "web/address.js";
import { drawScore } from "web/answer.js";
import { Refusal, ask, ponder, unlessRefused } from "web/ask.js";
import { link, problem, textbox } from "web/controls.js";
import { h, reveal, show } from "web/dom.js";
import { drawFan } from "web/fans.js";
import { Attempt, drawDrill } from "web/learn/drill.js";
import { drawLoneHand } from "web/learn/hand.js";
import { counted, drawProgress } from "web/learn/progress.js";
import { Jobs } from "web/notice.js";
import { randomId } from "web/preferences.js";
import { label, vocabulary } from "web/words.js";

/** @param {import("web/address.js").Values} [values] */
const place = (values) => addressOf({ screen: "learn", ...values });

/** @param {Practice} practice */
function practiceLink({ name, kind, fan }) {
  const words = fan ? `${name} · ${vocabulary.fans[fan]}` : name;
  return h("a.button", { href: place({ drill: kind, fan, lesson: addressed("lesson") }), "data-key": kind }, words);
}

/** @param {Syllabus} syllabus */
function drawContents({ lessons, drills }) {
  const lesson = (/** @type {LessonView} */ { key, title }) =>
    h("li", {}, h("a", { href: place({ lesson: key }), "data-key": key }, title));
  return [
    h("section.card", {}, h("h2", {}, label("Lessons")), h("ol.lessons", {}, lessons.map(lesson))),
    h("section.card", {}, h("h2", {}, label("Drills")), h("div.practice", {}, drills.map(practiceLink))),
    link("Progress", place({ progress: 1 })),
    link("AllFans", place({ fans: 1 })),
  ];
}

/** @param {LessonView} lesson @param {LessonView | undefined} next */
function drawLesson({ title, paragraphs, examples, drills }, next) {
  return [
    h(
      "section.card",
      {},
      h("h2", {}, title),
      paragraphs.map((text) => h("p.reason", {}, text)),
    ),
    ...examples.map(([hand, score]) => drawScore({ ...score, dropped: [] }, drawLoneHand(hand))),
    h("section.card", {}, h("h2", {}, label("Drills")), h("div.practice", {}, drills.map(practiceLink))),
    next && link("NextLesson", place({ lesson: next.key })),
  ];
}

export class LearnScreen {
  /** @type {Syllabus | undefined} */
  syllabus;
  /** @type {{drilled: Drilled, attempt: Attempt} | null} */
  asked = null;
  /** The drills that may come next, by their questions. @type {Map<string, Promise<Drilled | undefined>>} */
  prepared = new Map();
  /** @type {Complaint | null} */
  complaint = null;
  /** @type {import("web/learn/progress.js").Counting | null} */
  counting = null;
  word = "";

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.root = root;
    this.signal = signal;
    this.jobs = new Jobs(root);
  }

  follow() {
    if (addressed("drill") !== null && addressed("seed") === null)
      history.replaceState(null, "", addressWith({ seed: randomId().slice(0, 6) }));
    const [kind, seed, steps] = [addressed("drill"), addressed("seed") ?? "", Number(addressed("steps")) & 0xff];
    const question = kind === null ? null : { kind, fan: addressed("fan"), run: { seed, steps } };
    this.jobs.add(async () => {
      this.syllabus ??= unlessRefused(await ask("syllabus", { word: "" }));
      const drilled =
        question && ((await this.prepared.get(JSON.stringify(question))) ?? (await ask("drill", question)));
      this.complaint = drilled instanceof Refusal ? drilled.complaint : null;
      this.asked = drilled && !(drilled instanceof Refusal) ? { drilled, attempt: new Attempt(drilled.drill) } : null;
      this.draw();
      scrollTo(0, 0);
      if (question && this.asked) this.prepare(question, this.asked.drilled);
      if (addressed("progress")) await this.count();
    });
  }

  async count() {
    for await (this.counting of counted()) {
      if (this.signal.aborted || !addressed("progress")) return;
      this.draw();
    }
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
      if (word === this.word) this.syllabus = unlessRefused(await ask("syllabus", { word })) ?? this.syllabus;
      this.draw();
    });
  }

  /** @param {NonNullable<LearnScreen["asked"]>} asked */
  drawAsked({ drilled, attempt }) {
    const redraw = () => {
      this.draw();
      reveal(this.root, ".marked header");
    };
    return drawDrill(attempt, addressWith(attempt.isRight ? drilled.if_right : drilled.if_wrong), redraw);
  }

  /** @param {Syllabus} syllabus */
  drawPage(syllabus) {
    const { lessons, fans } = syllabus;
    const at = lessons.findIndex(({ key }) => key === addressed("lesson"));
    const isDrill = this.asked || this.complaint;
    if (!isDrill && at < 0 && !addressed("fans") && !addressed("progress")) return drawContents(syllabus);
    const back = link("Back", place({ lesson: isDrill ? addressed("lesson") : null }));
    const drill = this.asked?.drilled.drill;
    const heading = h(
      "header.row",
      {},
      back,
      drill && h("small", {}, `${drill.name} · ${label("Grade", drill.grade)}`),
    );
    if (isDrill) return [heading, problem(this.complaint), ...(this.asked ? this.drawAsked(this.asked) : [])];
    if (at >= 0) return [heading, ...drawLesson(lessons[at], lessons[at + 1])];
    if (addressed("progress")) return [heading, ...(this.counting ? drawProgress(this.counting) : [])];
    const search = textbox("SearchFans", this.word, (word) => this.search(word), { type: "search", maxlength: 100 });
    return [heading, search, fans.length > 0 ? fans.map((fan) => drawFan(fan)) : h("p", {}, label("NoSuchFan"))];
  }

  draw() {
    show(this.root, h("div.stack.narrow", {}, ...(this.syllabus ? this.drawPage(this.syllabus) : [])));
  }
}
