// The Sheet screen. The library holds an evening's games, each as names and rows, and Rust adds them up.

import { addressOf, addressed } from "web/address.js";
import { Refusal, ask, complaintOf } from "web/ask.js";
import { button, chooser, historyBar, link, problem, textbox } from "web/controls.js";
import { h, reveal, show } from "web/dom.js";
import { download, opener } from "web/files.js";
import { addSheet, namesIn } from "web/library/intake.js";
import { amend, find, save, watch, withIds } from "web/library/library.js";
import { spoken } from "web/message.js";
import { Jobs } from "web/notice.js";
import { randomId } from "web/preferences.js";
import { changeBetween } from "web/sheet/change.js";
import { BLANK, drawForm, entryOf, formInAddress, formOf } from "web/sheet/form.js";
import { drawLeague, drawNeeds, drawRows, drawTotals } from "web/sheet/results.js";
import { WINDS, label } from "web/words.js";

/**
 * @typedef {import("web/library/library.js").Item<"sheet">} Sheet
 * @typedef {import("web/library/library.js").SheetGame} SheetGame
 * @typedef {import("web/sheet/form.js").Form} Form
 * @typedef {(games: SheetGame[]) => SheetGame[] | Complaint} Change
 */

/** How many changes can be taken back. */
const MOST_EARLIER = 200;

/** @param {Change} change */
function withHistory(change) {
  return (/** @type {Sheet["content"]} */ { games, earlier }) => {
    const changed = change(games);
    return "message" in changed ? changed : { games: changed, earlier: [...earlier, games].slice(-MOST_EARLIER) };
  };
}

export class SheetScreen {
  /** @type {Sheet | undefined} */
  item;
  /** @type {SheetAnswer | null} */
  tallied = null;
  /** The game that is shown; by default the last. @type {string | null} */
  gameId = null;
  form = BLANK;
  /** The names as they are being typed, and whether they are for another game. @type {{names: string[], isNew: boolean} | null} */
  naming = null;
  /** @type {Complaint | null} */
  complaint = null;
  /** A question about the form's entry, which the next tap answers. @type {Message | null} */
  doubt = null;
  /** What Undo or Redo has just done, and to which row. @type {{words: string, row: number} | null} */
  news = null;

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.root = root;
    this.signal = signal;
    this.jobs = new Jobs(root);
    watch((id) => id === this.item?.id && this.jobs.add(() => this.load(id)), signal);
  }

  get place() {
    const games = this.item?.content.games ?? [];
    return games.findLastIndex(({ id }) => id === this.gameId || !games.some((game) => game.id === this.gameId));
  }

  follow() {
    Object.assign(this, {
      form: formInAddress(),
      gameId: addressed("game"),
      naming: null,
      complaint: null,
      news: null,
    });
    const entry = addressed("enter") && entryOf(this.form);
    this.jobs.add(async () => {
      await this.load(addressed("id"));
      if (!addressed("enter") || !this.tallied) return;
      // This takes the request out of the address first, so that a reload never enters the row again.
      this.fill(this.form);
      if (entry) await this.keep(...this.entering([entry]));
    });
  }

  /** @param {string | null} id */
  async load(id) {
    const item = await find("sheet", id);
    const tallied = item ? await ask("sheet", item.content) : null;
    if (tallied instanceof Refusal) Object.assign(this, { item, tallied: null, complaint: tallied.complaint });
    else Object.assign(this, { item, tallied: item?.content.games.length ? tallied : null });
    this.draw();
  }

  /** @param {Form} form */
  fill(form) {
    Object.assign(this, { form, complaint: null, doubt: null, news: null });
    const address = addressOf({ screen: "sheet", id: this.item?.id, game: this.gameId, ...form });
    if (!this.signal.aborted) history.replaceState(null, "", address);
    this.draw();
  }

  /** @param {Complaint} complaint */
  refuse(complaint) {
    Object.assign(this, { complaint }).draw();
    reveal(this.root, ".problem");
  }

  /** @param {Sheet} item @param {SheetAnswer} tallied */
  showKept(item, tallied) {
    Object.assign(this, { item, tallied, naming: null }).fill(BLANK);
    reveal(this.root, ".totals");
  }

  /** Begins another evening. @param {SheetGame[]} games */
  async begin(games) {
    const tallied = await ask("sheet", { games });
    if (tallied instanceof Refusal) return this.refuse(tallied.complaint);
    return this.showKept(await addSheet(games), tallied);
  }

  /**
   * Keeps a change if it adds up. If another tab has changed the sheet first, the change is made to that version.
   * @param {(content: Sheet["content"]) => Sheet["content"] | Complaint} change
   * @param {(tallied: Tallied) => Message | null} [doubtOf]
   */
  async keep(change, doubtOf) {
    for (let { item } = this; item; item = this.item = await find("sheet", item.id)) {
      const content = change(item.content);
      if ("message" in content) return this.refuse(content);
      const tallied = await ask("sheet", content);
      if (tallied instanceof Refusal) return this.refuse(tallied.complaint);
      this.doubt = this.doubt ? null : (doubtOf?.(tallied.evening.games[this.place]) ?? null);
      if (this.doubt) return this.draw();
      const saved = await save(item, content);
      if (saved) return this.showKept(saved, tallied);
    }
  }

  /** The same, so that Undo can take it back. @param {Change} change */
  edit(change) {
    this.jobs.addIfIdle(() => this.keep(withHistory(change)));
  }

  /** @param {Entry[]} entries */
  enter(entries) {
    const entering = this.entering(entries);
    this.jobs.addIfIdle(() => this.keep(...entering));
  }

  /**
   * What puts rows where the form says, wherever that place has moved to.
   * @param {Entry[]} entries
   * @returns {Parameters<SheetScreen["keep"]>}
   */
  entering(entries) {
    const [{ row, before }, { place }] = [this.form, this];
    let at = 0;
    const change = (/** @type {SheetGame[]} */ games) => {
      const game = games[place];
      at = row || before ? (game?.entries.findIndex(({ id }) => id === (row ?? before)) ?? -1) : game?.entries.length;
      if (!(at >= 0)) return complaintOf(label("RowIsGone"));
      const rows = entries.map((entry) => ({ ...entry, id: row ?? randomId() }));
      return games.with(place, { ...game, entries: game.entries.toSpliced(at, row ? 1 : 0, ...rows) });
    };
    return [withHistory(change), ({ rows }) => (entries.length > 0 ? rows[at].doubt : null)];
  }

  /** Undoes or redoes one change, says which, and shows its game and row. @param {"earlier" | "later"} toward */
  travel(toward) {
    const [away, isUndo] = [toward === "earlier" ? "later" : "earlier", toward === "earlier"];
    this.jobs.addIfIdle(async () => {
      /** @type {SheetGame[]} */
      let left = [];
      await this.keep((content) => {
        const [games, ...others] = (content[toward] ?? []).toReversed();
        left = content.games;
        const behind = content[/** @type {typeof toward} */ (away)] ?? [];
        return games ? { ...content, games, [toward]: others.reverse(), [away]: [...behind, left] } : content;
      });
      const [{ item, tallied }, former] = [this, await ask("sheet", { games: left })];
      if (!item || !tallied || former instanceof Refusal) return;
      const [now, then] = [
        { ...item.content, ...tallied },
        { games: left, ...former },
      ];
      const { game, row, words } = isUndo ? changeBetween(now, then) : changeBetween(then, now);
      if (game < 0) return;
      Object.assign(this, { gameId: now.games[game]?.id ?? null }).fill(BLANK);
      const isThere = now.games[game]?.entries.length >= left[game]?.entries.length;
      Object.assign(this, {
        news: { words: label(isUndo ? "Undid" : "Redid", words), row: isThere ? row : -1 },
      }).draw();
      reveal(this.root, isThere && row >= 0 ? ".touched" : ".totals");
    });
  }

  /** @param {{names: string[], isNew: boolean}} naming */
  keepNames({ names, isNew }) {
    const [players, { place, item }] = [/** @type {Kept["players"]} */ (names.map((name) => name.trim())), this];
    const game = withIds({ players, entries: [] });
    if (!item || !this.tallied) return this.jobs.addIfIdle(() => this.begin([game]));
    if (isNew) this.gameId = game.id;
    this.edit((games) => (isNew ? [...games, game] : games.with(place, { ...games[place], players })));
    // A name that the person has not chosen follows the players.
    return this.jobs.add(async () => {
      const name = namesIn(this.item?.content.games ?? []).join(", ");
      if (item.name !== namesIn(item.content.games).join(", ") || name === item.name) return;
      await amend(item.id, { name });
      this.item = await find("sheet", item.id);
    });
  }

  csvOpener() {
    return opener("OpenSheet", ([{ text }]) =>
      this.jobs.add(async () => {
        const games = await ask("csv", { text });
        return games instanceof Refusal ? this.refuse(games.complaint) : this.begin(games.map(withIds));
      }),
    );
  }

  drawNames() {
    const { item, tallied } = this;
    const naming = (this.naming ??= { names: ["", "", "", ""], isNew: true });
    const attributes = { required: true, maxlength: 40, list: "names" };
    const fields = WINDS.map((wind, at) =>
      textbox(wind, naming.names[at], (name) => (naming.names[at] = name), attributes),
    );
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.keepNames(naming);
    };
    const cancel = () => Object.assign(this, { naming: null, complaint: null }).draw();
    return h(
      "form.card",
      { onsubmit },
      h("h2", {}, label("SheetIntro")),
      fields,
      h(
        "datalist",
        { id: "names" },
        namesIn(item?.content.games ?? []).map((value) => h("option", { value })),
      ),
      problem(this.complaint),
      button(naming.isNew ? "Start" : "Save", () => {}, { type: "submit", class: "primary", "data-home": true }),
      tallied ? button("Cancel", cancel) : this.csvOpener(),
      addressed("back") && link("Cancel", addressOf({ screen: "sheet", id: addressed("back") })),
      item && !tallied && button("Download", () => download(item, "json", JSON.stringify(item.content))),
    );
  }

  /** @param {SheetGame} game @param {Tallied} tallied */
  drawEntry({ players, entries }, { rows, seating }) {
    const { form, complaint, doubt } = this;
    const chosen = rows[entries.findIndex(({ id }) => id === (form.row ?? form.before))];
    const fields = drawForm(
      form,
      { players, seating: chosen?.seating ?? seating, complaint, doubt },
      {
        change: (changes) => this.fill({ ...this.form, ...changes }),
        submit: () => {
          const entry = entryOf(this.form);
          if (entry) this.enter([entry]);
        },
      },
    );
    const actions =
      (form.row || form.before) &&
      h(
        "div.row",
        {},
        form.row && button("InsertBefore", () => this.fill({ ...BLANK, before: form.row })),
        button("Cancel", () => this.fill(BLANK)),
      );
    const heading = chosen && h("h2", {}, label(form.row ? "Correct" : "InsertBefore"), " · ", spoken(chosen.words));
    return h("section.card.form", {}, heading, fields, actions);
  }

  /** @param {Sheet} item @param {SheetAnswer} answer */
  drawEvening(item, { evening, csv }) {
    const { games, earlier, later = [] } = item.content;
    const [game, tallied] = [games[this.place], evening.games[this.place]];
    const name = (/** @type {boolean} */ isNew) =>
      Object.assign(this, { naming: { names: [...game.players], isNew }, complaint: null }).draw();
    const correct = (/** @type {import("web/library/library.js").Row} */ row) => {
      this.fill(formOf(row));
      reveal(this.root, ".form");
    };
    const showGame = (/** @type {string} */ gameId) => Object.assign(this, { gameId }).fill(BLANK);
    return [
      historyBar(
        {
          undo: earlier.length > 0 && (() => this.travel("earlier")),
          redo: later.length > 0 && (() => this.travel("later")),
        },
        this.news?.words ?? null,
        this.form.row && button("RemoveRow", () => this.enter([])),
      ),
      games.length > 1 &&
        chooser(
          "Games",
          games.map(({ id }, at) => [id, label("GameNumber", at + 1)]),
          game.id,
          showGame,
        ),
      drawTotals(game.players, tallied),
      drawNeeds(game.players, tallied.needs),
      this.drawEntry(game, tallied),
      button("NextGame", () => name(true), { class: !tallied.seating && "primary", "data-home": true }),
      games.length > 1 && drawLeague(evening),
      drawRows(game.players, game.entries, tallied.rows, correct, this.news?.row),
      h(
        "div.row",
        {},
        button("SaveSheet", () => download(item, "csv", `\uFEFF${csv}`)),
        this.csvOpener(),
        button("Rename", () => name(false)),
        link("NewSheet", addressOf({ screen: "sheet", id: "new", back: item.id })),
      ),
    ];
  }

  draw() {
    const { item, tallied, naming } = this;
    show(
      this.root,
      h("div.stack.narrow", {}, item && tallied && !naming ? this.drawEvening(item, tallied) : this.drawNames()),
    );
  }
}
