// The form for one row of a sheet. The address holds it, so that it survives a reload and a visit to the Hand screen.

import { addressOf, addressWith, addressed } from "web/address.js";
import { button, chooser, labelled, labelledChooser, link, problem, textbox } from "web/controls.js";
import { h } from "web/dom.js";
import { spoken } from "web/message.js";
import { label } from "web/words.js";

/**
 * @typedef {object} Form
 * @property {keyof typeof KINDS} kind
 * @property {number} [player]
 * @property {number | "self"} [from]
 * @property {string} [points] As they are typed.
 * @property {number} [flowers]
 * @property {string} [line] The winning hand, as far as it has been entered on the Hand screen.
 * @property {string} [row] The id of the row that it corrects.
 * @property {string} [before] The id of the row that it goes before.
 */

const KINDS = /** @type {const} */ ({
  win: "EntryWin",
  draw: "EntryDraw",
  short: "EntryShort",
  false: "EntryFalse",
  penalty: "EntryPenalty",
  deduct: "EntryDeduct",
  end: "EntryEnd",
});

/** The kinds that have an amount. @type {Record<string, Label | undefined>} */
const AMOUNTS = { win: "Points", penalty: "PenaltyPoints", deduct: "Deducted" };

/** @type {Form} */
export const BLANK = { kind: "win" };

/** @returns {Form} */
export function formInAddress() {
  const text = (/** @type {string} */ name) => addressed(name) ?? undefined;
  const below = (/** @type {string} */ name, /** @type {number} */ limit) =>
    [...Array(limit).keys()].find((number) => String(number) === text(name));
  const kind = labelled(KINDS).find(([known]) => known === text("kind"))?.[0] ?? "win";
  const from = text("from") === "self" ? "self" : below("from", 4);
  return {
    kind,
    player: below("player", 4),
    from,
    points: text("points"),
    flowers: below("flowers", 9),
    line: text("line"),
    row: text("row"),
    before: text("before"),
  };
}

/** @param {import("web/library/library.js").Row} row @returns {Form} */
export function formOf(row) {
  const given = /** @type {Partial<Extract<Entry, {kind: "win"}>>} */ (row);
  const from = row.kind === "win" ? (row.from ?? "self") : undefined;
  const kind = row.kind === "total" || row.kind === "result" ? "win" : row.kind;
  const points = row.kind === "deduct" ? row.hundredths / 100 : given.points;
  return { kind, player: given.player, from, points: points?.toString(), flowers: given.flowers, row: row.id };
}

/** The entry that a form gives, once it has all that its kind needs. @param {Form} form @returns {Entry | null} */
export function entryOf({ kind, player, from, points: typed = "", flowers = 0 }) {
  // Rust refuses what is no whole number as it refuses any other that is out of range.
  const digits = typed.normalize("NFKC").trim();
  const points = /^\d{1,6}$/.test(digits) ? Number(digits) : -1;
  if (kind === "draw" || kind === "end") return { kind };
  if (player === undefined) return null;
  if (kind === "deduct") {
    const isNumber = /^\d{1,2}([.,]\d{1,2})?$/.test(digits);
    return { kind, player, hundredths: isNumber ? Math.round(100 * Number(digits.replace(",", "."))) : 65535 };
  }
  if (kind === "penalty") return { kind, player, points };
  if (kind !== "win") return { kind, player };
  return from === undefined ? null : { kind, player, from: from === "self" ? null : from, points, flowers };
}

/** A link to the Hand screen, with the winner's winds and the way back. @param {Form} form @param {Seating | null} seating */
function scoringLink({ player = 0, from, line }, seating) {
  const by = from === "self" ? "self" : "discard";
  const win = seating && { prevailing: seating.prevailing, seat: seating.winds[player], by };
  return win && link("ScoreIt", addressOf({ screen: "hand", ...win, line, for: addressWith({ line: null }).slice(1) }));
}

/**
 * @param {Form} form
 * @param {{players: string[], seating: Seating | null, complaint: Complaint | null, doubt: Message | null}} sheet
 * @param {{change: (changes: Partial<Form>) => unknown, submit: () => unknown}} on
 */
export function drawForm(form, { players, seating, complaint, doubt }, on) {
  const { kind, player, from, points, flowers, row } = form;
  /** @type {[number, string][]} */
  const everybody = players.map((name, place) => [place, name]);
  /** @type {[number | "self", string][]} */
  const givers = [...everybody.filter(([place]) => place !== player), ["self", label("SelfDrawn")]];
  // The tiles outlast a change of winner or giver, and the winds and the way of winning do not.
  const line = form.line?.split(";")[0].trim();
  const choose = (/** @type {number} */ chosen) =>
    on.change({ player: chosen, from: from === chosen ? undefined : from, line });
  const type = (/** @type {string} */ typed) => on.change({ points: typed, flowers: undefined });
  const [unit, inputmode] = [AMOUNTS[kind], kind === "deduct" ? "decimal" : "numeric"];
  const amount = unit && textbox(unit, points, type, { inputmode, maxlength: 6 });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    on.submit();
  };
  const isChosen = entryOf(form) !== null;
  const submit = button(doubt ? "AddAnyway" : row ? "Save" : "Add", () => {}, {
    type: "submit",
    class: "primary",
    "data-key": "submit",
  });
  return h(
    "form.stack.entry",
    { onsubmit },
    chooser("What", labelled(KINDS), kind, (chosen) => on.change({ kind: chosen })),
    kind !== "draw" && kind !== "end" && labelledChooser(kind === "win" ? "WhoWon" : "Who", everybody, player, choose),
    kind === "win" &&
      player !== undefined &&
      labelledChooser("WhoThrew", givers, from, (chosen) => on.change({ from: chosen, line })),
    isChosen && amount && h("div.row", {}, amount, kind === "win" && scoringLink(form, seating)),
    kind === "win" && Boolean(flowers) && h("small", {}, label("OfWhichFlowers", Number(flowers))),
    doubt && h("p.problem.doubt", { role: "alert" }, spoken(doubt)),
    problem(complaint),
    isChosen && submit,
  );
}
