// Controls that several screens use.

import { h } from "./dom.js";
import { notify } from "./notice.js";
import { label } from "./words.js";

const MOST_FILE_BYTES = 16 << 20;

/**
 * A row of buttons, of which one is chosen.
 * @template V
 * @param {string} name The label of the row.
 * @param {[V, string][]} choices Each value, and its words.
 * @param {V} chosen
 * @param {(value: V) => unknown} choose
 */
export function chooser(name, choices, chosen, choose) {
  const buttons = choices.map(([value, words]) =>
    h("button", { type: "button", "aria-pressed": String(value === chosen), "data-key": `${name}-${value}`, onclick: () => choose(value) }, words));
  return h("div", { class: "choice", role: "group", "aria-label": label(name) }, buttons);
}

/** The same, under its label. @type {typeof chooser} */
export function labelledChooser(name, choices, chosen, choose) {
  return h("div", { class: "field" }, h("small", {}, label(name)), chooser(name, choices, chosen, choose));
}

/** @param {string} name @param {boolean} checked @param {(isChecked: boolean) => unknown} change */
export function checkbox(name, checked, change) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => change(target.checked);
  return h("label", { class: "check" }, h("input", { type: "checkbox", checked, "data-key": name, onchange }), label(name));
}

/** @param {string} name @param {() => unknown} onclick @param {import("./dom.js").Attributes} [more] */
export function button(name, onclick, more = {}) {
  return h("button", { type: "button", "data-key": name, onclick, ...more }, label(name));
}

/** A button that opens files. @param {string} name @param {(name: string, text: string) => unknown} open */
export function opener(name, open, multiple = false) {
  const onchange = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const files = [...(target.files ?? [])];
    if (files.some((file) => file.size > MOST_FILE_BYTES)) return notify(label("TooLarge"));
    const texts = await Promise.all(files.map((file) => file.text()));
    target.value = "";
    return files.length > 0 && open(files[0].name, texts.join("\n"));
  };
  return h("label", { class: "button opener" }, label(name), h("input", { type: "file", multiple, onchange }));
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Which folds are open, so that they stay so when a screen is drawn again. @type {Set<string>} */
const unfolded = new Set();

/** @param {string} name @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} children */
export function fold(name, ...children) {
  const ontoggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) => (target.open ? unfolded.add(name) : unfolded.delete(name));
  return h("details", { class: "fold", open: unfolded.has(name), ontoggle },
    h("summary", { "data-key": name }, label(name)), h("div", { class: "stack" }, ...children));
}
