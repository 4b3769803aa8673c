// The end of a hand, and the end of a game.

import { h, signed } from "./dom.js";
import { group, tile } from "./tiles.js";
import { label } from "./words.js";

/**
 * @typedef {object} ShownHand
 * @property {string} who
 * @property {string[]} tiles
 * @property {string[][]} melds
 * @property {string[]} flowers
 * @property {string | null} winning
 * @property {number} change
 * @property {number} total
 *
 * @typedef {object} Closing
 * @property {string} heading
 * @property {string} title
 * @property {{name: string, times: number, total: number}[]} fans
 * @property {ShownHand[]} hands
 *
 * @typedef {{who: string, place: number, total: number, table_points: number | null, is_own: boolean}} Placing
 */

/** @param {ShownHand} hand */
function shownHand({ who, tiles, melds, flowers, winning, change, total }) {
  return h("li", { class: change > 0 ? "winner" : "" },
    h("header", {}, h("b", {}, who), h("b", { class: "change" }, signed(change)),
      h("span", { class: "total" }, `${label("Total")} ${signed(total)}`)),
    h("div", { class: "melds" }, group(tiles), winning && tile(winning, "winning"), melds.map(group),
      flowers.length > 0 && h("span", { class: "flowers" }, group(flowers))));
}

/** @param {Closing} closing */
export function drawClosing({ heading, title, fans, hands }) {
  const fan = (/** @type {Closing["fans"][number]} */ { name, times, total }) =>
    h("li", {}, times > 1 ? `${name} ×${times}` : name, h("b", {}, total));
  return h("section", { class: "card closing" }, h("small", {}, heading), h("h2", {}, title),
    h("ul", { class: "fans" }, fans.map(fan)), h("ul", { class: "hands" }, hands.map(shownHand)));
}

/** @param {Placing[]} placings */
export function drawResult(placings) {
  const row = (/** @type {Placing} */ { who, place, total, table_points, is_own }) =>
    h("tr", { class: is_own ? "advised" : "" }, h("th", { scope: "row" }, `${place}. ${who}`), h("td", {}, signed(total)), table_points !== null && h("td", {}, table_points));
  const head = h("tr", {}, h("td"), h("th", {}, label("Total")), placings[0].table_points !== null && h("th", {}, label("TablePoints")));
  return h("section", { class: "card result" }, h("h2", {}, label("Result")),
    h("table", {}, h("thead", {}, head), h("tbody", {}, placings.map(row))));
}
