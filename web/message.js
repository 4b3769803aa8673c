// Rust's sentences, with a picture for each tile and a button for each fan.

import { fanName } from "web/fans.js";
import { tile, tileName } from "web/tiles.js";
import { vocabulary } from "web/words.js";

/** @param {Message} message */
export function spoken(message) {
  return message.flatMap((span) => {
    if (typeof span === "string") return [span];
    return /** @type {import("web/dom.js").Part[]} */ (
      "fan" in span ? [fanName(span.fan)] : span.map((code) => tile(code, "inline"))
    );
  });
}

/** The same in words alone, for a screen reader or a label. @param {Message} message */
export function plain(message) {
  const wordsOf = (/** @type {Span} */ span) => {
    if (typeof span === "string") return span;
    return "fan" in span ? vocabulary.fans[span.fan] : span.map(tileName).join(", ");
  };
  return message.map(wordsOf).join("");
}
