// The keypad that enters tiles.

import { chooser, labelled, menu } from "web/controls.js";
import { h, rove } from "web/dom.js";
import { AREAS, PLAYING_KINDS } from "web/hand/tiles.js";
import { tile } from "web/tiles.js";
import { label, vocabulary } from "web/words.js";

/** @typedef {Omit<Item, "tile">} Target Where a tap goes, and as what. */

/** @type {Record<Item["shape"], Label>} */
const SHAPES = {
  tile: "ShapeTile",
  claimed: "ShapeClaimed",
  chow: "ShapeChow",
  pung: "ShapePung",
  kong: "ShapeKong",
  ckong: "ShapeCkong",
  face_down: "ShapeCkong",
};

/** Whether a tap can add this to an area. @param {Item["area"]} area @param {Item["shape"]} shape */
function takes(area, shape) {
  if (area === "hand" || area === "seen") return shape !== "claimed" && shape !== "face_down";
  return area === "mine" ? shape === "tile" || shape === "claimed" : shape !== "ckong";
}

/**
 * @param {Target} target
 * @param {Tile[]} spent The kinds that have no copy left.
 * @param {{aim: (target: Target) => unknown, add: (code: Tile) => unknown, undo: () => unknown}} on
 */
export function drawKeypad({ area, shape }, spent, on) {
  const keys = vocabulary.tiles.slice(0, PLAYING_KINDS).map(({ code }, place) => {
    const attributes = { "data-key": `add-${code}`, "data-repeats": true, tabindex: place === 0 ? 0 : -1 };
    return h(
      "button.tiles",
      { ...attributes, class: spent.includes(code) && "spent", onclick: () => on.add(code) },
      tile(code),
    );
  });
  const undo = {
    "data-key": "undo",
    "data-repeats": true,
    "aria-label": label("UndoLast"),
    "data-home": true,
    onclick: on.undo,
  };
  const shapes = labelled(SHAPES).filter(([shape]) => takes(area, shape));
  return h(
    "section.keypad",
    { "aria-label": label("Palette") },
    h("div.keys", { role: "toolbar", "aria-label": label("Palette"), onkeydown: rove }, keys),
    area !== "offer" && chooser("AddAs", shapes, shape, (chosen) => on.aim({ area, shape: chosen })),
    menu("AddTo", labelled(AREAS), area, (chosen) => on.aim({ area: chosen, shape: "tile" })),
    h("button.undo", undo, "⌫"),
  );
}
