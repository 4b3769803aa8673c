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
  const review = async () => subject && (await ponder("review", subject.question, signal))?.reviews[0];
  const quick = await review();
  const keys = quick ? uncheckedOf(quick) : [];
  let left = keys.length;
  if (!subject || left === 0) return quick;
  for await (left of subject.check(keys, (question) => ponder("check", question, signal)));
  return left === 0 ? review() : undefined;
}
