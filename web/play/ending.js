// What the table shows when a hand ends, and what a finished game leads to.

import { addressOf } from "web/address.js";
import { button } from "web/controls.js";
import { h } from "web/dom.js";
import { keepMistakes } from "web/learn/mistakes.js";
import { spoken } from "web/message.js";
import { label } from "web/words.js";

const COSTLIEST_SHOWN = 3;

/** @param {Scene} scene That of a hand which is over. */
export function endOnTable({ has_won, mover }) {
  const isOwn = has_won && mover === 0;
  return {
    cry: has_won && !isOwn ? { place: mover, words: label("WinCry") } : null,
    note:
      (isOwn || !has_won) &&
      h("strong.cry.banner", { class: !has_won && "muted" }, label(isOwn ? "YouWon" : "NoWinner")),
  };
}

/** @param {Placing[]} placings */
export function drawPlace(placings) {
  const place = placings.find(({ is_own }) => is_own)?.place ?? 0;
  const isAlone = placings.filter((own) => own.place === place).length < 2;
  return h(
    "h2.final",
    { class: isAlone && place === 1 && "first" },
    label(isAlone ? "YourPlace" : "SharedPlace", place),
  );
}

/** @param {string} id @param {Chapter} chapter */
export function drawCostliest(id, chapter) {
  const decisions = chapter.costliest.slice(0, COSTLIEST_SHOWN).flatMap((place) => {
    const [step, href] = [chapter.steps[place], addressOf({ screen: "review", id, step: place + 1 })];
    if (step.kind !== "decision") return [];
    const { moment, verdict, grade } = step.decision;
    return h(
      "li.lesson",
      { class: grade },
      h("a", { href, "data-key": `costly-${place}` }, spoken(moment)),
      h("p", {}, spoken(verdict)),
    );
  });
  const drill = async () => {
    await keepMistakes(chapter);
    location.assign(addressOf({ screen: "learn", drill: "mistakes" }));
  };
  return h(
    "section.card.lessons-of-game",
    {},
    h("h2", {}, label(decisions.length > 0 ? "Costliest" : "NoMistakes")),
    h("ol.stack", {}, decisions),
    chapter.drills.length > 0 && button("DrillThese", drill, { class: "primary" }),
  );
}
