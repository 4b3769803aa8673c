// The Sheet screen. The browser holds the names and the entries, and Rust adds them up.

import { ask, causeOf, inTurn } from "./ask.js";
import { button, download } from "./controls.js";
import { h, show, signed } from "./dom.js";
import { drawForm, entryOf, formAsAddress, formInAddress } from "./sheet-entry.js";
import { Slot } from "./store.js";
import { label } from "./words.js";

/**
 * @typedef {{players: string[], entries: import("./sheet-entry.js").Entry[]}} Kept
 * @typedef {{player: number, from_them: number, from_others: number, self: number}} Need
 *
 * @typedef {object} Tallied
 * @property {{seating: import("./sheet-entry.js").Seating | null, words: string, changes: number[]}[]} rows
 * @property {number[]} totals
 * @property {number[]} places
 * @property {number[]} table_points
 * @property {import("./sheet-entry.js").Seating | null} seating
 * @property {Need[][] | null} needs
 * @property {string} csv
 */

/** @param {string[]} players @param {Tallied} tallied */
function drawStandings(players, { totals, places, table_points, seating }) {
  const player = (/** @type {string} */ name, /** @type {number} */ at) => h("li", {},
    h("span", { class: "name" }, name), h("b", {}, signed(totals[at])),
    seating ? h("span", { class: "badge" }, seating.winds[at]) : h("small", {}, label("Place", places[at]), h("br"), `${label("TablePoints")} ${table_points[at]}`));
  return h("section", { class: "card" }, h("h2", {}, seating?.heading ?? label("GameOver")), h("ul", { class: "standings" }, players.map(player)));
}

/** @param {string[]} players @param {Need[][]} needs */
function drawNeeds(players, needs) {
  const rows = needs.flatMap((own, at) => own.map(({ player, from_them, from_others, self }) =>
    h("tr", {}, h("th", { scope: "row" }, players[at]), [players[player], from_them, from_others, self].map((cell) => h("td", {}, cell)))));
  const head = h("tr", {}, h("td"), ["ToPass", "FromThem", "FromOthers", "SelfDrawn"].map((name) => h("th", { scope: "col" }, label(name))));
  return h("section", { class: "card needs" }, h("h2", {}, label("Needs")), h("table", {}, h("thead", {}, head), h("tbody", {}, rows)));
}

class SheetScreen {
  /** @type {Slot<Kept>} */
  slot = new Slot("sheet");
  /** @type {Kept | null} */
  kept = null;
  /** @type {Tallied | null} */
  tallied = null;
  form = formInAddress();
  /** The names as they are being typed. @type {string[] | null} */
  names = null;
  problem = "";

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.root = root;
    this.signal = signal;
    this.queue = inTurn(root);
    this.slot.watch(() => this.queue(() => this.load()), signal);
    this.queue(() => this.load());
  }

  async load() {
    this.kept = this.slot.read();
    try {
      this.tallied = this.kept && await ask("sheet", this.kept);
    } catch (error) {
      this.problem = causeOf(error);
      this.slot.setAside();
      this.kept = this.tallied = null;
    }
    this.draw();
  }

  /** Keeps a sheet if it adds up, and otherwise says why and changes nothing. @param {Kept | null} kept */
  keep(kept) {
    if (this.root.ariaBusy === "true") return;
    this.queue(async () => {
      try {
        const tallied = kept && await ask("sheet", kept);
        if (!this.slot.write(kept)) return await this.load();
        Object.assign(this, { kept, tallied, names: null });
        return this.fill({ kind: "win" });
      } catch (error) {
        this.problem = causeOf(error);
        return this.draw();
      }
    });
  }

  /** @param {import("./sheet-entry.js").Form} form */
  fill(form, redraws = true) {
    Object.assign(this, { form, problem: "" });
    if (!this.signal.aborted) history.replaceState(null, "", `#screen=sheet&${formAsAddress(form)}`);
    if (redraws) this.draw();
  }

  drawNames() {
    const names = (this.names ??= ["", "", "", ""]);
    const field = (/** @type {string} */ wind, /** @type {number} */ at) => {
      const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => (names[at] = target.value);
      return h("label", { class: "field" }, h("small", {}, label(wind)), h("input", { value: names[at], required: true, maxlength: 40, "data-key": wind, oninput }));
    };
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.keep({ players: names.map((name) => name.trim()), entries: this.kept?.entries ?? [] });
    };
    return h("form", { class: "card", onsubmit }, h("h2", {}, label("SheetIntro")), ["E", "S", "W", "N"].map(field),
      this.drawProblem(), h("button", { class: "primary" }, label(this.kept ? "Save" : "Start")));
  }

  drawProblem() {
    return this.problem && h("p", { class: "problem", role: "alert" }, this.problem);
  }

  /** @param {Kept} kept @param {Tallied} tallied */
  drawEntry({ players, entries }, { rows, seating }) {
    const row = this.form.row ?? entries.length;
    const replace = (/** @type {import("./sheet-entry.js").Entry[]} */ ...instead) =>
      this.keep({ players, entries: [...entries.slice(0, row), ...instead, ...entries.slice(row + 1)] });
    const form = drawForm(this.form, players, rows[row]?.seating ?? seating, {
      change: (changes, redraws) => this.fill({ ...this.form, ...changes }, redraws),
      submit: () => {
        const entry = entryOf(this.form);
        if (entry) replace(entry);
      },
      remove: () => replace(),
      cancel: () => this.fill({ kind: "win" }),
    });
    return h("section", { class: "card" }, rows[row] && h("h2", {}, `${label("Correct")}: ${rows[row].words}`), form, this.drawProblem());
  }

  /** The latest row comes first. @param {Kept} kept @param {Tallied} tallied */
  drawRows({ entries }, { rows }) {
    const correct = (/** @type {number} */ row) => {
      this.fill({ ...entries[row], row });
      scrollTo(0, 0);
    };
    const items = rows.map(({ seating, words, changes }, row) => h("li", {},
      h("button", { "data-key": `row-${row}`, title: label("Correct"), onclick: () => correct(row) },
        h("span", { class: "words" }, h("small", {}, seating?.hand), words, h("small", { "aria-hidden": "true" }, "✎")),
        changes.map((change) => h("span", { class: change > 0 ? "gain" : "" }, signed(change))))));
    return rows.length > 0 && h("ol", { class: "card rows" }, items.reverse());
  }

  draw() {
    const { kept, tallied } = this;
    if (!kept || !tallied || this.names) return show(this.root, h("div", { class: "stack narrow" }, this.drawNames()));
    const rename = () => {
      this.names = [...kept.players];
      this.draw();
    };
    const actions = h("div", { class: "row" }, button("SaveSheet", () => download("mahjong-sheet.csv", `\uFEFF${tallied.csv}`)),
      button("Rename", rename), button("NewSheet", () => confirm(label("ConfirmNewSheet")) && this.keep(null)));
    return show(this.root, h("div", { class: "stack narrow" }, drawStandings(kept.players, tallied),
      tallied.needs && drawNeeds(kept.players, tallied.needs), this.drawEntry(kept, tallied), this.drawRows(kept, tallied), actions));
  }
}

/** @param {HTMLElement} root @param {AbortSignal} signal */
export function sheetScreen(root, signal) {
  return new SheetScreen(root, signal);
}
