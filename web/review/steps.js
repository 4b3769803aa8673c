// A review, step by step. The address says which review and which step; everything else follows from that.

import { addressWith, addressed } from "web/address.js";
import { h, reveal, show } from "web/dom.js";
import { spoken } from "web/message.js";
import { optionsTable } from "web/options.js";
import { decisionsOf, drawCostliest, drawCourse, linkTo, menu } from "web/review/course.js";
import { drawRoutes, drawWarnings } from "web/routes.js";
import { drawClosing, drawResult } from "web/table/closing.js";
import { table } from "web/table/table.js";
import { facesOf, group, tile } from "web/tiles.js";
import { label, percent } from "web/words.js";

/**
 * What the app adds to a review.
 * @typedef {object} Extras
 * @property {(decision: DecisionView) => import("web/dom.js").Child} [actions]
 * @property {() => import("web/dom.js").Child} [status]
 * @property {AbortSignal} [signal]
 */

/** @typedef {{draw: () => void, whereabouts: () => {chosen: number, chapter: Chapter, current: number}}} Stepping */

const MISTAKES = ["slip", "mistake", "blunder"];

/** @param {string} name @param {number} count @param {number} usual */
function placeInAddress(name, count, usual) {
  const place = Number(addressed(name) ?? NaN) - 1;
  return Number.isInteger(place) && place >= 0 && place < count ? place : usual;
}

/** @param {DecisionView} decision */
function tableOf({ scene, hindsight, advised, thrown, routes }) {
  const shown = addressed("hindsight") && hindsight;
  const places = scene.places.map((place, at) => (shown && at > 0 ? { ...place, tiles: shown[at - 1] } : place));
  return table({
    scene: { ...scene, places: /** @type {Scene["places"]} */ (places) },
    advised,
    made: thrown,
    advice: { routes },
  });
}

/** The player's tiles again, for a screen on which the table is small. @param {DecisionView} decision */
function drawOwnTiles({ scene: { places }, advised, thrown }) {
  const { tiles, drawn, melds } = places[0];
  const codes = [...(tiles ?? []), ...(drawn ? [drawn] : [])];
  const ringed = (/** @type {Tile} */ code, /** @type {number} */ at) => {
    const ring = at === codes.lastIndexOf(code) && (code === advised ? "advised" : code === thrown && "made");
    return tile(code, ring || "");
  };
  return h("div.own-tiles", { "aria-hidden": true }, codes.map(ringed), melds.map(facesOf).map(group));
}

/** What the rings on the tiles mean. @param {DecisionView} decision */
function drawLegend({ scene, advised, thrown }) {
  return h(
    "p.legend",
    {},
    advised && h("small.advised", {}, label("Advised")),
    thrown && thrown !== advised && h("small.made", {}, label("Made")),
    scene.has_thrown && h("small.latest", {}, label("Latest")),
  );
}

/** @param {DecisionView} decision @param {Extras} extras @param {() => void} redraw */
function drawDecision(decision, { actions }, redraw) {
  const { moment, grade, badge, verdict, reason, scene, options, made } = decision;
  const isShown = Boolean(addressed("hindsight"));
  const onchange = () => location.replace(addressWith({ hindsight: isShown ? null : 1 }));
  const hindsight = h(
    "label.check",
    {},
    h("input", { type: "checkbox", "data-key": "Hindsight", ".checked": isShown, onchange }),
    label("Hindsight"),
  );
  const card = h(
    "section.card.verdict",
    { class: grade, "aria-live": "polite" },
    drawOwnTiles(decision),
    h("header", {}, h("span.badge", {}, spoken(badge)), drawLegend(decision), h("small", {}, spoken(moment))),
    h("h2", {}, scene.offer && [...spoken(scene.offer.words), " · "], spoken(verdict)),
    h("p.reason", {}, h("span.tag", {}, label("Advised")), spoken(reason[0])),
  );
  return [
    h("div.stage", {}, h("div.felt", {}, tableOf(decision)), card),
    h(
      "section.card.choices",
      {},
      drawWarnings(decision.warnings),
      reason[1].length > 0 && h("p", {}, spoken(reason[1])),
      drawRoutes(decision.routes, redraw),
      decision.unchecked && h("small", {}, label("Unchecked")),
      h("div.row", {}, hindsight, actions?.(decision)),
      optionsTable(options, made, "Made"),
    ),
  ];
}

/** @param {Step | undefined} step @param {Extras} extras @param {() => void} redraw */
function drawStep(step, extras, redraw) {
  if (step?.kind === "decision") return drawDecision(step.decision, extras, redraw);
  if (step?.kind === "close") return [drawClosing(step.closing), table({ scene: step.closing.scene })];
  return step && drawResult(step.placings);
}

/**
 * Where each control leads; -1 if nowhere.
 * @param {Chapter} chapter
 * @param {number} current
 * @returns {{name: Label, sign: string, key: string, to: number}[]}
 */
function movesFrom(chapter, current) {
  const mistakes = decisionsOf(chapter)
    .filter(({ decision }) => MISTAKES.includes(decision.grade))
    .map(({ place }) => place);
  return [
    { name: "PreviousMistake", sign: "«", key: "ArrowUp", to: mistakes.findLast((place) => place < current) ?? -1 },
    { name: "Previous", sign: "‹", key: "ArrowLeft", to: current - 1 },
    { name: "Next", sign: "›", key: "ArrowRight", to: current + 1 < chapter.steps.length ? current + 1 : -1 },
    { name: "NextMistake", sign: "»", key: "ArrowDown", to: mistakes.find((place) => place > current) ?? -1 },
  ];
}

/** @param {Chapter} chapter @param {number} current */
function drawControls(chapter, current) {
  const buttons = movesFrom(chapter, current).map(({ name, sign, to }) => {
    const onclick = () => to >= 0 && location.assign(linkTo(to));
    const attributes = {
      "data-key": name,
      "data-repeats": true,
      "aria-label": label(name),
      "aria-disabled": to < 0,
      onclick,
    };
    return h("button", attributes, h("b", {}, sign), h("span", {}, label(name)));
  });
  const position = h("span.position", {}, `${Math.min(current + 1, chapter.steps.length)} / ${chapter.steps.length}`);
  return h("nav.steps", { "aria-label": label("Steps") }, buttons.slice(0, 2), position, buttons.slice(2));
}

/** @param {Chapter} chapter */
function titleOf({ name, who, agreement, lost_a_hand, problems }) {
  const figures = agreement !== null && label("InBrief", percent(agreement), lost_a_hand.toFixed(1));
  return [who, figures, problems.length > 0 && `⚠ ${label("Stopped")}`, name].filter(Boolean).join(" · ");
}

/** @param {Reviews} data @param {number} chosen */
function drawChooser({ reviews, left_out, omissions }, chosen) {
  const link = (/** @type {number} */ review) => addressWith({ review, step: null });
  return h(
    "header.chooser",
    {},
    menu(
      "Reviews",
      reviews.map((chapter, place) => [place + 1, titleOf(chapter)]),
      chosen + 1,
      link,
    ),
    left_out > 0 && h("small", {}, label("LeftOut", left_out)),
    [...omissions, ...reviews[chosen].problems].map((problem) => h("p.problem", {}, spoken(problem))),
  );
}

/**
 * Shows reviews in an element, and follows the address and the arrow keys until the signal says to stop.
 * @param {Element} root
 * @param {Reviews} data
 * @param {Extras} extras
 * @returns {Stepping} For a caller that changes the data.
 */
export function showReviews(root, data, extras = {}) {
  const whereabouts = () => {
    const chosen = placeInAddress("review", data.reviews.length, 0);
    const chapter = data.reviews[chosen];
    return { chosen, chapter, current: placeInAddress("step", chapter.steps.length, chapter.costliest[0] ?? 0) };
  };
  const draw = () => {
    const { chosen, chapter, current } = whereabouts();
    const step = h("div.step", {}, drawStep(chapter.steps[current], extras, draw), drawCourse(chapter, current));
    show(
      root,
      h(
        "div.review",
        {},
        drawChooser(data, chosen),
        h("div.overview", {}, extras.status?.(), drawCostliest(chapter, current)),
        step,
        drawControls(chapter, current),
      ),
    );
  };
  const follow = () => {
    draw();
    reveal(root, ".stage, .step h2");
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const { chapter, current } = whereabouts();
    const move = movesFrom(chapter, current).find(({ key }) => key === event.key);
    // A menu keeps the up and down keys, but not the others, which would change the player.
    const isForMenu = event.target instanceof HTMLSelectElement && move?.name.endsWith("Mistake");
    if (!move || isForMenu || event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog"))
      return;
    event.preventDefault();
    if (move.to >= 0) location.assign(linkTo(move.to));
  };
  addEventListener("hashchange", follow, { signal: extras.signal });
  addEventListener("keydown", onKey, { signal: extras.signal });
  draw();
  return { draw, whereabouts };
}
