// A review, step by step. The address says which review and which step; everything else follows from that.

import { addressWith, addressed } from "./address.js";
import { drawClosing, drawResult } from "./closing.js";
import { h, show } from "./dom.js";
import { optionsTable } from "./options.js";
import { drawPlot } from "./plot.js";
import { drawOffer, drawRack, drawTable } from "./table.js";
import { pictured, tile } from "./tiles.js";
import { label } from "./words.js";

/**
 * @typedef {object} Decision
 * @property {"decision"} kind
 * @property {number} hand_no
 * @property {string} moment
 * @property {import("./table.js").Scene} scene
 * @property {string} grade
 * @property {string} badge
 * @property {string} verdict
 * @property {string} reason
 * @property {string | null} thrown
 * @property {string | null} advised
 * @property {number} win
 * @property {string} lost
 * @property {import("./options.js").Row[]} options
 * @property {number} made
 *
 * @typedef {Decision
 *   | {kind: "close", hand_no: number, closing: import("./closing.js").Closing}
 *   | {kind: "result", hand_no: number, placings: import("./closing.js").Placing[]}} Step
 *
 * @typedef {object} Chapter
 * @property {string | null} name
 * @property {string} who
 * @property {string} figures
 * @property {string} summary
 * @property {string} causes
 * @property {string[]} problems
 * @property {boolean} numbers_hands
 * @property {Step[]} steps
 * @property {number[]} costliest
 *
 * @typedef {{reviews: Chapter[], left_out: number, omissions: string[]}} Reviews
 */

const MISTAKES = ["slip", "mistake", "blunder"];

/** @param {string} name @param {number} count @param {number} usual */
function placeInAddress(name, count, usual) {
  const place = Number(addressed(name) ?? NaN) - 1;
  return Number.isInteger(place) && place >= 0 && place < count ? place : usual;
}

/** @param {number} place */
function linkTo(place) {
  return addressWith({ step: place + 1 });
}

/** @param {Decision} decision */
function judgedRack({ scene, thrown, advised }) {
  const held = [...scene.tiles, scene.drawn];
  return drawRack(scene, (code, isDrawn, place) => {
    const is = (/** @type {string | null} */ wanted) => code === wanted && held.lastIndexOf(code) === place;
    const marks = [...(is(advised) ? ["Advised"] : []), ...(is(thrown) ? ["Made"] : []), ...(isDrawn ? ["Drawn"] : [])];
    return tile(code, marks.join(" ").toLowerCase(), marks.map((mark) => label(mark)).join(", "));
  });
}

/** @param {Decision} decision */
function drawDecision(decision) {
  const { moment, grade, badge, verdict, reason, scene, options, made } = decision;
  return [
    h("section", { class: `card verdict ${grade}` },
      h("header", {}, h("span", { class: "badge" }, badge), h("small", {}, moment)),
      h("h2", {}, pictured(verdict)), drawOffer(scene), judgedRack(decision),
      h("p", { class: "reason" }, h("span", { class: "tag" }, label("Advised")), pictured(reason)),
      grade === "slip" && h("small", {}, label("SlipNote"))),
    drawTable(scene),
    h("section", { class: "card choices" }, optionsTable(options, made)),
  ];
}

/** @param {Step | undefined} step */
function drawStep(step) {
  if (step?.kind === "decision") return drawDecision(step);
  return step && (step.kind === "close" ? drawClosing(step.closing) : drawResult(step.placings));
}

/** @param {Chapter} chapter @param {number} current */
function drawCostliest({ costliest, steps }, current) {
  const link = (/** @type {number} */ place) => {
    const { grade, moment, lost } = /** @type {Decision} */ (steps[place]);
    const attributes = { class: `chip ${grade}`, href: linkTo(place), "aria-current": place === current && "step", "data-key": `step-${place}` };
    return h("li", {}, h("a", attributes, h("b", {}, `−${lost}`), h("small", {}, moment)));
  };
  return h("section", { class: "costliest" }, h("h2", {}, label("Costliest")),
    costliest.length ? h("ol", {}, costliest.map(link)) : h("p", {}, label(steps.some((step) => step.kind === "decision") ? "NoMistakes" : "NothingToJudge")));
}

/** @param {Chapter} chapter @param {number} current */
function drawCourse({ steps, numbers_hands, summary, causes }, current) {
  const hand = steps[current]?.hand_no;
  const marks = steps.flatMap((step, place) => (step.kind === "decision" && step.hand_no === hand
    ? [{ win: step.win, grade: step.grade, title: `${step.moment}: ${step.badge}`, href: linkTo(place), isCurrent: place === current }]
    : []));
  const option = (/** @type {number} */ number) =>
    h("option", { value: steps.findIndex((step) => step.hand_no === number), selected: number === hand }, label("HandNumber", number));
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => location.assign(linkTo(Number(target.value)));
  const hands = h("select", { "aria-label": label("Hand"), "data-key": "hands", onchange }, [...new Set(steps.map((step) => step.hand_no))].map(option));
  return h("section", { class: "card course" }, h("header", {}, h("h2", {}, label("Course")), numbers_hands && hands),
    drawPlot(marks), h("p", {}, summary, " ", causes), h("small", { class: "key-help" }, label("Keys")));
}

/** Where each control leads; -1 if nowhere. @param {Chapter} chapter @param {number} current */
function movesFrom({ steps }, current) {
  const isMistake = (/** @type {Step} */ step) => step.kind === "decision" && MISTAKES.includes(step.grade);
  return [
    { name: "PreviousMistake", sign: "«", key: "ArrowUp", to: steps.findLastIndex((step, place) => place < current && isMistake(step)) },
    { name: "Previous", sign: "‹", key: "ArrowLeft", to: current - 1 },
    { name: "Next", sign: "›", key: "ArrowRight", to: current + 1 < steps.length ? current + 1 : -1 },
    { name: "NextMistake", sign: "»", key: "ArrowDown", to: steps.findIndex((step, place) => place > current && isMistake(step)) },
  ];
}

/** @param {Chapter} chapter @param {number} current */
function drawControls(chapter, current) {
  const buttons = movesFrom(chapter, current).map(({ name, sign, to }) => {
    const onclick = () => to >= 0 && location.assign(linkTo(to));
    return h("button", { "data-key": name, "aria-label": label(name), "aria-disabled": String(to < 0), onclick },
      h("b", {}, sign), h("span", {}, label(name)));
  });
  const position = h("span", { class: "position" }, `${Math.min(current + 1, chapter.steps.length)} / ${chapter.steps.length}`);
  return h("nav", { class: "steps", "aria-label": label("Steps") }, buttons.slice(0, 2), position, buttons.slice(2));
}

/** @param {Reviews} data @param {number} chosen */
function drawChooser({ reviews, left_out, omissions }, chosen) {
  const option = (/** @type {Chapter} */ { name, who, figures, problems }, /** @type {number} */ place) =>
    h("option", { value: place + 1, selected: place === chosen },
      [who, figures, problems.length > 0 && `⚠ ${label("Stopped")}`, name].filter(Boolean).join(" · "));
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => location.assign(addressWith({ review: target.value, step: null }));
  return h("header", { class: "chooser" },
    h("select", { "aria-label": label("Reviews"), "data-key": "reviews", autocomplete: "off", onchange }, reviews.map(option)),
    left_out > 0 && h("small", {}, label("LeftOut", left_out)),
    [...omissions, ...reviews[chosen].problems].map((problem) => h("p", { class: "problem" }, problem)));
}

/**
 * Shows reviews in an element, and follows the address and the arrow keys until the signal says to stop.
 * @param {HTMLElement} root
 * @param {Reviews} data
 * @param {AbortSignal} [signal]
 */
export function showReviews(root, data, signal) {
  const whereabouts = () => {
    const chosen = placeInAddress("review", data.reviews.length, 0);
    const chapter = data.reviews[chosen];
    return { chosen, chapter, current: placeInAddress("step", chapter.steps.length, chapter.costliest[0] ?? 0) };
  };
  const draw = () => {
    const { chosen, chapter, current } = whereabouts();
    show(root, h("div", { class: "review" }, drawChooser(data, chosen), drawCostliest(chapter, current),
      h("div", { class: "step" }, drawStep(chapter.steps[current]), drawCourse(chapter, current)), drawControls(chapter, current)));
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const { chapter, current } = whereabouts();
    const move = movesFrom(chapter, current).find(({ key }) => key === event.key);
    if (!move || event.altKey || event.ctrlKey || event.metaKey || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    if (move.to >= 0) location.assign(linkTo(move.to));
  };
  addEventListener("hashchange", draw, { signal });
  addEventListener("keydown", onKey, { signal });
  draw();
}
