// Every game, record and sheet that this browser has. What is removed is only marked. docs/app.md describes the
// format, which later releases must go on reading.

import { read, readSummaries, write } from "web/library/database.js";
import { includes } from "web/library/merge.js";
import { deviceName, randomId } from "web/preferences.js";

/**
 * @typedef {import("web/library/database.js").Stored} Stored
 * @typedef {Entry & {id: string}} Row
 * @typedef {{id: string, players: Kept["players"], entries: Row[]}} SheetGame
 *
 * @typedef {{choice: NonNullable<Played["taken_back"]>, hands_seen: number}} Redo
 * @typedef {{line: string, met: number, streak: number, due: number | null}} Mistake
 *
 * @typedef {object} Contents
 * @property {{game: string, hands_seen: number, is_coached: boolean, taken_back?: Played["taken_back"], later?: Redo[], checks?: string}} game
 * @property {{files: RecordFile[], checks?: string}} record
 * @property {{games: SheetGame[], earlier: SheetGame[][], later?: SheetGame[][]}} sheet
 * @property {{mistakes: Mistake[]}} mistakes
 * @property {{runs: Record<string, Run>, lessons?: string[]}} drills
 * @property {{text: string}} unread What an older version could not read.
 *
 * @typedef {object} Summary
 * @property {string} id
 * @property {keyof Contents} kind
 * @property {string} name
 * @property {number} created
 * @property {number} changed
 * @property {boolean} is_removed
 * @property {Record<string, number>} edits How often each device has changed it.
 */

/** @template {keyof Contents} K @typedef {Summary & {kind: K, content: Contents[K]}} Item */
/** @typedef {{[K in keyof Contents]: Item<K>}[keyof Contents]} AnyItem */

const tabs = new BroadcastChannel("mahjong");

/** @param {(id: string) => unknown} listener It is told of each item that another tab changes. @param {AbortSignal} signal */
export function watch(listener, signal) {
  tabs.addEventListener("message", ({ data }) => listener(data), { signal });
}

/** The latest first. @param {(keyof Contents)[]} [kinds] With these, removed items are left out too. */
export async function list(kinds) {
  const all = (await readSummaries()).sort((a, b) => b.changed - a.changed);
  return kinds ? all.filter(({ kind, is_removed }) => kinds.includes(kind) && !is_removed) : all;
}

/** Every item of a kind that has not been removed. @template {keyof Contents} K @param {K} kind */
export async function allOf(kind) {
  const items = await Promise.all((await list([kind])).map(({ id }) => find(kind, id)));
  return items.filter((item) => item !== undefined);
}

/** @param {string} id */
export async function get(id) {
  return /** @type {AnyItem | undefined} */ (await read(id));
}

/**
 * The item of this id if it is of this kind, or with no id the latest of the kind.
 * @template {keyof Contents} K
 * @param {K} kind
 * @param {string | null} id
 */
export async function find(kind, id) {
  const item = await get(id ?? (await list([kind]))[0]?.id ?? "");
  return item?.kind === kind ? /** @type {Item<K>} */ (item) : undefined;
}

/** Writes, and tells the other tabs. @type {typeof write} */
export async function putAll(ids, change) {
  const written = await write(ids, change);
  for (const id of written.keys()) tabs.postMessage(id);
  return written;
}

/** @param {string} id @param {(before: Stored | undefined) => Stored | null} change Null leaves it as it is. */
async function put(id, change) {
  const written = await putAll([id], (before) => {
    const after = change(before.get(id));
    return new Map(after && [[id, after]]);
  });
  return written.get(id) ?? null;
}

/** @param {Summary["edits"]} edits */
function stamp(edits) {
  const device = deviceName();
  return { changed: Date.now(), edits: { ...edits, [device]: (edits[device] ?? 0) + 1 } };
}

/**
 * @template {keyof Contents} K
 * @param {K} kind
 * @param {string} name
 * @param {Contents[K]} content
 * @param {string} [id] If the library has it already, nothing is added.
 */
export async function add(kind, name, content, id = randomId()) {
  const item = { id, kind, name, created: Date.now(), is_removed: false, ...stamp({}), content };
  await put(id, (before) => (before ? null : item));
  dispatchEvent(new Event("added"));
  return item;
}

/**
 * @template {keyof Contents} K
 * @param {Item<K>} item
 * @param {Contents[K]} content
 * @returns {Promise<Item<K> | null>} Null, with nothing written, if another tab has changed it since it was read.
 */
export async function save(item, content) {
  const after = { ...item, content, is_removed: false, ...stamp(item.edits) };
  return (await put(item.id, (before) => (before && !includes(item, before) ? null : after))) && after;
}

/** Renames, removes or restores an item. @param {string} id @param {Partial<Summary>} changes */
export function amend(id, changes) {
  return put(id, (before) => (before ? { ...before, ...changes, edits: stamp(before.edits).edits } : null));
}

/** A game of a sheet, with an id for each row, by which a correction follows it. @param {Kept} kept @returns {SheetGame} */
export function withIds({ players, entries }) {
  return { id: randomId(), players, entries: entries.map((entry) => ({ ...entry, id: randomId() })) };
}

/** An id that two tabs or devices both give to the same text, so that it is kept once. @param {string} key @param {string} text */
export function idOf(key, text) {
  const checksum = new TextEncoder().encode(text).reduce((sum, byte) => (sum * 31 + byte) % 2 ** 40, 0);
  return `${key}-${checksum.toString(36)}`;
}

/** A game or a record, as a review takes it. @param {AnyItem | undefined} item @returns {RecordFile[] | null} */
export function filesOf(item) {
  if (item?.kind === "game") return [{ name: item.name, text: item.content.game }];
  return item?.kind === "record" ? item.content.files : null;
}
