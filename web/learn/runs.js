// Where the person is in each kind of drill, so that they go on at their own grade. It is an item of the library.

import { add, allOf, save } from "web/library/library.js";
import { joinDrills } from "web/library/merge.js";
import { label } from "web/words.js";

/** @param {string} kind @returns {Promise<Run | undefined>} */
export async function runOf(kind) {
  const { runs } = joinDrills((await allOf("drills")).map(({ content }) => content));
  return Object.hasOwn(runs, kind) ? runs[kind] : undefined;
}

/** A drill from somebody else's link leaves the person's own run as it is. @param {string} kind @param {Run} from @param {Run} to */
export async function advance(kind, from, to) {
  if (((await runOf(kind)) ?? from).seed !== from.seed) return;
  const items = await allOf("drills");
  if (items.length === 0) await add("drills", label("YourDrills"), { runs: { [kind]: to } });
  for (const item of items) await save(item, { runs: { ...item.content.runs, [kind]: to } });
}
