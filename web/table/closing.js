// The end of a hand, and the end of a game.

import { h } from "web/dom.js";
import { spoken } from "web/message.js";
import { group, tile } from "web/tiles.js";
import { brief, label, signed } from "web/words.js";

/** @param {Place} place */
function winningHand({ tiles, drawn, melds, flowers }) {
  const laid = [...melds.map((meld) => meld.tiles), flowers].filter((codes) => codes.length > 0);
  return h("div.melds.winner", {}, group(tiles ?? []), drawn && tile(drawn, "winning"), laid.map(group));
}

/** @param {Closing} closing @param {import("web/dom.js").Child} [actions] */
export function drawClosing({ title, points, fans, payment, scene, changes }, actions) {
  const change = (/** @type {Place} */ { name, side, total }, /** @type {number} */ at) =>
    h(
      "li",
      { class: changes[at] > 0 && "gain" },
      h("span.name", {}, name ?? side),
      h("b", {}, signed(changes[at])),
      h("small", {}, `${label("Total")} ${signed(total)}`),
    );
  const badge = points !== null && h("span.badge", { ".style": `--at: ${fans.length}` }, label("FanPoints", points));
  return h(
    "section.card.closing",
    { class: changes[0] > 0 ? "won" : changes[0] < 0 && "lost" },
    h("header", {}, h("h2", {}, spoken(title)), badge),
    actions,
    points !== null && winningHand(scene.places[scene.mover]),
    h(
      "ul.fans",
      {},
      fans.map(({ words, total }, at) => h("li", { ".style": `--at: ${at}` }, spoken(words), h("b", {}, total))),
    ),
    h("ul.standings", {}, scene.places.map(change)),
    payment && h("small", {}, spoken(payment)),
  );
}

/** @param {Placing[]} placings */
export function drawResult(placings) {
  const hasTablePoints = placings[0].table_points !== null;
  const row = (/** @type {Placing} */ { who, place, total, table_points, is_own }) =>
    h(
      "tr",
      { class: is_own && "advised" },
      h("th", { scope: "row" }, `${place}. ${who}`),
      h("td", {}, signed(total)),
      table_points !== null && h("td", {}, brief(table_points)),
    );
  const head = h("tr", {}, h("td"), h("th", {}, label("Total")), hasTablePoints && h("th", {}, label("TablePoints")));
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, placings.map(row)));
  return h("section.card.result", {}, h("h2", {}, label("Result")), table);
}
