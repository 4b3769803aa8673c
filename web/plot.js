// The chance of winning through one hand. Each decision is a mark, whose shape and colour give its grade.

import { svg } from "./dom.js";
import { label } from "./words.js";

/** @typedef {{win: number, grade: string, title: string, href: string, isCurrent: boolean}} Mark */

const PLOT = { width: 400, height: 120, left: 38, margin: 12 };

/** @type {Record<string, string>} */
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
  const x = (/** @type {number} */ place) => left + margin + (place * (width - left - 2 * margin)) / Math.max(marks.length - 1, 1);
  const y = (/** @type {number} */ chance) => height - margin - chance * (height - 2 * margin);
  const rules = [0, 0.5, 1].flatMap((chance) => [
    svg("path", { class: "rule", d: `M${left} ${y(chance)}H${width}` }),
    svg("text", { x: left - 4, y: y(chance) + 4 }, `${100 * chance}%`),
  ]);
  const mark = (/** @type {Mark} */ { win, grade, title, href, isCurrent }, /** @type {number} */ place) =>
    svg("a", { href, transform: `translate(${x(place)} ${y(win)})`, "aria-label": title, tabindex: -1 },
      svg("circle", { r: 12, class: isCurrent ? "current" : "reach" }), svg("path", { class: `mark ${grade}`, d: SHAPES[grade] }));
  const line = svg("polyline", { points: marks.map(({ win }, place) => `${x(place)},${y(win)}`).join(" ") });
  return svg("svg", { class: "plot", viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": label("Course") },
    rules, line, marks.map(mark));
}
