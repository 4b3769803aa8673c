// The second looks of a game or record. They are kept with it in the library, so that no move is checked twice.

import { ponder, unlessRefused } from "web/ask.js";
import { write } from "web/library/database.js";
import { filesOf } from "web/library/library.js";
import { decisionsOf } from "web/review/course.js";

/** @typedef {import("web/library/library.js").AnyItem} AnyItem */

/** The keys of the decisions that are blamed, and have had no second look. @param {Chapter} chapter */
export const uncheckedOf = (chapter) => decisionsOf(chapter).flatMap(({ decision }) => decision.unchecked ?? []);

/** What is reviewed, and what has been checked of it. */
export class Subject {
  /** @param {RecordFile[]} files @param {string | null} id Its item, once the library has it. */
  constructor(files, id = null, checks = "") {
    this.files = files;
    this.id = id;
    this.checks = checks;
  }

  /** @param {AnyItem | undefined} item */
  static of(item) {
    const files = filesOf(item);
    return item && files && new Subject(files, item.id, "checks" in item.content ? String(item.content.checks) : "");
  }

  get question() {
    return { files: this.files, checks: this.checks };
  }

  /**
   * Checks these decisions a few at a time, and yields how many are left. It stops early if there is no answer.
   * @param {string[]} keys
   * @param {(question: CheckQuestion) => Promise<Checked | import("web/ask.js").Refusal | undefined>} send
   */
  async *check(keys, send) {
    for (let left = keys.length; left > 0; yield left) {
      const answer = unlessRefused(await send({ ...this.question, keys }));
      if (!answer) return;
      ({ checks: this.checks, left } = answer);
      await this.#keep();
    }
  }

  /**
   * Brings one player's review up to date with the checks. The others' would take three times as long, so they stay.
   * @param {Reviews} reviews @param {Chapter} chapter @param {AbortSignal} signal
   */
  async renewed(reviews, { seat }, signal) {
    const fresh = await ponder("review", { ...this.question, seat }, signal);
    return fresh && reviews.reviews.map((chapter) => (chapter.seat === seat && fresh.reviews.shift()) || chapter);
  }

  /** They are no edit of the person's, so they make no new version of the item. */
  async #keep() {
    const { id, checks } = this;
    if (id === null) return;
    await write([id], (before) => {
      const item = before.get(id);
      return new Map(item && [[id, { ...item, content: { ...Object(item.content), checks } }]]);
    });
  }
}

/** The game's review, once its mistakes have been checked. @param {AnyItem} item @param {AbortSignal} signal */
export async function checkedReview(item, signal) {
  const subject = Subject.of(item);
  const reviews = subject && (await ponder("review", subject.question, signal));
  const quick = reviews?.reviews[0];
  const keys = quick ? uncheckedOf(quick) : [];
  let left = keys.length;
  if (!subject || !quick || left === 0) return quick;
  for await (left of subject.check(keys, (question) => ponder("check", question, signal)));
  return left === 0 ? (await subject.renewed(reviews, quick, signal))?.[0] : undefined;
}
