// The settings of a hand that are no tiles.

import { checkbox, fold, labelledChooser } from "./controls.js";
import { h } from "./dom.js";
import { label } from "./words.js";

/** @typedef {(key: string, value: string | null) => unknown} Setter */

/** How the hand was won. @param {Record<string, string>} settings @param {Setter} set */
export function drawWayToWin(settings, set) {
  /** @type {[string, string][]} */
  const ways = [["discard", label("OnADiscard")], ["self", label("SelfDrawn")], ["rob", label("Robbed")]];
  return labelledChooser("WonBy", ways, settings.by ?? "discard", (way) => set("by", way));
}

/** @param {import("./hand-input.js").Draft} draft @param {Setter} set */
export function drawGiver({ areas, settings }, set) {
  /** @type {[string, string][]} */
  const sides = [["left", label("AreaLeft")], ["across", label("AreaAcross")], ["right", label("AreaRight")]];
  return areas.offer.length > 0 && labelledChooser("OfferFrom", sides, settings.from ?? "left", (side) => set("from", side));
}

/** @param {Record<string, string>} settings @param {Setter} set */
export function drawSettings(settings, set) {
  /** @type {[string, string][]} */
  const winds = ["E", "S", "W", "N"].map((wind) => [wind, label(wind)]);
  const wind = (/** @type {string} */ name, /** @type {string} */ key) =>
    labelledChooser(name, winds, settings[key] ?? "E", (chosen) => set(key, chosen));
  const count = (/** @type {string} */ name, /** @type {string} */ key) => {
    const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => set(key, target.value || null);
    return h("label", { class: "field" }, h("small", {}, label(name)),
      h("input", { type: "number", inputmode: "numeric", min: 0, value: settings[key], "data-key": key, onchange }));
  };
  const luck = (/** @type {string} */ name, /** @type {string} */ key, /** @type {string} */ value) =>
    checkbox(name, key in settings, (isChecked) => set(key, isChecked ? value : null));
  return fold("Table", wind("RoundWind", "prevailing"), wind("SeatWind", "seat"),
    h("div", { class: "row" }, count("Flowers", "flowers"), count("Wall", "wall")),
    luck("LastTile", "last_tile", "1"), luck("LastOfWall", "last_of_wall", "1"), luck("AfterKong", "replacement", "kong"));
}
