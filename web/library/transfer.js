// The whole library as one file.

import { download } from "web/files.js";
import { get, list, putAll } from "web/library/library.js";
import { changesFor, reversal } from "web/library/merge.js";
import { prefer, randomId } from "web/preferences.js";

/** @typedef {import("web/library/database.js").Stored} Stored */

const FORMAT = "mahjong-library";
const VERSION = 2;

export async function exported() {
  const items = await Promise.all((await list()).map(({ id }) => get(id)));
  return JSON.stringify({ format: FORMAT, version: VERSION, items });
}

export async function saveLibrary() {
  download({ name: "library", created: Date.now() }, "json", await exported());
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
  drills: ({ runs, lessons = [] }) =>
    Array.isArray(lessons) &&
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

/** @param {Stored[]} items */
export async function merge(items) {
  // Two versions that went on under one device's name could come to look as if one included the other.
  prefer({ device: randomId() });
  /** @type {import("web/library/database.js").Items} */
  let before = new Map();
  const ids = new Set([...(await list()), ...items].map(({ id }) => id));
  const after = await putAll([...ids], (own) =>
    changesFor(
      [...(before = own).values()].filter((item) => item !== undefined),
      items,
    ),
  );
  const undo = () => putAll([...after.keys()], (now) => reversal(before, after, now));
  return { count: [...after.values()].filter(Boolean).length, undo };
}
