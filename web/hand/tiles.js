// The tiles that have been entered.

import { labelled } from "web/controls.js";
import { h } from "web/dom.js";
import { marksOf } from "web/routes.js";
import { facesOf, group, tile, tileName } from "web/tiles.js";
import { label, tileWords, vocabulary } from "web/words.js";

/** @type {Record<Item["area"], Label>} */
export const AREAS = {
  hand: "AreaHand",
  offer: "AreaOffer",
  left: "AreaLeft",
  across: "AreaAcross",
  right: "AreaRight",
  mine: "AreaMine",
  seen: "AreaSeen",
};

/** @type {Item["area"][]} */
const RIVALS = ["left", "across", "right"];

/** The places of a full hand, of which a meld takes three. */
const PLACES = 14;
/** The kinds before the flowers, in table order. */
export const PLAYING_KINDS = 34;

/** @param {Item} item */
function orderOf(item) {
  return vocabulary.tiles.findIndex(({ code }) => code === item.tile);
}

/** @param {Item} item */
export function isConcealed(item) {
  return item.area === "hand" && item.shape === "tile" && orderOf(item) < PLAYING_KINDS;
}

/** The entry that stands for a hand's winning or drawn tile. @param {Draft} draft @param {Tile | null | undefined} code */
export function itemOf({ items }, code) {
  return items.findLast((item) => isConcealed(item) && item.tile === code);
}

/**
 * @typedef {object} Marks
 * @property {Item} [last]
 * @property {Item} [advised]
 * @property {Parameters<typeof marksOf>[1]} advice
 * @property {Item | null} selected
 * @property {boolean} isWon Whether the last tile is the winning one.
 * @property {(item: Item) => unknown} tap
 */

/** @param {Item} item @param {Draft} draft @param {Marks} marks */
function itemButton(item, draft, { last, advised, selected, isWon, tap }, mark = "") {
  const { shape, tile: code } = item;
  const copies = { tile: 1, claimed: 1, chow: 3, pung: 3, kong: 4, ckong: 4, face_down: 0 }[shape];
  const tiles = shape === "chow" ? (tileWords.get(code)?.chow ?? []) : Array(copies).fill(code);
  const names = shape === "face_down" ? [label("ShapeCkong")] : tiles.map(tileName);
  if (shape === "claimed") names.push(label("ShapeClaimed"));
  const isWinning = isWon && item === last;
  const attributes = {
    class: [
      item === last && "drawn",
      isWinning && "winning",
      item === advised && "advised",
      mark,
      shape === "claimed" && "claimed",
    ]
      .filter(Boolean)
      .join(" "),
    "data-key": `item-${draft.items.indexOf(item)}`,
    "aria-label": [...names, ...(isWinning ? [label("WinningTile")] : [])].join(", "),
    "aria-pressed": item === selected,
    onclick: () => tap(item),
  };
  return h(
    "button.tiles",
    attributes,
    copies === 1 ? tile(code) : group(facesOf({ tiles, is_concealed: shape === "ckong" || shape === "face_down" })),
  );
}

/** The concealed tiles in order, with the last one apart, and then the melds and flowers. @param {Draft} draft @param {Marks} marks */
export function drawHand(draft, marks) {
  const own = draft.items.filter(({ area }) => area === "hand");
  const rank = (/** @type {Item} */ item) => (item === marks.last ? PLAYING_KINDS : orderOf(item));
  const concealed = own.filter(isConcealed).sort((a, b) => rank(a) - rank(b));
  const taken = concealed.length + 3 * own.filter(({ shape }) => shape !== "tile").length;
  const classes = marksOf(
    concealed.map((item) => item.tile),
    marks.advice,
  );
  const blanks = Array.from({ length: PLACES - taken }, () => h("span.blank"));
  return h(
    "div.rack",
    { role: "group", "aria-label": label("YourTiles") },
    h(
      "div.concealed",
      {},
      concealed.map((item, at) => itemButton(item, draft, marks, classes[at])),
      blanks,
    ),
    h(
      "div.melds",
      {},
      own.filter((item) => !isConcealed(item)).map((item) => itemButton(item, draft, marks)),
    ),
  );
}

/** @param {Item["area"]} area @param {Draft} draft @param {Marks} marks */
function buttonsOf(area, draft, marks) {
  return draft.items.filter((item) => item.area === area).map((item) => itemButton(item, draft, marks));
}

/**
 * The three rivals, as they sit. A tap on one's name sends the next tiles to it, and another sends them back to the hand.
 * @param {Draft} draft
 * @param {Marks} marks
 * @param {Item["area"]} aimed
 * @param {(area: Item["area"]) => unknown} aim
 */
export function drawRivals(draft, marks, aimed, aim) {
  const rival = (/** @type {Item["area"]} */ area) => {
    const [words, onclick] = [label(AREAS[area]), () => aim(area === aimed ? "hand" : area)];
    const name = h("button.seat", { "data-key": `seat-${area}`, "aria-pressed": area === aimed, onclick }, words);
    return h("div.area", { "data-key": area, role: "group", "aria-label": words }, name, buttonsOf(area, draft, marks));
  };
  return h("div.rivals", {}, RIVALS.map(rival));
}

/** What the rest of the table shows. @param {Draft} draft @param {Marks} marks */
export function drawOthers(draft, marks) {
  const others = labelled(AREAS).filter(([area]) => area !== "hand" && !RIVALS.includes(area));
  return others.map(([area, words]) => {
    const [buttons, attributes] = [buttonsOf(area, draft, marks), { "data-key": area, role: "group" }];
    return buttons.length > 0 && h("div.area", { ...attributes, "aria-label": words }, h("small", {}, words), buttons);
  });
}
