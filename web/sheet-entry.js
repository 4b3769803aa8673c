// The form for one row of a sheet. The address holds it, so that it survives a visit to the Hand screen.

import { addressed } from "./address.js";
import { button, chooser, labelledChooser } from "./controls.js";
import { h } from "./dom.js";
import { label } from "./words.js";

/**
 * @typedef {{kind: string, player?: number, from?: number | null, points?: number}} Entry
 * @typedef {Entry & {row?: number}} Form With the row that it corrects.
 * @typedef {{hand: number, heading: string, winds: string[], lines: string[]}} Seating
 */

const KINDS = { win: "EntryWin", draw: "EntryDraw", short: "EntryShort", false: "EntryFalse", penalty: "EntryPenalty" };

/** @returns {Form} */
export function formInAddress() {
  const number = (/** @type {string} */ name) => (/^-?\d+$/.test(addressed(name) ?? "") ? Number(addressed(name)) : undefined);
  const kind = addressed("kind") ?? "";
  const from = addressed("from") === "self" ? null : number("from");
  return { kind: Object.hasOwn(KINDS, kind) ? kind : "win", player: number("player"), from, points: number("points"), row: number("row") };
}

/** @param {Form} form */
export function formAsAddress(form) {
  const given = Object.entries(form).filter(([, value]) => value !== undefined);
  return String(new URLSearchParams(given.map(([name, value]) => [name, String(value ?? "self")])));
}

/** The entry that a form gives, once it has all that its kind needs. @param {Form} form @returns {Entry | null} */
export function entryOf({ kind, player, from, points }) {
  const entry = { draw: { kind }, win: { kind, player, from, points }, penalty: { kind, player, points } }[kind] ?? { kind, player };
  return Object.values(entry).includes(undefined) ? null : entry;
}

/** A link to the Hand screen, with the winner's winds. @param {Form} form @param {Seating | null} seating */
function scoringLink(form, seating) {
  if (!seating || form.player === undefined || form.from === undefined) return null;
  const table = `${seating.lines[form.player]} by=${form.from === null ? "self" : "discard"}`;
  const address = new URLSearchParams({ screen: "hand", line: table, table, entry: formAsAddress({ ...form, points: undefined }) });
  return h("a", { class: "button", href: `#${address}` }, label("ScoreIt"));
}

/**
 * @param {Form} form
 * @param {string[]} players
 * @param {Seating | null} seating
 * @param {{change: (changes: Partial<Form>, redraws?: boolean) => unknown, submit: () => unknown, remove: () => unknown, cancel: () => unknown}} on
 */
export function drawForm(form, players, seating, on) {
  const { kind, player, from, points, row } = form;
  /** @type {[number | undefined, string][]} */
  const everybody = players.map((name, place) => [place, name]);
  /** @type {[number | null | undefined, string][]} */
  const givers = [...everybody.filter(([place]) => place !== player), [null, label("SelfDrawn")]];
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => on.change({ points: target.value ? Number(target.value) : undefined }, false);
  const amount = h("label", { class: "field" }, h("small", {}, label(kind === "win" ? "Points" : "PenaltyPoints")),
    h("input", { type: "number", inputmode: "numeric", min: 0, required: true, value: points, "data-key": "points", oninput }));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    on.submit();
  };
  const isChosen = kind === "draw" || (player !== undefined && (kind !== "win" || from !== undefined));

  return h("form", { class: "stack entry", onsubmit },
    chooser("What", Object.entries(KINDS).map(([value, name]) => [value, label(name)]), kind, (chosen) => on.change({ kind: chosen })),
    kind !== "draw" && labelledChooser(kind === "win" ? "WhoWon" : "Who", everybody, player, (chosen) => on.change({ player: chosen, from: from === chosen ? undefined : from })),
    kind === "win" && player !== undefined && labelledChooser("WhoThrew", givers, from, (chosen) => on.change({ from: chosen })),
    isChosen && ["win", "penalty"].includes(kind) && h("div", { class: "row" }, amount, kind === "win" && scoringLink(form, seating)),
    h("div", { class: "row" }, isChosen && h("button", { class: "primary", "data-key": "submit" }, label(row === undefined ? "Add" : "Save")),
      row !== undefined && [button("Remove", on.remove), button("Cancel", on.cancel)]));
}
