// The table of a decision's options, and the key to its columns.

import { h } from "web/dom.js";
import { figureTable, row } from "web/figures.js";
import { spoken } from "web/message.js";
import { label, percent, signed } from "web/words.js";

const ROWS_SHOWN = 4;

/** Each column's heading, and what it means. @type {[Label, Label][]} */
const COLUMNS = [
  ["Win", "KeyWin"],
  ["Value", "KeyValue"],
  ["Danger", "KeyDanger"],
  ["Cost", "KeyCost"],
];

/**
 * @param {OptionRow} option
 * @param {Label[]} tags
 * @param {boolean} isTucked Whether it waits behind the switch that shows every option.
 */
function optionRow({ words, win, value, margin, danger, cost, leaves, left, aim }, tags, isTucked) {
  const details = [left > 0 && ` · ${label("UsefulTiles", left)}`, aim.length > 0 && " · "];
  const move = [
    h("span.move", {}, spoken(words)),
    ...tags.map((tag) => h("span.tag", {}, label(tag))),
    h("small", {}, spoken(leaves), details, spoken(aim)),
  ];
  const figures = [
    percent(win),
    [signed(value, 1), margin && h("small.margin", {}, `±${margin.toFixed(1)}`)],
    danger === null ? "–" : percent(danger),
    cost?.toFixed(0) ?? "–",
  ];
  const marks = isTucked ? "tucked" : tags.join(" ").toLowerCase();
  return row(move, figures, { class: marks });
}

function columnKey() {
  /** @type {[Label, Label][]} */
  const columns = [...COLUMNS, ["Leaves", "KeyLeaves"]];
  const entries = columns.map(([name, meaning]) => [h("dt", {}, label(name)), h("dd", {}, label(meaning))]);
  return h("details.key", {}, h("summary", {}, label("Key")), h("dl", {}, entries));
}

/**
 * @param {OptionRow[]} rows Best first.
 * @param {number | null} marked A row that is always shown.
 * @param {Label} tag The label that it gets.
 */
export function optionsTable(rows, marked, tag) {
  const body = rows.map((option, place) => {
    /** @type {Label[]} */
    const tags = place === 0 ? ["Advised"] : [];
    return optionRow(option, place === marked ? [...tags, tag] : tags, place >= ROWS_SHOWN && place !== marked);
  });
  const showAll = h("label.check", {}, h("input", { type: "checkbox" }), label("AllOptions"));
  const table = figureTable(["Move", ...COLUMNS.map(([name]) => name)], body);
  return h("div.options", {}, table, rows.length > ROWS_SHOWN && showAll, columnKey());
}
