// Pictures of tiles. The page holds the drawing of each face under its code.

import { h } from "web/dom.js";
import { label, tileWords } from "web/words.js";

/** @param {Tile} code */
export function tileName(code) {
  return tileWords.get(code)?.name ?? label("FaceDown");
}

/** @param {Tile} code `back` is a tile that lies face down. @param {string} [marks] Classes for the picture. */
export function tile(code, marks = "") {
  const index = tileWords.get(code)?.index;
  const attributes = {
    class: marks,
    viewBox: "-2 -2 104 148",
    role: "img",
    "aria-label": tileName(code),
    "data-code": code,
  };
  return h(
    "svg.tile",
    attributes,
    code !== "back" && h("use", { href: "#blank" }),
    h("use", { href: `#${code}`, class: index && "face" }),
    index && h("text.index", { x: 7, y: 41 }, index),
  );
}

/** Tiles that stand together. @param {Tile[]} codes */
export function group(codes) {
  return h(
    "span.group",
    {},
    codes.map((code) => tile(code)),
  );
}

/** What a meld shows: a concealed kong has its ends face down, or all four. @param {MeldView} meld @returns {Tile[]} */
export function facesOf({ tiles, is_concealed }) {
  return is_concealed ? ["back", tiles[1] ?? "back", tiles[2] ?? "back", "back"] : tiles;
}
