// The person's progress over the latest games of the library.

import { addressOf } from "web/address.js";
import { ask, unlessRefused } from "web/ask.js";
import { link } from "web/controls.js";
import { h } from "web/dom.js";
import { find, list } from "web/library/library.js";
import { spoken } from "web/message.js";
import { label, percent } from "web/words.js";

const GAMES_COUNTED = 20;

/** @typedef {{view?: ProgressView, unread: string[], done: number, total: number}} Counting */

/** Counts the games one by one, the oldest first, and yields after each. @returns {AsyncGenerator<Counting>} */
export async function* counted() {
  const games = (await list(["game"])).slice(0, GAMES_COUNTED).sort((a, b) => a.created - b.created);
  /** @type {Progressed | undefined} */
  let latest;
  /** @type {string[]} */
  const unread = [];
  yield { unread, done: 0, total: games.length };
  for (const [place, { id, name }] of games.entries()) {
    const game = (await find("game", id))?.content.game ?? "";
    const answer = unlessRefused(await ask("progress", { game, so_far: latest?.so_far ?? null }));
    if (!answer) unread.push(name);
    latest = answer ?? latest;
    yield { view: latest?.view, unread, done: place + 1, total: games.length };
  }
}

/** @param {number[]} trend */
function drawTrend(trend) {
  const most = Math.max(...trend, 1);
  const bar = (/** @type {number} */ lost, /** @type {number} */ at) => [
    h("rect", { x: 15 * at + 1, y: 70 - (60 * lost) / most, width: 13, height: (60 * lost) / most + 1 }),
    h("text", { x: 15 * at + 7.5, y: 68 - (60 * lost) / most }, lost.toFixed(1)),
  ];
  const attributes = {
    viewBox: `0 0 ${15 * Math.max(trend.length, 12)} 72`,
    role: "img",
    "aria-label": trend.join(", "),
  };
  return [h("small", {}, label("Trend")), h("svg.trend", attributes, trend.flatMap(bar))];
}

/** @param {Label[]} headings @param {[Message, ...string[]][]} rows */
function figures(headings, rows) {
  const row = (/** @type {[Message, ...string[]]} */ [name, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, spoken(name)),
      cells.map((cell) => h("td", {}, cell)),
    );
  const head = h(
    "tr",
    {},
    headings.map((name) => h("th", { scope: "col" }, label(name))),
  );
  return rows.length > 0 && h("table", {}, h("thead", {}, head), h("tbody", {}, rows.map(row)));
}

/** @param {ProgressView} view */
function drawView({ heading, results, fans, themes, verdict, examples, drill, trend }) {
  const example = (/** @type {[Message, string]} */ [words, line]) =>
    h("a.button", { href: addressOf({ screen: "hand", line }) }, h("span", {}, spoken(words)));
  return [
    h("section.card", {}, h("h2", {}, spoken(heading)), h("p", {}, spoken(results)), drawTrend(trend)),
    h(
      "section.card",
      {},
      h("p", {}, spoken(verdict)),
      examples.map(example),
      drill && link("Practise", addressOf({ screen: "learn", drill }), { class: "primary" }),
      figures(
        ["Theme", "LostAHand"],
        themes.map(([name, lost]) => [name, lost.toFixed(2)]),
      ),
      figures(
        ["MainFan", "YourWins", "BotsWins"],
        fans.map(([name, ...shares]) => [name, ...shares.map(percent)]),
      ),
    ),
  ];
}

/** @param {Counting} counting */
export function drawProgress({ view, unread, done, total }) {
  const isEmpty = !view?.trend.length;
  return [
    done < total && h("progress", { value: done, max: total }),
    ...unread.map((name) => h("p.problem", {}, label("NotCounted", name))),
    ...(view && !isEmpty ? drawView(view) : [done === total && h("p", {}, label("NoGamesYet"))]),
  ];
}
