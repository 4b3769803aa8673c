// The settings of a hand that are no tiles. Each is followed by any refusal that is about it.

import { checkbox, fold, labelled, labelledChooser, menu, problem, textbox } from "web/controls.js";
import { WINDS, label } from "web/words.js";

/**
 * @typedef {object} Setter
 * @property {Draft["settings"]} settings
 * @property {(key: string, value: string | undefined) => unknown} set
 * @property {Complaint | null} complaint
 */

/** The settings that have a control of their own. */
export const CONTROLLED = ["by", "flowers", "wall", "last_tile", "last_of_wall", "replacement"];

/** @param {Setter} setter @param {string} key */
function refusalOf({ complaint }, key) {
  return problem(complaint?.about === key && complaint);
}

/** @param {Setter} setter */
export function drawWinds({ settings, set }) {
  const winds = (/** @type {Label} */ name, /** @type {Label} */ wording, /** @type {string} */ key) =>
    menu(
      name,
      WINDS.map((wind) => [wind, label(wording, label(wind))]),
      settings[key] ?? "E",
      (wind) => set(key, wind),
    );
  return [winds("RoundWind", "Round", "prevailing"), winds("SeatWind", "SeatOf", "seat")];
}

/** How the hand was won, and its flowers. @param {Setter} setter @param {boolean} isOffered */
export function drawWin(setter, isOffered) {
  const { settings, set } = setter;
  const ways = labelled({ discard: "OnADiscard", self: "SelfDrawn", rob: "Robbed" });
  const possible = ways.filter(([way]) => way !== "self" || !isOffered || settings.by === way);
  const counts = Array.from(
    { length: 9 },
    (_, count) => /** @type {[string, string]} */ ([String(count), String(count)]),
  );
  return [
    labelledChooser("WonBy", possible, /** @type {"discard"} */ (settings.by ?? "discard"), (way) => set("by", way)),
    refusalOf(setter, "by"),
    labelledChooser("Flowers", counts, settings.flowers, (count) => set("flowers", count)),
    refusalOf(setter, "flowers"),
  ];
}

/** @param {Setter} setter */
export function drawGiver({ settings, set }) {
  const sides = labelled({ left: "AreaLeft", across: "AreaAcross", right: "AreaRight" });
  return labelledChooser("OfferFrom", sides, /** @type {"left"} */ (settings.from ?? "left"), (side) =>
    set("from", side),
  );
}

/** @param {Setter} setter */
export function drawLuck(setter) {
  const { settings, set, complaint } = setter;
  const luck = (/** @type {Label} */ name, /** @type {string} */ key, /** @type {string} */ value) => [
    checkbox(name, settings[key] !== undefined, (isChecked) => set(key, isChecked ? value : undefined)),
    refusalOf(setter, key),
  ];
  const drawn = fold(
    "Luck",
    luck("LastTile", "last_tile", "1"),
    luck("LastOfWall", "last_of_wall", "1"),
    luck("AfterKong", "replacement", "kong"),
    textbox("Wall", settings.wall, (text) => set("wall", text.trim() || undefined), {
      inputmode: "numeric",
      maxlength: 3,
    }),
    refusalOf(setter, "wall"),
  );
  if (CONTROLLED.slice(2).includes(complaint?.about ?? "")) drawn.attributes[".open"] = true;
  return drawn;
}
