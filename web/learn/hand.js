// A hand with no table about it.

import { h } from "web/dom.js";
import { facesOf, group } from "web/tiles.js";

/** @param {LoneHand} hand */
export function drawLoneHand({ melds, concealed, winning }) {
  return h(
    "div.lone",
    {},
    melds.map((meld) => h("span.laid", {}, group(facesOf(meld)))),
    group(concealed),
    winning && h("span.won", {}, group([winning])),
  );
}
