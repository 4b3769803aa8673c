// The answers about one hand: advice, waits and a score.

import { checkbox, fold } from "web/controls.js";
import { h } from "web/dom.js";
import { fanName } from "web/fans.js";
import { figureTable, row } from "web/figures.js";
import { spoken } from "web/message.js";
import { optionsTable } from "web/options.js";
import { prefer, preferences } from "web/preferences.js";
import { drawRoutes, drawWarnings, shadeOf } from "web/routes.js";
import { group, tile } from "web/tiles.js";
import { label, percent, signed } from "web/words.js";

/** @param {Worth} worth */
function pointsOf({ points, short }) {
  return short > 0 ? label("PointsShort", points, short) : points;
}

/** @param {WaitView[]} waits */
function waitsTable(waits) {
  const ofWait = (/** @type {WaitView} */ { tile: code, left, discard, drawn, fan }) =>
    row(
      [tile(code, "inline"), h("small", {}, label("CopiesLeft", left))],
      [pointsOf(discard), drawn ? pointsOf(drawn) : "–", fan && fanName(fan)],
    );
  return figureTable(["Wait", "OnADiscard", "SelfDrawn", "BestFan"], waits.map(ofWait), "waits");
}

/** @param {OptionRow} best */
function figures({ win, value, danger }) {
  const figure = (/** @type {Label} */ name, /** @type {string} */ text) =>
    h("li", {}, h("b", {}, text), h("small", {}, label(name)));
  return h(
    "ul.figures",
    {},
    figure("WinChance", percent(win)),
    figure("ExpectedPoints", signed(value, 1)),
    danger !== null && figure("DangerChance", percent(danger)),
  );
}

/** What advice marks on the tiles of the hand. @param {Counsel | null | undefined} counsel */
export function tileMarks(counsel) {
  return { routes: counsel?.routes, dangers: preferences.shades ? counsel?.dangers : [] };
}

/**
 * @param {Counsel} counsel
 * @param {Label | null} look How far its second look has come.
 * @param {() => void} redraw
 */
export function drawCounsel(
  { warnings, headline, reason, routes, dangers, options, asked, useful, waits },
  look,
  redraw,
) {
  const shade = (/** @type {boolean} */ shades) => [prefer({ shades }), redraw()];
  const usefulTiles = useful.length > 0 && h("div.useful", {}, h("small", {}, label("UsefulHeading")), group(useful));
  return h(
    "section.card.counsel",
    {},
    drawWarnings(warnings),
    h("header", {}, h("h2", {}, spoken(headline)), look && h("small.look", { "data-key": look }, label(look))),
    h("p.reason", {}, spoken(reason)),
    drawRoutes(routes, redraw),
    options.length > 0 && figures(options[0]),
    waits.length > 0 ? waitsTable(waits) : usefulTiles,
    dangers.some(([, danger]) => shadeOf(danger)) && checkbox("Shade", Boolean(preferences.shades), shade),
    options.length > 1 && fold("Compare", optionsTable(options, asked, "Asked")),
  );
}

/** @param {ScoreView} score @param {import("web/dom.js").Child} [action] */
export function drawScore({ can_win, verdict, circumstances, fans, dropped, outcome }, action) {
  const fan = (/** @type {Counted} */ { words, total, sets }) =>
    h("li", {}, h("span", {}, spoken(words)), h("b", {}, total), h("span.melds", {}, sets.map(group)));
  return h(
    "section.card.score",
    { class: !can_win && "blunder" },
    h("h2", {}, spoken(verdict)),
    h("p", {}, spoken(circumstances)),
    action,
    outcome.map((line) => h("p", {}, spoken(line))),
    h("ul.scored", {}, fans.map(fan)),
    dropped.map((line) => h("small", {}, spoken(line))),
  );
}
