// A table of figures, each row under a name.

import { h } from "web/dom.js";
import { label } from "web/words.js";

/** @typedef {import("web/dom.js").Child} Child */

/** @param {Child} name @param {Child[]} cells @param {import("web/dom.js").Attributes} [attributes] */
export function row(name, cells, attributes = {}) {
  const figures = cells.map((cell) => h("td", {}, cell));
  return h("tr", attributes, h("th", { scope: "row" }, name), figures);
}

/** @param {(Label | null)[]} headings @param {import("web/dom.js").Drawn[]} rows @param {string} [marks] Its classes. */
export function figureTable(headings, rows, marks) {
  const head = headings.map((name) => (name ? h("th", { scope: "col" }, label(name)) : h("td")));
  return h("table", { class: marks }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
}
