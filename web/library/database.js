// Where the library lies. Summaries are apart from contents, so that a long list opens quickly.

import { notify } from "web/notice.js";
import { label } from "web/words.js";

/**
 * @typedef {import("web/library/library.js").Summary} Summary
 * @typedef {Summary & {content: unknown}} Stored
 */

const STORES = ["summaries", "contents"];

/** What the browser would not keep. It lasts as long as the page. @type {Map<string, Stored>} */
const unsaved = new Map();
/** @type {Promise<IDBDatabase> | null} */
let opening = null;
let hasWarned = false;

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
  const database = await result(request);
  database.onclose = () => (opening = null);
  return database;
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: IDBObjectStore[]) => Promise<T>} work
 */
async function transact(mode, work) {
  const transaction = (await (opening ??= open())).transaction(STORES, mode);
  const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = ({ type }) => resolve(type)));
  const outcome = await work(STORES.map((name) => transaction.objectStore(name)));
  if ((await ended) === "abort") throw transaction.error;
  return outcome;
}

/** @param {IDBObjectStore[]} stores @param {string} id @returns {Promise<Stored | undefined>} */
async function whole(stores, id) {
  const [summary, content] = await Promise.all(stores.map((store) => result(store.get(id))));
  return summary && { ...summary, content };
}

/** @returns {Promise<Summary[]>} */
export async function readSummaries() {
  const stored = await transact("readonly", ([summaries]) => result(summaries.getAll())).catch(() => []);
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()];
}

/** @param {string} id */
export async function read(id) {
  return unsaved.get(id) ?? transact("readonly", (stores) => whole(stores, id)).catch(() => undefined);
}

/**
 * Changes one item, with no other tab in between.
 * @param {string} id
 * @param {(before: Stored | undefined) => Stored | null} change Null leaves it as it is.
 */
export async function write(id, change) {
  try {
    const written = await transact("readwrite", async (stores) => {
      const after = change(unsaved.get(id) ?? (await whole(stores, id)));
      if (!after) return null;
      const { content, ...summary } = after;
      stores[0].put(summary, id);
      stores[1].put(content, id);
      return after;
    });
    if (written) unsaved.delete(id);
    return written;
  } catch {
    const after = change(await read(id));
    if (after) unsaved.set(id, after);
    if (!hasWarned) notify(label("CannotStore"));
    hasWarned = true;
    return after;
  }
}

/** Whether everything that has been written will outlast the page. */
export function isAllSaved() {
  return unsaved.size === 0;
}
