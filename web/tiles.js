// Pictures of tiles. The page holds a symbol for each code.

import { h, svg } from "./dom.js";
import { label, vocabulary } from "./words.js";

/** @param {string} code */
export function tileName(code) {
  return vocabulary.tiles[code]?.name ?? label("FaceDown");
}

/**
 * @param {string} code
 * @param {string} [marks] Classes for the picture.
 * @param {string} [remark] What those mean, for a screen reader.
 */
export function tile(code, marks = "", remark = "") {
  const name = remark ? `${tileName(code)}, ${remark}` : tileName(code);
  const attributes = { class: `tile ${marks}`, viewBox: "0 0 104 148", role: "img", "aria-label": name, "data-code": code };
  return svg("svg", attributes, svg("use", { href: `#${code}` }));
}

/** Tiles that stand together. A meld with none is a face-down kong. @param {string[]} codes */
export function group(codes) {
  return h("span", { class: "group" }, (codes.length ? codes : Array(4).fill("back")).map((code) => tile(code)));
}

/** A sentence, with a picture for each of its tiles. @param {string} text */
export function pictured(text) {
  const codes = new Map(Object.entries(vocabulary.tiles).map(([code, { glyph }]) => [glyph, code]));
  const parts = text.split(/([\u{1F000}-\u{1F02B}])\uFE0E?/u);
  return parts.map((part) => (codes.has(part) ? tile(codes.get(part) ?? "", "inline") : part));
}
