// How one library merges into another. The result is the same in any order, but for the ids, and a second merge changes
// nothing. This file touches no storage.

/**
 * @typedef {import("web/library/database.js").Stored} Stored
 * @typedef {import("web/library/library.js").Summary} Summary
 * @typedef {import("web/library/library.js").Contents} Contents
 */

/** The versions of one item have ids that differ only from this mark on. */
const VERSION_MARK = "~";

/** Whether one version of an item has every change that another has. @param {Summary} item @param {Summary} other */
export function includes(item, other) {
  return Object.entries(other.edits).every(([device, count]) => (item.edits[device] ?? 0) >= count);
}

/**
 * For each key, the value whose rank is highest, in order of key.
 * @template V
 * @param {[string, V][]} entries
 * @param {(value: V) => (number | string)[]} rank
 */
function highest(entries, rank) {
  const compare = (/** @type {(number | string)[]} */ these, /** @type {(number | string)[]} */ those) =>
    these.map((part, at) => Number(part > those[at]) - Number(part < those[at])).find(Boolean) ?? 0;
  return [...new Map(entries.toSorted(([a, one], [b, other]) => compare([a, ...rank(one)], [b, ...rank(other)])))];
}

/** Each mistake once, as it stands where it has been met most. @param {Contents["mistakes"][]} lists */
export function joinMistakes(lists) {
  const all = lists.flatMap(({ mistakes }) => mistakes);
  const best = highest(
    all.map((mistake) => [mistake.line, mistake]),
    ({ met, streak, due }) => [met, streak, due ?? Infinity],
  );
  return { mistakes: best.map(([, mistake]) => mistake) };
}

/**
 * Each kind of drill where it has been answered most, and every lesson that is done.
 * @param {Contents["drills"][]} lists
 * @returns {Contents["drills"]}
 */
export function joinDrills(lists) {
  const all = lists.flatMap(({ runs }) => Object.entries(runs));
  const best = highest(all, ({ steps, seed, record }) => [
    record?.answered ?? 0,
    steps,
    seed,
    JSON.stringify(record ?? 0),
  ]);
  const lessons = [...new Set(lists.flatMap(({ lessons = [] }) => lessons))].sort();
  return { runs: Object.fromEntries(best), ...(lessons.length > 0 && { lessons }) };
}

/** The kinds of which a person has one, whatever its id. @type {Record<string, (contents: never[]) => unknown>} */
const JOINS = { mistakes: joinMistakes, drills: joinDrills };

/** What the versions of one item share. @param {Summary} item */
export function familyOf({ id, kind, is_removed }) {
  return Object.hasOwn(JOINS, kind) ? `${kind} ${is_removed}` : `${kind} ${id.split(VERSION_MARK)[0]}`;
}

/** The items that give way to a new one, and that one; or null if it brings nothing. @param {Stored[]} own @param {Stored} item */
function outcome(own, item) {
  if (!Object.hasOwn(JOINS, item.kind)) {
    const isKnown = own.some((version) => includes(version, item));
    return isKnown ? null : { replaced: own.filter((version) => includes(item, version)), by: item };
  }
  const join = (/** @type {Stored[]} */ items) =>
    JOINS[item.kind](/** @type {never[]} */ (items.map(({ content }) => content)));
  if (own.length === 0) return { replaced: [], by: item };
  const [content, all] = [join([...own, item]), [...own, item]];
  if (JSON.stringify(content) === JSON.stringify(join(own))) return null;
  const edits = Object.fromEntries(
    highest(
      all.flatMap(({ edits }) => Object.entries(edits)),
      (count) => [count],
    ),
  );
  return { replaced: own, by: { ...own[0], changed: Math.max(...all.map(({ changed }) => changed)), edits, content } };
}

/**
 * What must be written and deleted to merge some items into a library.
 * @param {Stored[]} library
 * @param {Stored[]} items
 */
export function changesFor(library, items) {
  /** @type {import("web/library/database.js").Items} */
  const changes = new Map();
  /** @type {Map<string, Stored[]>} */
  const families = new Map();
  const taken = new Set(library.map(({ id }) => id));
  for (const item of library) families.set(familyOf(item), [...(families.get(familyOf(item)) ?? []), item]);
  for (const item of items) {
    const own = families.get(familyOf(item)) ?? [];
    const { replaced, by } = outcome(own, item) ?? {};
    if (!replaced || !by) continue;
    let id = replaced[0]?.id ?? item.id;
    for (let number = 2; replaced.length === 0 && taken.has(id); number++)
      id = item.id.split(VERSION_MARK)[0] + VERSION_MARK + number;
    for (const old of replaced) changes.set(old.id, undefined);
    changes.set(id, { ...by, id });
    taken.add(id);
    families.set(familyOf(item), [...own.filter((version) => !replaced.includes(version)), { ...by, id }]);
  }
  return changes;
}

/**
 * What puts back the items as they were. One that has changed since stays as it is.
 * @param {import("web/library/database.js").Items} before
 * @param {import("web/library/database.js").Items} after
 * @param {import("web/library/database.js").Items} now
 */
export function reversal(before, after, now) {
  const isUnchanged = (/** @type {string} */ id) =>
    JSON.stringify(now.get(id)?.edits) === JSON.stringify(after.get(id)?.edits);
  return new Map([...after.keys()].filter(isUnchanged).map((id) => [id, before.get(id)]));
}
