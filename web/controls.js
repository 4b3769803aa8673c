// Controls that several screens use.

import { h } from "web/dom.js";
import { spoken } from "web/message.js";
import { label } from "web/words.js";

/** @typedef {import("web/dom.js").Child} Child */

/** @param {Label} name @param {Child[]} children */
function field(name, ...children) {
  return h("div.field", { "data-key": `${name}-field` }, h("small", {}, label(name)), ...children);
}

/**
 * A row of buttons, of which one is chosen.
 * @template V
 * @param {Label} name
 * @param {[V, string][]} choices Each value, and its words.
 * @param {V | undefined} chosen
 * @param {(value: V) => unknown} choose
 */
export function chooser(name, choices, chosen, choose) {
  const buttons = choices.map(([value, words]) => {
    const attributes = { type: "button", "aria-pressed": value === chosen, "data-key": `${name}-${value}` };
    return h("button", { ...attributes, onclick: () => choose(value) }, words);
  });
  return h("div.choice", { role: "group", "aria-label": label(name), "data-key": name }, buttons);
}

/** The same, under its label. @type {typeof chooser} */
export function labelledChooser(name, choices, chosen, choose) {
  return field(name, chooser(name, choices, chosen, choose));
}

/**
 * The same as a menu.
 * @template {string} V
 * @param {Label} name
 * @param {[V, string][]} choices
 * @param {V} chosen
 * @param {(value: V) => unknown} choose
 */
export function menu(name, choices, chosen, choose) {
  const onchange = (/** @type {{target: {value: V}}} */ { target }) => choose(target.value);
  const options = choices.map(([value, words]) => h("option", { value }, words));
  return h("select", { "aria-label": label(name), "data-key": name, ".value": chosen, onchange }, options);
}

/** Each value with the words of its label. @template {string} V @param {Record<V, Label>} names @returns {[V, string][]} */
export function labelled(names) {
  return Object.entries(names).map(([value, name]) => [/** @type {V} */ (value), label(/** @type {Label} */ (name))]);
}

/** @param {Label} name @param {boolean} checked @param {(isChecked: boolean) => unknown} change */
export function checkbox(name, checked, change) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => change(target.checked);
  return h(
    "label.check",
    {},
    h("input", { type: "checkbox", ".checked": checked, "data-key": name, onchange }),
    label(name),
  );
}

/**
 * What is typed in it counts at once, without Enter.
 * @param {Label} name
 * @param {string | number | undefined} value
 * @param {(text: string) => unknown} change
 * @param {import("web/dom.js").Attributes} [more]
 */
export function textbox(name, value, change, more = {}) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => change(target.value);
  const input = h("input", { ".value": value ?? "", "data-key": name, autocomplete: "off", oninput, ...more });
  return h("label.field", { "data-key": `${name}-field` }, h("small", {}, label(name)), input);
}

/** @param {Label} name @param {() => unknown} onclick @param {import("web/dom.js").Attributes} [more] */
export function button(name, onclick, more = {}) {
  return h("button", { type: "button", "data-key": name, onclick, ...more }, label(name));
}

/** @param {Label} name @param {string} href @param {import("web/dom.js").Attributes} [more] */
export function link(name, href, more = {}) {
  return h("a.button", { "data-key": name, href, ...more }, label(name));
}

/** @param {Label} name @param {Child[]} children */
export function fold(name, ...children) {
  return h("details.fold", {}, h("summary", { "data-key": name }, label(name)), h("div.stack", {}, ...children));
}

/** A refusal, if there is one. @param {Complaint | null | undefined | false} complaint */
export function problem(complaint) {
  return complaint && h("p.problem", { role: "alert" }, spoken(complaint.message));
}

/**
 * Undo and Redo, whatever else removes, and what was done last.
 * @param {Record<"undo" | "redo", (() => unknown) | false | undefined>} on
 * @param {string | null} news
 * @param {Child} [removal]
 */
export function historyBar({ undo, redo }, news, removal) {
  return h(
    "div.history",
    {},
    button("TakeBack", undo || (() => {}), { "aria-disabled": !undo }),
    button("Redo", redo || (() => {}), { "aria-disabled": !redo }),
    removal,
    h("p", { role: "status" }, news),
  );
}

const DOUBLE_TAP = { milliseconds: 350, pixels: 30 };

/** Makes a double tap one action. Only a control that is marked `data-repeats` takes both taps, if both are on it. */
export function ignoreSecondTaps() {
  let [isTouch, last] = [false, { time: -Infinity, x: 0, y: 0, key: "" }];
  const onClick = (/** @type {MouseEvent} */ event) => {
    const control = event.target instanceof Element ? event.target.closest("button, a, summary, [role=button]") : null;
    if (event.detail === 0 || !control) return;
    const tap = {
      time: event.timeStamp,
      x: event.screenX,
      y: event.screenY,
      key: control.getAttribute("data-key") ?? "",
    };
    const isNear = Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP.pixels / (tap.key === last.key ? 1 : 3);
    const isSecond = isTouch ? isNear && tap.time - last.time < DOUBLE_TAP.milliseconds : event.detail > 1;
    if (isSecond && !(control.hasAttribute("data-repeats") && tap.key === last.key)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = tap;
    }
  };
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType !== "mouse"), { capture: true });
  addEventListener("click", onClick, { capture: true });
}
