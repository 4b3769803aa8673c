// Where the library lies. Summaries are apart from contents, so that a long list opens quickly.

import { notify, warn } from "web/notice.js";
import { label } from "web/words.js";

/**
 * @typedef {import("web/library/library.js").Summary} Summary
 * @typedef {Summary & {content: unknown}} Stored
 * @typedef {Map<string, Stored | undefined>} Items By id. One that is undefined is not there, or is to be deleted.
 */

const STORES = ["summaries", "contents"];

/** What the browser has not yet kept. It goes with each later write. @type {Items} */
const unsaved = new Map();
/** @type {Promise<IDBDatabase> | null} */
let opening = null;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open("mahjong", 1);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  return result(request);
}

/**
 * A browser may close the connection of a tab in the background, so what fails is tried again on a new one.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: IDBObjectStore[]) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work, triesLeft = 2) {
  let transaction;
  try {
    const begun = (transaction = (await (opening ??= open())).transaction(STORES, mode));
    const ended = new Promise((resolve) => (begun.oncomplete = begun.onabort = ({ type }) => resolve(type)));
    const outcome = await work(STORES.map((name) => begun.objectStore(name))).catch((error) => {
      begun.abort();
      throw error;
    });
    if ((await ended) === "abort") throw begun.error;
    return outcome;
  } catch (error) {
    transaction?.db.close();
    opening = null;
    if (triesLeft === 0) throw error;
    return transact(mode, work, triesLeft - 1);
  }
}

/** @param {IDBObjectStore[]} stores @param {string} id @returns {Promise<Stored | undefined>} */
async function whole(stores, id) {
  if (unsaved.has(id)) return unsaved.get(id);
  const [summary, content] = await Promise.all(stores.map((store) => result(store.get(id))));
  return summary && { ...summary, content };
}

/** @returns {Promise<Summary[]>} */
export async function readSummaries() {
  const stored = await transact("readonly", ([summaries]) => result(summaries.getAll())).catch(() => {
    warn(label("NotSaved"));
    return [];
  });
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()].filter(Boolean);
}

/** @param {string} id */
export function read(id) {
  return transact("readonly", (stores) => whole(stores, id)).catch(() => unsaved.get(id));
}

/** @param {string[]} ids @param {(id: string) => Promise<Stored | undefined>} get @returns {Promise<Items>} */
async function itemsOf(ids, get) {
  const items = await Promise.all(ids.map(get));
  return new Map(ids.map((id, place) => [id, items[place]]));
}

/**
 * Changes some items as one, with no other tab in between.
 * @param {string[]} ids Those that the change must see.
 * @param {(before: Items) => Items} change It gives those that are to be written.
 */
export async function write(ids, change) {
  let changes;
  let pending = [...unsaved];
  try {
    changes = await transact("readwrite", async (stores) => {
      const after = change(await itemsOf(ids, (id) => whole(stores, id)));
      for (const [id, item] of [...(pending = [...unsaved]), ...after]) {
        const { content, ...summary } = item ?? {};
        [summary, content].forEach((part, place) => (item ? stores[place].put(part, id) : stores[place].delete(id)));
      }
      return after;
    });
    for (const [id, item] of pending) if (unsaved.get(id) === item) unsaved.delete(id);
  } catch {
    changes = change(await itemsOf(ids, read));
    if (isAllSaved() && changes.size > 0) notify(label("CannotStore"));
    changes.forEach((item, id) => unsaved.set(id, item));
  }
  warn(isAllSaved() ? null : label("NotSaved"));
  return changes;
}

/** Whether everything that has been written will outlast the page. */
export function isAllSaved() {
  return unsaved.size === 0;
}
