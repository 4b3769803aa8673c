// What the browser keeps. docs/app.md describes the format, which later releases must go on reading.

import { download } from "./controls.js";
import { notify } from "./notice.js";
import { label } from "./words.js";

const VERSION = 1;

/** What storage would not take. It lasts as long as the page. @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {string} key */
function textAt(key) {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string | null} text @returns {boolean} Whether storage took it. */
function put(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/**
 * One stored value.
 * @template {object} T
 */
export class Slot {
  #key;
  /** The text as this tab last read or wrote it. @type {string | null} */
  #known = null;

  /** @param {string} name */
  constructor(name) {
    this.#key = `mahjong.${name}`;
  }

  /** @returns {T | null} Null if there is none, or if it cannot be read and has been set aside. */
  read() {
    this.#known = textAt(this.#key);
    this.#offerUnread();
    if (this.#known === null) return null;
    try {
      const value = JSON.parse(this.#known);
      if (value.version === VERSION) return value;
    } catch {
      // It is set aside below, as one of another version is.
    }
    this.setAside();
    return null;
  }

  /**
   * @param {T | null} value
   * @returns {boolean} False, with nothing written, if another tab has changed it since it was read.
   */
  write(value) {
    if (textAt(this.#key) !== this.#known) {
      notify(label("ChangedElsewhere"));
      return false;
    }
    this.#known = value && JSON.stringify({ ...value, version: VERSION });
    if (!put(this.#key, this.#known)) notify(label("CannotStore"));
    return true;
  }

  /** Moves what cannot be read out of the way. It is kept, and offered as a download until it has been taken. */
  setAside() {
    const kept = [textAt(`${this.#key}.unread`), this.#known].filter((text) => text !== null).join("\n");
    if (put(`${this.#key}.unread`, kept)) put(this.#key, null);
    else unsaved.set(this.#key, null);
    this.#known = null;
    this.#offerUnread();
  }

  async #offerUnread() {
    const key = `${this.#key}.unread`;
    if (textAt(key) === null) return;
    await notify(label("Unreadable"), label("Download"));
    const text = textAt(key);
    if (text !== null) download(`${this.#key}.json`, text);
    put(key, null);
  }

  /** @param {() => unknown} listener It is called when another tab changes the value. @param {AbortSignal} signal */
  watch(listener, signal) {
    addEventListener("storage", (event) => event.key === this.#key && listener(), { signal });
  }
}
