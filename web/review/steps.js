// A review, step by step. The address says which review and which step; everything else follows from that.

import { addressWith, addressed } from "web/address.js";
import { h, reveal, show } from "web/dom.js";
import { plain, spoken } from "web/message.js";
import { optionsTable } from "web/options.js";
import { drawPlot } from "web/review/plot.js";
import { drawRoutes, drawWarnings } from "web/routes.js";
import { drawClosing, drawResult } from "web/table/closing.js";
import { table } from "web/table/table.js";
import { label, percent } from "web/words.js";

/**
 * What the app adds to a review.
 * @typedef {{actions?: (decision: DecisionView) => import("web/dom.js").Child, signal?: AbortSignal}} Extras
 */

/** @typedef {{draw: () => void, whereabouts: () => {chapter: Chapter, current: number}}} Stepping */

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
  return [
    h(
      "section.card.verdict",
      { class: grade, "aria-live": "polite" },
      h("header", {}, h("span.badge", {}, spoken(badge)), h("small", {}, spoken(moment))),
      scene.offer && h("p", {}, spoken(scene.offer.words)),
      h("h2", {}, spoken(verdict)),
    ),
    tableOf(decision),
    h(
      "section.card.choices",
      {},
      drawWarnings(decision.warnings),
      h("p.reason", {}, h("span.tag", {}, label("Advised")), spoken(reason)),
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

/** Each decision of a review, with its place among the steps. @param {Chapter} chapter */
export function decisionsOf({ steps }) {
  return steps.flatMap((step, place) => (step.kind === "decision" ? [{ ...step, place }] : []));
}

/** @param {Chapter} chapter @param {number} current */
function drawCostliest(chapter, current) {
  const decisions = decisionsOf(chapter);
  const listed = chapter.costliest.flatMap((wanted) => decisions.filter(({ place }) => place === wanted));
  const chips = listed.map(({ decision: { grade, moment, lost }, place }) => {
    const attributes = {
      class: grade,
      href: linkTo(place),
      "aria-current": place === current && "step",
      "data-key": `step-${place}`,
    };
    return h("li", {}, h("a.chip", attributes, h("b", {}, `−${lost.toFixed(1)}`), h("small", {}, spoken(moment))));
  });
  const none = h("p", {}, label(decisions.length > 0 ? "NoMistakes" : "NothingToJudge"));
  return h("section.costliest", {}, h("h2", {}, label("Costliest")), chips.length > 0 ? h("ol", {}, chips) : none);
}

/**
 * @param {Label} name
 * @param {[number, string][]} choices
 * @param {number} chosen
 * @param {(value: number) => string} link
 */
function menu(name, choices, chosen, link) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    location.assign(link(Number(target.value)));
  const options = choices.map(([value, words]) => h("option", { value }, words));
  return h(
    "select",
    { "aria-label": label(name), "data-key": name, autocomplete: "off", ".value": chosen, onchange },
    options,
  );
}

/** @param {Chapter} chapter @param {number} current */
function drawCourse(chapter, current) {
  const { steps, numbers_hands, summary, causes } = chapter;
  const hand = steps[current]?.hand_no;
  const marks = decisionsOf(chapter)
    .filter(({ hand_no }) => hand_no === hand)
    .map(({ decision, place }) => {
      const title = `${plain(decision.moment)}: ${plain(decision.badge)}`;
      return { ...decision, title, href: linkTo(place), isCurrent: place === current };
    });
  const numbers = [...new Set(steps.map((step) => step.hand_no))];
  const hands = menu(
    "Hand",
    numbers.map((number) => [number, label("HandNumber", number)]),
    hand,
    (number) => linkTo(steps.findIndex((step) => step.hand_no === number)),
  );
  return h(
    "section.card.course",
    {},
    h("header", {}, h("h2", {}, label("Course")), numbers_hands && hands),
    drawPlot(marks),
    h("p", {}, spoken(summary), " ", spoken(causes)),
    h("small.key-help", {}, label("Keys")),
  );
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
        drawCostliest(chapter, current),
        step,
        drawControls(chapter, current),
      ),
    );
  };
  const follow = () => {
    draw();
    reveal(root, ".step h2");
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
