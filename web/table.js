// Draws a table, for the review and for the game.

import { h, signed } from "./dom.js";
import { group, tile } from "./tiles.js";
import { label } from "./words.js";

/**
 * @typedef {object} Place
 * @property {string} side
 * @property {string} [name]
 * @property {string} wind
 * @property {number} total
 * @property {string[][]} melds
 * @property {string[]} flowers
 * @property {string[]} discards
 * @property {number[]} claimed
 *
 * @typedef {object} Scene
 * @property {string} heading
 * @property {string} wall
 * @property {Place[]} places The viewer's own, then right, across and left.
 * @property {string[]} tiles
 * @property {string | null} drawn
 * @property {{tile: string, words: string} | null} offer
 * @property {number} mover
 */

/** @param {Scene} scene @param {number} index */
function placeAt(scene, index) {
  const { side, name, wind, total, melds, flowers, discards, claimed } = scene.places[index];
  const discard = (/** @type {string} */ code, /** @type {number} */ at) => {
    if (claimed.includes(at)) return tile(code, "claimed", label("Claimed"));
    return tile(code, at === discards.length - 1 ? "latest" : "");
  };
  return h("section", { class: `place place-${index}${scene.mover === index ? " on-turn" : ""}`, "aria-label": side },
    h("header", {}, h("b", {}, side), name && h("span", { class: "name" }, name), h("span", { class: "wind" }, wind),
      h("span", { class: "total" }, signed(total))),
    h("div", { class: "melds" }, index > 0 && melds.map(group), flowers.length > 0 && h("span", { class: "flowers" }, group(flowers))),
    h("div", { class: "discards" }, discards.map(discard)));
}

/** The four places. @param {Scene} scene */
export function drawTable(scene) {
  const centre = h("p", { class: "centre" }, h("b", {}, scene.heading), h("span", {}, scene.wall));
  return h("div", { class: "felt", role: "group", "aria-label": label("TheTable") },
    h("div", { class: "places" }, centre, [3, 2, 1, 0].map((index) => placeAt(scene, index))));
}

/** The tile that may be claimed, large and by its name. @param {Scene} scene */
export function drawOffer({ offer }) {
  return offer && h("p", { class: "offer" }, tile(offer.tile, "large"), h("b", {}, offer.words));
}

/**
 * The viewer's own tiles.
 * @param {Scene} scene
 * @param {(code: string, isDrawn: boolean, place: number) => Element} draw Draws one concealed tile.
 */
export function drawRack(scene, draw) {
  const held = scene.tiles.map((code, place) => draw(code, false, place));
  const drawn = scene.drawn && draw(scene.drawn, true, held.length);
  if (drawn) drawn.classList.add("drawn");
  return h("div", { class: "rack", role: "group", "aria-label": label("YourTiles") },
    h("div", { class: "concealed" }, held, drawn), h("div", { class: "melds" }, scene.places[0].melds.map(group)));
}
