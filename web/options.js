// The table of a decision's options, and the key to its columns.

import { h } from "./dom.js";
import { pictured } from "./tiles.js";
import { label } from "./words.js";

/** @typedef {{words: string, figures: string[], leaves: string, left: number, aim: string}} Row */

const FIGURES = ["Win", "Value", "Danger", "Cost"];
const ROWS_SHOWN = 4;

/**
 * @param {Row} row
 * @param {string[]} tags
 * @param {boolean} isTucked Whether it waits behind the button that shows every option.
 */
function optionRow(row, tags, isTucked) {
  const leaves = [row.leaves, row.left > 0 && label("UsefulTiles", row.left), row.aim].filter(Boolean).join(" · ");
  return h("tr", { class: tags.join(" ").toLowerCase(), hidden: isTucked },
    h("th", { scope: "row" },
      h("span", { class: "move" }, pictured(row.words)),
      tags.map((tag) => h("span", { class: "tag" }, label(tag))),
      h("small", {}, leaves)),
    row.figures.map((figure) => h("td", {}, figure)));
}

function columnKey() {
  const entries = [...FIGURES, "Leaves"].flatMap((name) => [h("dt", {}, label(name)), h("dd", {}, label(`Key${name}`))]);
  return h("details", { class: "key" }, h("summary", {}, label("Key")), h("dl", {}, entries));
}

/**
 * @param {Row[]} rows Best first.
 * @param {number | null} marked A row that is always shown.
 * @param {string} [tag] The label that it gets.
 */
export function optionsTable(rows, marked, tag = "Made") {
  const tagsOf = (/** @type {number} */ place) => [...(place === 0 ? ["Advised"] : []), ...(place === marked ? [tag] : [])];
  const body = h("tbody", {}, rows.map((row, place) => optionRow(row, tagsOf(place), place >= ROWS_SHOWN && place !== marked)));
  const showAll = () => {
    for (const row of body.rows) row.hidden = false;
    more.remove();
  };
  const more = h("button", { class: "quiet", onclick: showAll }, label("AllOptions"));
  const head = h("thead", {}, h("tr", {}, ["Move", ...FIGURES].map((name) => h("th", { scope: "col" }, label(name)))));
  return h("div", { class: "options" }, h("table", {}, head, body), body.querySelector("[hidden]") && more, columnKey());
}
