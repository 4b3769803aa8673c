// The answers about one hand: advice, waits and a score.

import { ask } from "./ask.js";
import { button, fold } from "./controls.js";
import { h } from "./dom.js";
import { optionsTable } from "./options.js";
import { group, pictured, tile } from "./tiles.js";
import { label } from "./words.js";

/**
 * @typedef {object} Counsel
 * @property {object | null} best
 * @property {string | null} advised
 * @property {string} headline
 * @property {string} reason
 * @property {import("./options.js").Row[]} options
 * @property {number | null} asked
 * @property {string[]} useful
 *
 * @typedef {object} Score
 * @property {boolean} can_win
 * @property {number} points
 * @property {string} verdict
 * @property {string} circumstances
 * @property {{key: string, name: string, times: number, total: number, sets: string[][]}[]} fans
 * @property {string[]} dropped
 * @property {string[]} outcome
 *
 * @typedef {{tile: string, cells: string[]}} Wait
 */

/** @param {Wait[]} waits */
function waitsTable(waits) {
  const head = h("tr", {}, ["Wait", "OnADiscard", "SelfDrawn", "BestFan"].map((name) => h("th", { scope: "col" }, label(name))));
  const row = (/** @type {Wait} */ wait) => h("tr", {}, h("th", { scope: "row" }, tile(wait.tile)), wait.cells.map((cell) => h("td", {}, cell)));
  return h("table", { class: "waits" }, h("thead", {}, head), h("tbody", {}, waits.map(row)));
}

/** @param {Counsel} counsel @param {Wait[]} [waits] */
export function drawCounsel({ headline, reason, options, asked, useful }, waits = []) {
  const figures = ["WinChance", "ExpectedPoints", "DangerChance"].map((name, place) =>
    /\d/.test(options[0]?.figures[place]) && h("li", {}, h("b", {}, options[0].figures[place]), h("small", {}, label(name))));
  const way = waits.length > 0
    ? waitsTable(waits)
    : useful.length > 0 && h("div", { class: "useful" }, h("small", {}, label("UsefulHeading")), group(useful));
  return h("section", { class: "card counsel" },
    h("h2", {}, pictured(headline)), h("p", { class: "reason" }, pictured(reason)), h("ul", { class: "figures" }, figures), way,
    options.length > 1 && fold("Compare", optionsTable(options, asked, "Asked")));
}

/** @param {string} key */
async function explainFan(key) {
  const { name, points, meaning, example } = await ask("fan", { key });
  const items = example.areas.hand.map((/** @type {{tiles: string[]}} */ { tiles }) => (tiles.length > 1 ? group(tiles) : tile(tiles[0])));
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { "aria-label": name, onclose: () => dialog.remove() },
    h("div", { class: "card" }, h("header", {}, h("h2", {}, name), h("span", { class: "badge" }, label("FanPoints", points))),
      h("p", {}, meaning), h("small", {}, label("Example")), h("div", { class: "example" }, items), button("Close", () => dialog.close())));
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {Score} score @param {import("./dom.js").Child} action */
export function drawScore({ can_win, verdict, circumstances, fans, dropped, outcome }, action) {
  const fan = (/** @type {Score["fans"][number]} */ { key, name, times, total, sets }) =>
    h("li", {}, h("button", { "data-key": key, "aria-haspopup": "dialog", onclick: () => explainFan(key) },
      h("span", { class: "fan" }, times > 1 ? `${name} ×${times}` : name), h("b", {}, total), h("span", { class: "melds" }, sets.map(group))));
  return h("section", { class: `card score${can_win ? "" : " blunder"}` },
    h("h2", {}, verdict), outcome.map((line) => h("p", {}, line)), action, h("ul", { class: "scored" }, fans.map(fan)),
    h("small", {}, pictured(circumstances)), dropped.map((line) => h("small", {}, line)));
}
