// Where the person is in each kind of drill, so that they go on at their own grade. It is an item of the library.

import { add, find, save } from "web/library/library.js";
import { label } from "web/words.js";

/** @param {string} kind @returns {Promise<Run | undefined>} */
export async function runOf(kind) {
  const runs = (await find("drills", null))?.content.runs ?? {};
  return Object.hasOwn(runs, kind) ? runs[kind] : undefined;
}

/** A drill from somebody else's link leaves the person's own run as it is. @param {string} kind @param {Run} from @param {Run} to */
export async function advance(kind, from, to) {
  const item = await find("drills", null);
  if (!item) await add("drills", label("YourDrills"), { runs: { [kind]: to } });
  else if ((item.content.runs[kind] ?? from).seed === from.seed)
    await save(item, { runs: { ...item.content.runs, [kind]: to } });
}
