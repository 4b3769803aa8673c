// One drill: its position, its choices, and then why the answer is right.

import { addressOf } from "web/address.js";
import { button, link } from "web/controls.js";
import { h } from "web/dom.js";
import { drawLoneHand } from "web/learn/hand.js";
import { plain, spoken } from "web/message.js";
import { drawRoutes } from "web/routes.js";
import { table } from "web/table/table.js";
import { label } from "web/words.js";

/** What the player has chosen so far, by place, and whether that is their answer. */
export class Attempt {
  /** @type {Set<number>} */
  chosen = new Set();
  isGiven = false;
  /** The run as it stands, unless this drill is no part of one. @type {Run["record"]} */
  record;

  /**
   * @param {DrillView} drill
   * @param {{answer: (isRight: boolean) => Run["record"] | void, next: () => unknown, share: () => unknown}} on
   */
  constructor(drill, on) {
    this.drill = drill;
    this.on = on;
  }

  /** @param {number} place */
  choose(place) {
    if (this.isGiven) return;
    if (!this.chosen.delete(place)) this.chosen.add(place);
    if (!this.drill.takes_all) this.give();
  }

  give() {
    this.isGiven = this.chosen.size > 0;
    if (this.isGiven) this.record = this.on.answer(this.isRight) ?? undefined;
  }

  get isRight() {
    const given = String([...this.chosen].sort((a, b) => a - b));
    return this.drill.accepted.some((places) => String(places) === given);
  }
}

/** @param {Attempt} attempt @param {() => void} redraw */
function drawChoices(attempt, redraw) {
  const { drill, chosen, isGiven } = attempt;
  const choice = (/** @type {Message} */ words, /** @type {number} */ place) => {
    const onclick = () => {
      attempt.choose(place);
      redraw();
    };
    const mark = isGiven && (drill.accepted.flat().includes(place) ? "right" : chosen.has(place) && "wrong");
    const attributes = { class: mark, "data-key": `choice-${place}`, "aria-pressed": chosen.has(place), onclick };
    // A fan's name is a button of its own, which cannot stand inside another.
    const hasFan = words.some((span) => typeof span === "object" && "fan" in span);
    return h("button", { ...attributes, "aria-disabled": isGiven }, hasFan ? plain(words) : spoken(words));
  };
  return h(
    "div.offered",
    { class: drill.takes_all && "by-suit", role: "group", "aria-label": label("YourAnswer") },
    drill.choices.map(choice),
  );
}

/** @param {Attempt} attempt  @param {() => void} redraw */
function drawVerdict({ drill, chosen, isRight, record, on }, redraw) {
  const why = [...chosen].map((place) => drill.why_not[place]).find(Boolean) ?? drill.why;
  return h(
    "section.card.marked",
    { class: !isRight && "mistake", role: "status" },
    h(
      "header",
      {},
      h("h2", {}, label(isRight ? "RightAnswer" : "WrongAnswer")),
      button(record?.has_result ? "NextRun" : "NextDrill", on.next, { class: "primary" }),
    ),
    record?.has_result && h("p.final", {}, label("RunResult", record.right, record.of_run, record.rating)),
    h("p.reason", {}, spoken(why)),
    drawRoutes(drill.routes, redraw),
    h("div.row", {}, link("OpenInHand", addressOf({ screen: "hand", line: drill.line })), button("Share", on.share)),
  );
}

/** @param {Attempt} attempt @param {() => void} redraw */
export function drawDrill(attempt, redraw) {
  const { drill, chosen, isGiven } = attempt;
  const give = () => {
    attempt.give();
    redraw();
  };
  const asking = h(
    "section.card.asking",
    {},
    drill.hand && drawLoneHand(drill.hand),
    h("h2", {}, spoken(drill.question)),
    drawChoices(attempt, redraw),
    drill.takes_all && !isGiven && button("Check", give, { class: "primary", "aria-disabled": chosen.size === 0 }),
  );
  return [
    drill.scene && table({ scene: drill.scene, advice: { routes: isGiven ? drill.routes : [] } }),
    asking,
    isGiven && drawVerdict(attempt, redraw),
  ];
}
