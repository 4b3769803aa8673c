// A figure through a hand or a game. Each point is a mark, whose shape and colour give a grade.

import { h } from "web/dom.js";
import { label } from "web/words.js";

/** @typedef {{value: number, grade: DecisionView["grade"], title: string, href: string, isCurrent: boolean}} Mark */

const PLOT = { width: 400, height: 120, left: 38, margin: 12 };
const SHAPES = {
  best: "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  close: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  slip: "M0-6 6 0 0 6-6 0z",
  mistake: "M0-8 7 5H-7z",
  blunder: "M-7-7H7V7H-7z",
};

/** @param {Label} name @param {Mark[]} marks @param {[number, string][]} scale Its rules and their words, lowest first. */
export function drawPlot(name, marks, scale) {
  const { width, height, left, margin } = PLOT;
  const [column, low, high] = [(width - left) / Math.max(marks.length, 1), scale[0][0], scale[scale.length - 1][0]];
  const x = (/** @type {number} */ place) => left + (place + 0.5) * column;
  const y = (/** @type {number} */ value) => height - margin - ((value - low) / (high - low)) * (height - 2 * margin);
  const rules = scale.map(([value, words]) => [
    h("path.rule", { d: `M${left} ${y(value)}H${width}` }),
    h("text", { x: left - 4, y: y(value) + 4 }, words),
  ]);
  // Each mark owns a whole column, so that a tap never opens its neighbour.
  const mark = (/** @type {Mark} */ { value, grade, title, href, isCurrent }, /** @type {number} */ place) =>
    h(
      "a",
      { href, "aria-label": title, tabindex: -1 },
      h("rect", { x: x(place) - column / 2, width: column, height, class: isCurrent && "current" }),
      h("path.mark", { class: grade, d: SHAPES[grade], transform: `translate(${x(place)} ${y(value)})` }),
    );
  const line = h("polyline", { points: marks.map(({ value }, place) => `${x(place)},${y(value)}`).join(" ") });
  const attributes = { viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": label(name), "data-key": name };
  return h("svg.plot", attributes, rules, line, marks.map(mark));
}
