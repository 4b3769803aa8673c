// Opening and saving files.

import { Refusal, ask } from "web/ask.js";
import { h } from "web/dom.js";
import { plain } from "web/message.js";
import { notify } from "web/notice.js";
import { label } from "web/words.js";

/** Enough for the library of a lifetime. */
const MOST_FILE_BYTES = 256 << 20;

/** @param {File} file @returns {Promise<string>} */
function base64Of(file) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve) => (reader.onloadend = () => resolve(String(reader.result).replace(/.*,/, ""))));
}

/** A file, or those in it if it is a ZIP; or why it cannot be read. @param {File} file @returns {Promise<RecordFile[] | string>} */
async function read(file) {
  if (file.size > MOST_FILE_BYTES) return label("TooLarge");
  try {
    if ((await file.slice(0, 4).text()) !== "PK\x03\x04")
      return [{ name: file.name, text: new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()) }];
  } catch {
    return label("NotUtf8");
  }
  const files = await ask("unpack", { base64: await base64Of(file) });
  return files instanceof Refusal ? plain(files.complaint.message) : files;
}

/**
 * A button that opens files.
 * @param {Label} name
 * @param {(files: RecordFile[]) => unknown} open
 * @param {{multiple?: boolean, webkitdirectory?: boolean}} [choice]
 */
export function opener(name, open, choice = {}) {
  const onchange = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const chosen = [...(target.files ?? [])];
    if (choice.webkitdirectory) chosen.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    const outcomes = await Promise.all(chosen.map(read));
    const files = outcomes.flatMap((outcome) => (typeof outcome === "string" ? [] : outcome));
    const fault = outcomes.find((outcome) => typeof outcome === "string");
    target.value = "";
    // A folder may hold anything beside its records.
    if (fault && (!choice.webkitdirectory || files.length === 0)) return notify(fault);
    return files.length > 0 && open(files);
  };
  return h("label.button.opener", {}, label(name), h("input", { type: "file", ...choice, "data-key": name, onchange }));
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
