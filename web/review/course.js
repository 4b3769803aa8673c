// The ways about a review: the costliest decisions, the moves of the hand, and the course of the game.

import { addressWith } from "web/address.js";
import { h } from "web/dom.js";
import { plain, spoken } from "web/message.js";
import { drawPlot } from "web/review/plot.js";
import { label, percent, signed } from "web/words.js";

/** @param {number} place */
export function linkTo(place) {
  return addressWith({ step: place + 1 });
}

/** Each decision of a review, with its place among the steps. @param {Chapter} chapter */
export function decisionsOf({ steps }) {
  return steps.flatMap((step, place) => (step.kind === "decision" ? [{ ...step, place }] : []));
}

/** @param {ReturnType<typeof decisionsOf>[0]} step @param {number} current @param {import("web/dom.js").Child[]} words */
function chip({ decision: { grade }, place }, current, ...words) {
  const attributes = { class: grade, href: linkTo(place), "aria-current": place === current && "step" };
  return h("li", {}, h("a.chip", { ...attributes, "data-key": `step-${place}` }, ...words));
}

/** @param {Chapter} chapter @param {number} current */
export function drawCostliest(chapter, current) {
  const decisions = decisionsOf(chapter);
  const listed = chapter.costliest.flatMap((wanted) => decisions.filter(({ place }) => place === wanted));
  const chips = listed.map((step) =>
    chip(step, current, h("b", {}, `−${step.decision.lost.toFixed(1)}`), h("small", {}, spoken(step.decision.moment))),
  );
  const none = h("p", {}, label(decisions.length > 0 ? "NoMistakes" : "NothingToJudge"));
  return h("section.costliest", {}, h("h2", {}, label("Costliest")), chips.length > 0 ? h("ol", {}, chips) : none);
}

/**
 * @param {Label} name
 * @param {[number, string][]} choices
 * @param {number} chosen
 * @param {(value: number) => string} link
 */
export function menu(name, choices, chosen, link) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    location.assign(link(Number(target.value)));
  const options = choices.map(([value, words]) => h("option", { value }, words));
  return h(
    "select",
    { "aria-label": label(name), "data-key": name, autocomplete: "off", ".value": chosen, onchange },
    options,
  );
}

/** The score after each hand. A mark has the grade of that hand's costliest decision, and leads to it. @param {Chapter} chapter @param {number} hand */
function drawGame(chapter, hand) {
  const decisions = decisionsOf(chapter).sort((a, b) => b.decision.lost - a.decision.lost);
  const marks = chapter.steps.flatMap((step, place) => {
    if (step.kind !== "close") return [];
    const [worst, value] = [
      decisions.find(({ hand_no }) => hand_no === step.hand_no),
      step.closing.scene.places[0].total,
    ];
    const title = `${label("HandNumber", step.hand_no)}: ${signed(value)}`;
    const grade = worst?.decision.grade ?? "best";
    return [{ value, grade, title, href: linkTo(worst?.place ?? place), isCurrent: step.hand_no === hand }];
  });
  const most = 50 * Math.ceil(Math.max(1, ...marks.map(({ value }) => Math.abs(value))) / 50);
  const scale = [-most, 0, most].map((total) => /** @type {[number, string]} */ ([total, signed(total)]));
  return marks.length > 1 && [h("h2", {}, label("GameCourse")), drawPlot("GameCourse", marks, scale)];
}

/** @param {Chapter} chapter @param {number} current */
export function drawCourse(chapter, current) {
  const { steps, numbers_hands, summary, causes } = chapter;
  const hand = steps[current]?.hand_no;
  const own = decisionsOf(chapter).filter(({ hand_no }) => hand_no === hand);
  const marks = own.map(({ decision: { win, grade, moment, badge }, place }) => {
    const title = `${plain(moment)}: ${plain(badge)}`;
    return { value: win, grade, title, href: linkTo(place), isCurrent: place === current };
  });
  const moves = own.map((step) => {
    const { options, made, grade, badge } = step.decision;
    return chip(
      step,
      current,
      h("span", {}, spoken(options[made].words)),
      grade !== "best" && grade !== "close" && h("small", {}, spoken(badge)),
    );
  });
  const numbers = [...new Set(steps.map((step) => step.hand_no))];
  const hands = menu(
    "Hand",
    numbers.map((number) => [number, label("HandNumber", number)]),
    hand,
    (number) => linkTo(steps.findIndex((step) => step.hand_no === number)),
  );
  const scale = [0, 0.5, 1].map((chance) => /** @type {[number, string]} */ ([chance, percent(chance)]));
  return h(
    "section.card.course",
    {},
    h("header", {}, h("h2", {}, label("Course")), numbers_hands && hands),
    drawPlot("Course", marks, scale),
    h("ol.moves", { "aria-label": label("Moves") }, moves),
    drawGame(chapter, hand),
    h("p", {}, spoken(summary), " ", spoken(causes)),
    h("small.key-help", {}, label("Keys")),
  );
}
