// The chance of winning through one hand. Each decision is a mark, whose shape and colour give its grade.

import { h } from "web/dom.js";
import { label } from "web/words.js";

/** @typedef {{win: number, grade: DecisionView["grade"], title: string, href: string, isCurrent: boolean}} Mark */

const PLOT = { width: 400, height: 120, left: 38, margin: 12 };
const SHAPES = {
  best: "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  close: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  slip: "M0-6 6 0 0 6-6 0z",
  mistake: "M0-8 7 5H-7z",
  blunder: "M-7-7H7V7H-7z",
};

/** @param {Mark[]} marks */
export function drawPlot(marks) {
  const { width, height, left, margin } = PLOT;
  const column = (width - left) / Math.max(marks.length, 1);
  const x = (/** @type {number} */ place) => left + (place + 0.5) * column;
  const y = (/** @type {number} */ chance) => height - margin - chance * (height - 2 * margin);
  const rules = [0, 0.5, 1].map((chance) => [
    h("path.rule", { d: `M${left} ${y(chance)}H${width}` }),
    h("text", { x: left - 4, y: y(chance) + 4 }, `${100 * chance}%`),
  ]);
  // Each mark owns a whole column, so that a tap never opens its neighbour.
  const mark = (/** @type {Mark} */ { win, grade, title, href, isCurrent }, /** @type {number} */ place) =>
    h(
      "a",
      { href, "aria-label": title, tabindex: -1 },
      h("rect", { x: x(place) - column / 2, width: column, height, class: isCurrent && "current" }),
      h("path.mark", { class: grade, d: SHAPES[grade], transform: `translate(${x(place)} ${y(win)})` }),
    );
  const line = h("polyline", { points: marks.map(({ win }, place) => `${x(place)},${y(win)}`).join(" ") });
  const attributes = { viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": label("Course") };
  return h("svg.plot", attributes, rules, line, marks.map(mark));
}
