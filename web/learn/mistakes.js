// The person's own mistakes, and when each is due. They are items of the library, as docs/app.md describes.

import { add, allOf, save } from "web/library/library.js";
import { joinMistakes } from "web/library/merge.js";
import { label } from "web/words.js";

/** @typedef {import("web/library/library.js").Mistake} Mistake */

const HOUR = 3_600_000;

/** @param {Return} comeback */
function timed({ streak, hours }) {
  return { streak, due: hours === null ? null : Date.now() + hours * HOUR };
}

/** @param {Mistake} mistake */
export const isDue = ({ due }) => Number(due) <= Date.now();

/** Those that are not yet learnt: the due ones first, and then those that have been met least. */
export async function waiting() {
  const { mistakes } = joinMistakes((await allOf("mistakes")).map(({ content }) => content));
  const open = mistakes.filter(({ due }) => due !== null).sort((a, b) => Number(a.due) - Number(b.due));
  return [...open.filter(isDue), ...open.filter((mistake) => !isDue(mistake)).sort((a, b) => a.met - b.met)];
}

/** Adds a review's confirmed mistakes, unless they are kept already. @param {Chapter} chapter */
export async function keepMistakes({ drills, first_return }) {
  const kept = await allOf("mistakes");
  const known = new Set(kept.flatMap(({ content }) => content.mistakes.map(({ line }) => line)));
  const fresh = drills.filter((line) => !known.has(line)).map((line) => ({ line, met: 0, ...timed(first_return) }));
  if (fresh.length === 0) return;
  if (kept.length === 0) await add("mistakes", label("YourMistakes"), { mistakes: fresh });
  else await save(kept[0], { mistakes: [...kept[0].content.mistakes, ...fresh] });
}

/** @param {Mistake} mistake @param {Return | null} comeback With none, it is due when it was. */
export async function putOff({ line, met }, comeback) {
  const after = (/** @type {Mistake} */ one) =>
    one.line === line ? { ...one, met: met + 1, ...(comeback && timed(comeback)) } : one;
  for (const item of await allOf("mistakes")) {
    const { mistakes } = item.content;
    if (mistakes.some((one) => one.line === line)) await save(item, { mistakes: mistakes.map(after) });
  }
}
