// How far the person has come in the lessons, and in each kind of drill. It is an item of the library.

import { add, allOf, save } from "web/library/library.js";
import { joinDrills } from "web/library/merge.js";
import { deviceName } from "web/preferences.js";
import { label } from "web/words.js";

/** @typedef {import("web/library/library.js").Contents["drills"]} Learnt */

export async function learnt() {
  return joinDrills((await allOf("drills")).map(({ content }) => content));
}

/** @param {(before: Learnt) => Learnt} changed */
async function change(changed) {
  const items = await allOf("drills");
  if (items.length === 0) await add("drills", label("YourDrills"), changed({ runs: {} }));
  for (const item of items) await save(item, changed(item.content));
}

/** @param {string} name A kind of drill, with its fan if it has one. @returns {Promise<Run>} */
export async function runOf(name) {
  const { runs } = await learnt();
  return Object.hasOwn(runs, name) ? runs[name] : { seed: deviceName().slice(0, 6), steps: 0 };
}

/** An answer in a tab that another has overtaken changes nothing. @param {string} name @param {Run} from @param {Run} to */
export async function advance(name, from, to) {
  if ((await runOf(name)).seed !== from.seed) return;
  await change((before) => ({ ...before, runs: { ...before.runs, [name]: to } }));
}

/** @param {string} key */
export function finishLesson(key) {
  return change((before) => ({ ...before, lessons: [...new Set([...(before.lessons ?? []), key])] }));
}
