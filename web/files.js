// Opening and saving files.

import { h } from "web/dom.js";
import { notify } from "web/notice.js";
import { label } from "web/words.js";

/** Enough for the library of a lifetime. */
const MOST_FILE_BYTES = 256 << 20;

/** A button that opens files. @param {Label} name @param {(files: RecordFile[]) => unknown} open */
export function opener(name, open, multiple = false) {
  const onchange = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const files = [...(target.files ?? [])];
    if (files.some((file) => file.size > MOST_FILE_BYTES)) return notify(label("TooLarge"));
    const decoder = new TextDecoder("utf-8", { fatal: true });
    const read = async (/** @type {File} */ file) => ({
      name: file.name,
      text: decoder.decode(await file.arrayBuffer()),
    });
    const texts = await Promise.all(files.map(read)).catch(() => void notify(label("NotUtf8")));
    target.value = "";
    return texts?.length && open(texts);
  };
  return h("label.button.opener", {}, label(name), h("input", { type: "file", multiple, "data-key": name, onchange }));
}

/**
 * Saves a file under a date and a name.
 * @param {{name: string, created: number}} item
 * @param {string} extension
 * @param {string} text
 */
export function download({ name, created }, extension, text) {
  const localTime = created - new Date(created).getTimezoneOffset() * 60_000;
  const day = new Date(localTime).toISOString().slice(0, 10);
  const words = name
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 80)
    .replace(/^-|-$/g, "");
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: `mahjong-${day}-${words}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
