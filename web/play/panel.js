// What stands beside the table in a game: where the hand stands, the calls, and the news.

import { h } from "web/dom.js";
import { spoken } from "web/message.js";
import { tile } from "web/tiles.js";
import { label } from "web/words.js";

/** @param {WaitView} wait */
function drawWait({ tile: code, left, discard, drawn }) {
  const isOnlyDrawn = discard.short > 0 && drawn?.short === 0;
  const usual =
    discard.short > 0 ? label("PointsShort", discard.points, discard.short) : label("FanPoints", discard.points);
  const points = isOnlyDrawn ? label("IfSelfDrawn", drawn.points) : usual;
  const figures = h("small", {}, h("span", {}, points), h("span", {}, label("CopiesLeft", left)));
  return h("span.wait", { class: ((drawn ?? discard).short > 0 || left === 0) && "useless" }, tile(code), figures);
}

/** @param {Stand} stand @param {Label | false} prompt What to do next. */
export function drawStand({ words, waits }, prompt) {
  return [h("b", {}, spoken(words)), ...waits.map(drawWait), prompt && h("small.prompt", {}, label(prompt))];
}

/** @param {Pick<Turn, "calls">} turn @param {Offer | null} offer @param {(choice: Call["choice"]) => unknown} move */
export function drawCalls({ calls }, offer, move) {
  const buttons = calls.map(({ choice, words }, place) => {
    const attributes = {
      "data-key": choice.kind,
      "data-home": place === calls.length - 1,
      onclick: () => move(choice),
    };
    return h("button.call", { ...attributes, class: choice.kind === "win" && "primary" }, spoken(words));
  });
  return calls.length > 0 && h("div.calls", {}, offer && h("b", {}, spoken(offer.words)), h("div.row", {}, buttons));
}

/** @param {Happening[]} happenings */
export function drawNews(happenings) {
  return h(
    "ol.news",
    {},
    happenings.map(({ words }) => h("li", {}, spoken(words))),
  );
}

/** Something that the person should learn from. @param {string} sort @param {Message | null | undefined} message */
export function drawLesson(sort, message) {
  return message && h(`section.card.lesson.${sort}`, {}, h("p.reason", {}, spoken(message)));
}
