// The Learn screen. The address names a drill, a lesson, the progress or the fans, or else it lists them all.

import { addressWith, addressed } from "web/address.js";
import { Refusal, ask, ponder, unlessRefused } from "web/ask.js";
import { link, problem, textbox } from "web/controls.js";
import { h, reveal, show } from "web/dom.js";
import { drawFan } from "web/fans.js";
import { drawContents, drawFinish, place } from "web/learn/contents.js";
import { Attempt, drawDrill } from "web/learn/drill.js";
import { Trial, drawStep } from "web/learn/lesson.js";
import { isDue, putOff, waiting } from "web/learn/mistakes.js";
import { Counting, drawProgress } from "web/learn/progress.js";
import { advance, finishLesson, learnt, runOf } from "web/learn/runs.js";
import { plain } from "web/message.js";
import { Jobs, announce, share } from "web/notice.js";
import { goAndPlay } from "web/play/start.js";
import { randomId } from "web/preferences.js";
import { label } from "web/words.js";

/** @typedef {import("web/library/library.js").Mistake} Mistake */

/** The place of the step that the address names. One past the last is the lesson's end. */
function stepInAddress() {
  return Math.max(Math.floor(Number(addressed("step"))) || 1, 1) - 1;
}

export class LearnScreen {
  /** @type {Syllabus | undefined} */
  syllabus;
  /** The keys of the lessons that are done. @type {string[]} */
  done = [];
  /** @type {{key: string | null, steps: StepView[]}} */
  lesson = { key: null, steps: [] };
  /** @type {Trial | null} */
  trial = null;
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
      this.done = (await learnt()).lessons ?? [];
      this.complaint = null;
      this.trial = await this.meetStep(addressed("lesson"));
      const kind = addressed("drill");
      this.attempt = kind === null ? null : await (kind === "mistakes" ? this.meetMistake() : this.meetDrill(kind));
      this.draw();
      scrollTo(0, 0);
      if (addressed("progress")) await this.count();
    });
  }

  /** @param {string | null} key */
  async meetStep(key) {
    if (key === null) return null;
    if (key !== this.lesson.key) this.lesson = { key, steps: unlessRefused(await ask("lesson", { key })) ?? [] };
    const step = this.lesson.steps.at(stepInAddress());
    if (!step) return null;
    announce(plain(step.words));
    const trial = new Trial(step, () => {
      if (trial.done && step === this.lesson.steps.at(-1)) this.jobs.add(() => finishLesson(key));
      this.draw();
    });
    return trial;
  }

  /** @param {string} fan */
  practise(fan) {
    this.jobs.addIfIdle(() => goAndPlay({ do: "practise", seed: randomId(), fan }, this.signal));
  }

  /** An address with a position or a seed is one drill, beside the person's own run. @param {string} kind */
  async meetDrill(kind) {
    const [fan, shared, seed] = ["fan", "line", "seed"].map(addressed);
    const [name, isOwn] = [fan ? `${kind} ${fan}` : kind, shared === null && seed === null];
    const run = isOwn ? await runOf(name) : { seed: seed ?? "", steps: 0 };
    const question = { kind, fan, run, shared };
    const drilled = (await this.prepared.get(JSON.stringify(question))) ?? (await ask("drill", question));
    if (drilled instanceof Refusal) {
      this.complaint = drilled.complaint;
      return null;
    }
    if (isOwn) this.prepare(question, drilled);
    const attempt = new Attempt(drilled.drill, {
      answer: (isRight) => {
        const next = isRight ? drilled.if_right : drilled.if_wrong;
        if (isOwn) this.jobs.add(() => advance(name, run, next));
        return isOwn ? next.record : undefined;
      },
      next: () => (isOwn ? this.follow() : location.assign(place({ drill: kind, fan }))),
      share: () => share({ screen: "learn", drill: kind, fan, line: drilled.shared }),
    });
    return Object.assign(attempt, { record: run.record?.has_result ? undefined : run.record });
  }

  /** The first that is due, or with none due the one that has been met least. */
  async meetMistake() {
    for (const [at, mistake] of this.mistakes.entries()) {
      const met = unlessRefused(await ask("mistake", { ...mistake, is_due: isDue(mistake) }));
      const more = this.mistakes.slice(at + 1).some((other) => isDue(other) || other.met === 0);
      const drill = met?.drill;
      if (drill) {
        return new Attempt(drill, {
          answer: (isRight) => void this.jobs.add(() => putOff(mistake, isRight ? met.if_right : met.if_wrong)),
          next: () => (more ? this.follow() : location.assign(place())),
          share: () => share({ screen: "learn", drill: drill.kind, line: drill.line }),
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
    const [{ lessons }, { fans, attempt }] = [syllabus, this];
    const at = lessons.findIndex(({ key }) => key === addressed("lesson"));
    const isDrill = attempt || this.complaint;
    if (!isDrill && at < 0 && !addressed("fans") && !addressed("progress"))
      return drawContents(syllabus, this.done, this.mistakes);
    const [drill, record] = [attempt?.drill, attempt?.record];
    const standing = h(
      "div.standing-in-run",
      {},
      drill && h("small", {}, `${drill.name} · ${label("Grade", drill.grade)}`),
      record && h("small.run", {}, label("RunSoFar", record.right, record.of_run, record.rating)),
    );
    const heading = h("header.row", {}, link("Back", place()), standing);
    if (isDrill) return [heading, problem(this.complaint), ...(attempt ? this.drawAttempt(attempt) : [])];
    if (at >= 0) return [heading, ...drawFinish(lessons[at], lessons[at + 1], (fan) => this.practise(fan))];
    if (addressed("progress")) return [heading, ...drawProgress(this.counting, (player) => this.showPlayer(player))];
    const search = textbox("SearchFans", this.word, (word) => this.search(word), { type: "search", maxlength: 100 });
    const withDrill = (/** @type {FanView} */ fan) =>
      drawFan(fan, fan.has_drills && link("DrillFan", place({ drill: "score", fan: fan.key })));
    return [heading, search, fans.length > 0 ? fans.map(withDrill) : h("p", {}, label("NoSuchFan"))];
  }

  /** @param {Trial} trial */
  drawLesson(trial) {
    const { key, steps } = this.lesson;
    const [at, title] = [steps.indexOf(trial.step), this.syllabus?.lessons.find((lesson) => lesson.key === key)?.title];
    const bar = h("progress", {
      value: at + Number(Boolean(trial.done)),
      max: steps.length,
      "aria-label": label("StepOf", at + 1, steps.length),
    });
    const heading = h("header", {}, h("a", { href: place(), "data-key": "Back" }, `‹ ${title}`), bar);
    return drawStep(trial, heading, () => location.assign(addressWith({ step: at + 2 })));
  }

  draw() {
    const page = () => h("div.stack.narrow", {}, ...(this.syllabus ? this.drawPage(this.syllabus) : []));
    show(this.root, this.trial && !this.attempt ? this.drawLesson(this.trial) : page());
  }
}
