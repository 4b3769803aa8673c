// What a sheet adds up to.

import { h } from "web/dom.js";
import { figureTable, row } from "web/figures.js";
import { spoken } from "web/message.js";
import { brief, label, signed } from "web/words.js";

/** @param {Label[]} headings @param {(string | number)[][]} rows Each begins with a name. */
function figures(headings, rows) {
  return figureTable(
    [null, ...headings],
    rows.map(([name, ...cells]) => row(name, cells)),
  );
}

/** Each player's total, and their wind in the next hand or their result. @param {string[]} players @param {Tallied} tallied */
export function drawTotals(players, { totals, places, table_points, seating }) {
  const wind = (/** @type {string} */ letter) => label(/** @type {Label} */ (letter));
  const player = (/** @type {string} */ name, /** @type {number} */ at) => {
    const result = [
      h("span.badge", {}, label("Place", places[at])),
      h("small", {}, `${label("TablePoints")} ${brief(table_points[at])}`),
    ];
    return h(
      "li",
      {},
      h("span.name", {}, name),
      h("b", {}, signed(totals[at])),
      seating ? h("span.badge", {}, wind(seating.winds[at])) : result,
    );
  };
  const heading = seating
    ? `${label("HandNumber", seating.hand)} · ${label("Round", wind(seating.prevailing))}`
    : label("GameOver");
  return h(
    "section.card.totals",
    { "aria-live": "polite" },
    h("h2", {}, heading),
    h("ul.standings", {}, players.map(player)),
    seating?.change && h("p.change", {}, spoken(seating.change)),
  );
}

/** @param {string[]} players @param {NeedRow[]} needs */
export function drawNeeds(players, needs) {
  const rows = needs.map((need) => [
    players[need.player],
    players[need.rival],
    need.from_them,
    need.from_others,
    need.self_drawn,
  ]);
  const table = figures(["ToPass", "FromThem", "FromOthers", "SelfDrawn"], rows);
  return needs.length > 0 && h("section.card.needs", {}, h("h2", {}, label("Needs")), table);
}

/** @param {Evening} evening */
export function drawLeague({ standings, in_play }) {
  const rows = standings.map(({ place, player, games, table_points, score }) => [
    `${place}. ${player}`,
    games,
    brief(table_points),
    signed(score),
  ]);
  return h(
    "section.card.league",
    {},
    h("h2", {}, label("Standings")),
    rows.length > 0 && figures(["Games", "TablePoints", "Total"], rows),
    in_play.map((number) => h("small", {}, label("InPlay", number))),
  );
}

/**
 * The latest row comes first.
 * @param {string[]} players
 * @param {import("web/library/library.js").Row[]} entries
 * @param {SheetRow[]} rows
 * @param {(row: import("web/library/library.js").Row) => unknown} correct
 * @param {number | undefined} touched The place of the row that Undo or Redo has changed.
 */
export function drawRows(players, entries, rows, correct, touched) {
  const items = rows.map(({ seating, words, changes }, at) => {
    const title = h(
      "span.words",
      {},
      h("small", {}, seating?.hand),
      h("span", {}, spoken(words)),
      h("small", { "aria-hidden": true }, "✎"),
    );
    const amounts = changes.map((change) => h("span", { class: change > 0 && "gain" }, signed(change)));
    const attributes = { "data-key": `row-${at}`, title: label("Correct"), onclick: () => correct(entries[at]) };
    return h(
      "li",
      { "data-key": entries[at].id, class: at === touched && "touched" },
      h("button", attributes, title, amounts),
    );
  });
  const names = h(
    "p.columns",
    { "aria-hidden": true },
    players.map((name) => h("small", {}, name)),
  );
  return rows.length > 0 && h("section.card.rows", {}, names, h("ol", {}, items.reverse()));
}
