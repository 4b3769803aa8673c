// The whole library as one file, and how such a file merges into another library.

import { amend, get, includes, list, put } from "web/library/library.js";

/** @typedef {import("web/library/database.js").Stored} Stored */

const FORMAT = "mahjong-library";
const VERSION = 2;

export async function exported() {
  const items = await Promise.all((await list()).map(({ id }) => get(id)));
  return JSON.stringify({ format: FORMAT, version: VERSION, items });
}

/** @param {unknown} list @param {(item: Record<string, unknown>) => boolean} isGood */
function isListOf(list, isGood) {
  return Array.isArray(list) && list.every((item) => item instanceof Object && isGood(item));
}

/** What each kind's screen relies on. Rust checks the rest when the item is opened. @type {Record<string, (content: Record<string, unknown>) => boolean>} */
const SHAPES = {
  game: ({ game }) => typeof game === "string",
  record: ({ files }) => isListOf(files, ({ text }) => typeof text === "string"),
  sheet: ({ games, earlier }) =>
    Array.isArray(earlier) &&
    isListOf(games, ({ players, entries }) => Array.isArray(players) && isListOf(entries, Boolean)),
  mistakes: ({ mistakes }) =>
    isListOf(mistakes, ({ line, met, streak }) => typeof line === "string" && [met, streak].every(Number.isInteger)),
  drills: ({ runs }) =>
    runs instanceof Object &&
    isListOf(Object.values(runs), ({ seed, steps }) => typeof seed === "string" && Number.isInteger(steps)),
  unread: ({ text }) => typeof text === "string",
};

/** @param {Record<string, unknown>} item */
function isItem({ id, kind, name, created, changed, edits, content }) {
  const hasSummary = [id, name].every((text) => typeof text === "string") && edits instanceof Object;
  const hasDates = [created, changed].every((time) => typeof time === "number" && new Date(time).getTime() >= 0);
  return (
    hasSummary &&
    hasDates &&
    content instanceof Object &&
    Object.hasOwn(SHAPES, String(kind)) &&
    SHAPES[String(kind)]({ ...content })
  );
}

/** @param {string} text @returns {Stored[] | Label} The items, or why there are none. */
export function itemsIn(text) {
  try {
    const { format, version, items } = JSON.parse(text);
    if (format === FORMAT && version > VERSION) return "NewerLibrary";
    return format === FORMAT && isListOf(items, isItem) ? items : "NoLibrary";
  } catch {
    return "NoLibrary";
  }
}

/**
 * An item replaces only an earlier version of itself. If both have changes of their own, both are kept.
 * @param {Stored} item
 * @returns {Promise<(() => Promise<unknown>) | null>} How to undo it, if it changed anything.
 */
async function mergeOne(item) {
  const { id } = item;
  const own = await get(id);
  if (own && includes(own, item)) return null;
  if (own && !includes(item, own)) return mergeOne({ ...item, id: `${id}+${item.changed}` });
  await put(id, () => item);
  return () => (own ? put(id, () => own) : amend(id, { is_removed: true }));
}

/** @param {Stored[]} items */
export async function merge(items) {
  const undoings = (await Promise.all(items.map(mergeOne))).filter((undo) => undo !== null);
  return { count: undoings.length, undo: () => Promise.all(undoings.map((undo) => undo())) };
}
