// The tiles that have been entered, and the palette that enters more.

import { button, chooser } from "./controls.js";
import { h } from "./dom.js";
import { group, tile, tileName } from "./tiles.js";
import { label, vocabulary } from "./words.js";

/**
 * @typedef {{tiles: string[], is_concealed_kong: boolean}} Item
 *
 * @typedef {object} Draft
 * @property {Record<string, Item[]>} areas
 * @property {Record<string, string>} settings
 * @property {number} missing
 * @property {boolean} is_full
 * @property {string[]} spent
 *
 * @typedef {{area: string, shape: string}} Target Where a tap on the palette goes, and as what.
 */

const AREAS = { hand: "AreaHand", offer: "AreaOffer", left: "AreaLeft", across: "AreaAcross", right: "AreaRight", mine: "AreaMine", seen: "AreaSeen" };
const SHAPES = { tile: "ShapeTile", chow: "ShapeChow", pung: "ShapePung", kong: "ShapeKong", ckong: "ShapeCkong" };
/** The first letters of the codes in each row of the palette. */
const PALETTE_ROWS = ["m", "p", "s", "wd"];

/** @param {Record<string, string>} names @returns {[string, string][]} */
function labelled(names) {
  return Object.entries(names).map(([value, name]) => [value, label(name)]);
}

/** @param {Item} item @param {string} key @param {() => unknown} onclick */
function itemButton({ tiles, is_concealed_kong }, key, onclick) {
  const faces = tiles.map((code, place) => (is_concealed_kong && place % 3 === 0 ? "back" : code));
  return h("button", { class: "tiles", "data-key": key, "aria-label": tiles.map(tileName).join(", "), onclick },
    faces.length > 1 ? group(faces) : tile(faces[0]));
}

/**
 * @param {Draft} draft
 * @param {{advised?: string | null, asked: number | null}} marks A tile's code, and an item's index.
 * @param {(index: number, code: string | null) => unknown} tap It gets the code of a concealed tile.
 */
export function drawHand({ areas, missing, is_full }, { advised, asked }, tap) {
  const isConcealed = (/** @type {Item} */ { tiles }) => tiles.length === 1 && PALETTE_ROWS.join("").includes(tiles[0][0]);
  const advisedAt = areas.hand.findLastIndex((item) => isConcealed(item) && item.tiles[0] === advised);
  const buttons = areas.hand.map((item, index) => {
    const element = itemButton(item, `hand-${index}`, () => tap(index, isConcealed(item) ? item.tiles[0] : null));
    element.classList.toggle("advised", index === advisedAt);
    element.classList.toggle("made", index === asked);
    element.classList.toggle("drawn", index === areas.hand.length - 1);
    return element;
  });
  const blanks = Array.from({ length: missing + Number(!is_full) }, () => h("span", { class: "blank" }));
  return h("div", { class: "rack", role: "group", "aria-label": label("YourTiles") },
    h("div", { class: "concealed" }, buttons.filter((_, index) => isConcealed(areas.hand[index])), blanks),
    h("div", { class: "melds" }, buttons.filter((_, index) => !isConcealed(areas.hand[index]))));
}

/** What the rest of the table shows. @param {Draft} draft @param {(area: string, index: number) => unknown} remove */
export function drawOthers({ areas }, remove) {
  const others = labelled(AREAS).filter(([area]) => area !== "hand" && areas[area].length > 0);
  return others.map(([area, words]) => h("div", { class: `area area-${area}`, role: "group", "aria-label": words }, h("small", {}, words),
    areas[area].map((item, index) => itemButton(item, `${area}-${index}`, () => remove(area, index)))));
}

/**
 * @param {Target} target
 * @param {string[]} spent The kinds that have no copy left.
 * @param {{aim: (target: Target) => unknown, add: (code: string) => unknown, takeBack: () => unknown, clear: () => unknown}} on
 */
export function drawPalette({ area, shape }, spent, on) {
  const key = (/** @type {string} */ code) =>
    h("button", { class: "tiles", "data-key": `add-${code}`, "aria-disabled": String(spent.includes(code)), onclick: () => on.add(code) }, tile(code));
  const codes = Object.keys(vocabulary.tiles).sort((a, b) => vocabulary.tiles[a].order - vocabulary.tiles[b].order);
  const keys = PALETTE_ROWS.flatMap((letters) => codes.filter((code) => letters.includes(code[0])).map(key));
  const takeBack = h("button", { class: "take-back", "data-key": "take-back", "aria-label": label("TakeBack"), onclick: on.takeBack }, "⌫");
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => on.aim({ area: target.value, shape: "tile" });
  const areas = labelled(AREAS).map(([value, words]) => h("option", { value, selected: value === area }, words));
  return h("section", { class: "palette", "aria-label": label("Palette") },
    h("div", { class: "tools" }, h("select", { "aria-label": label("AddTo"), "data-key": "area", onchange }, areas), button("NewHand", on.clear)),
    !["offer", "mine"].includes(area) && chooser("AddAs", labelled(SHAPES), shape, (chosen) => on.aim({ area, shape: chosen })),
    h("div", { class: "keys" }, keys, takeBack));
}
