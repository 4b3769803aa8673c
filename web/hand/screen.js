// The Hand screen. A tap shows at once. Rust then checks the tiles, and after that gives its answer.

import { addressOf, addressWith, addressed } from "web/address.js";
import { drawCounsel, drawScore, tileMarks } from "web/answer.js";
import { Pondering, Refusal, ask, ponder } from "web/ask.js";
import { button, link, problem, textbox } from "web/controls.js";
import { h, holdHeight, reveal, show } from "web/dom.js";
import * as entry from "web/hand/entry.js";
import { drawKeypad } from "web/hand/keypad.js";
import { CONTROLLED, drawGiver, drawLuck, drawWin, drawWinds } from "web/hand/settings.js";
import { drawHand, drawOthers, drawRivals, isConcealed, itemOf } from "web/hand/tiles.js";
import { list } from "web/library/library.js";
import { plain } from "web/message.js";
import { Jobs, announce } from "web/notice.js";
import { tileName } from "web/tiles.js";
import { label } from "web/words.js";

const EXAMPLE = "345m 4568p 5679s EE 9m";
/** @type {import("web/hand/keypad.js").Target} */
const OWN_TILE = { area: "hand", shape: "tile" };

export class HandScreen {
  /** What Rust has accepted, and the edits that it has still to see. */
  accepted = entry.NOTHING;
  /** @type {entry.Edit[]} */
  pending = [];
  /** @type {DraftView | null} */
  view = null;
  /** @type {Card | null} */
  card = null;
  /** @type {Complaint | null} */
  complaint = null;
  /** The entry that was tapped, and the winning tile before that tap. @type {{item: Item, winning: Tile | null} | null} */
  selection = null;
  /** @type {Label | null} */
  look = null;
  target = OWN_TILE;
  typed = "";
  /** Whether the library is empty, so that the course is worth pointing to. */
  isNewcomer = false;
  /** The state that typing last gave. More typing replaces it, so that Undo takes back the whole line. */
  typedLast = entry.NOTHING;

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.root = root;
    this.signal = signal;
    this.jobs = new Jobs(root);
    this.pondering = new Pondering(signal);
  }

  get entered() {
    return this.pending.reduce((entered, edit) => edit(entered), this.accepted);
  }

  /** What a sheet that has sent the person here knows of the win. */
  get given() {
    return Object.fromEntries(["prevailing", "seat", "by"].map((key) => [key, addressed(key) ?? undefined]));
  }

  follow() {
    const line = addressed("line") ?? (addressed("for") && "");
    this.draw();
    if (line === null) this.jobs.add(async () => (this.isNewcomer = (await list()).length === 0));
    this.read(line ?? EXAMPLE, this.given, line === null);
  }

  /** @param {string} line */
  remember(line) {
    // The line now has the winds, but for east.
    if (!this.signal.aborted)
      history.replaceState(entry.earlierOf(this.accepted), "", addressWith({ line, prevailing: null, seat: null }));
  }

  /** A line that cannot be read keeps its text, and has its cause beside it. @param {string} line @param {Draft["settings"]} defaults */
  read(line, defaults, isExample = false) {
    this.typed = line;
    this.pondering.renew();
    this.jobs.add(async () => {
      if (line !== this.typed) return;
      const draft = await ask("line", { line, defaults });
      this.selection = null;
      if (draft instanceof Refusal) return this.refuseLine(line, draft.complaint);
      const isSameTyping = this.root.querySelector(".typed:focus") && this.accepted === this.typedLast;
      const before = isSameTyping ? this.accepted.before : this.view ? this.accepted : entry.restored(history.state);
      const complaint = await this.accept({ draft, isExample, before });
      this.typedLast = this.accepted;
      return complaint ? this.refuseLine(line, complaint) : this.answer();
    });
  }

  /** @param {string} line @param {Complaint} complaint */
  refuseLine(line, { message }) {
    Object.assign(this, { card: null, complaint: { message, about: "line" } });
    this.remember(line);
    this.draw();
  }

  /** @param {entry.Entered} entered @returns {Promise<Complaint | null>} */
  async accept(entered) {
    const view = await ask("draft", { draft: entered.draft });
    if (view instanceof Refusal) return view.complaint;
    Object.assign(this, { view, complaint: null });
    this.accepted = { ...entered, draft: { ...entered.draft, winning: view.winning } };
    if (!entered.isExample) this.remember(view.line);
    return null;
  }

  /** @param {entry.Edit} edit */
  edit(edit, keepsSelection = false) {
    if (!keepsSelection) this.selection = null;
    this.pondering.renew();
    this.pending.push(edit);
    this.draw();
    this.jobs.add(async () => {
      const complaint = await this.accept(edit(this.accepted));
      this.pending.shift();
      this.complaint = complaint;
      if (!complaint) this.typed = this.view?.line ?? "";
      this.draw();
      if (this.pending.length === 0) await this.answer();
    });
  }

  async answer() {
    const { accepted, selection, view, card: before } = this;
    const isAsking = selection && isConcealed(selection.item) && view?.last && !view.is_complete;
    const settings = isAsking ? { ...accepted.draft.settings, why: selection.item.tile } : accepted.draft.settings;
    const card = view?.missing === 0 ? await ask("card", { draft: { ...accepted.draft, settings } }) : null;
    if (card instanceof Refusal) Object.assign(this, { card: null, complaint: card.complaint });
    else this.card = card;
    holdHeight(this.root.querySelector(".counsel .reason"), false);
    this.lookAgain({ ...accepted.draft, settings: { ...settings, effort: "deep" } });
    const verdict = verdictOf(this.card);
    if (verdict && verdict !== verdictOf(before)) announce(verdict);
    const isNews = this.complaint || (verdict && verdict !== verdictOf(before));
    if (isNews && !document.activeElement?.matches("input:not([type])")) reveal(this.root, ".problem, .answers h2");
  }

  /** Shows the quick answer, and then the deep one in its place. @param {Draft} draft */
  async lookAgain(draft) {
    const signal = this.pondering.renew();
    this.look = (this.card?.advice?.options.length ?? 0) > 1 && this.pending.length === 0 ? "Looking" : null;
    this.draw();
    const card = this.look && (await ponder("card", { draft }, signal));
    if (signal.aborted) return;
    holdHeight(this.root.querySelector(".counsel .reason"), Boolean(card));
    if (card && verdictOf(card) !== verdictOf(this.card)) announce(verdictOf(card));
    Object.assign(this, { card: card ?? this.card, look: card && "Looked" }).draw();
  }

  /** @param {import("web/hand/keypad.js").Target} target */
  aim(target) {
    Object.assign(this, { target }).draw();
  }

  /** @param {Tile} tile */
  add(tile) {
    const item = { ...this.target, tile };
    this.target = item.area === "offer" ? OWN_TILE : { ...this.target, shape: "tile" };
    this.edit(entry.add(item));
  }

  /** A tap never takes a tile away. In a complete hand it chooses the winning tile, and in another it asks why not. @param {Item} item */
  tap(item) {
    const last = this.view?.last ?? this.entered.draft.winning;
    const winning = this.selection?.winning ?? last;
    this.selection = this.selection?.item === item ? null : { item, winning };
    if (this.selection && this.view?.is_complete && last && isConcealed(item) && item.tile !== last) {
      this.selection.winning = last;
      return this.edit(entry.winOn(item.tile), true);
    }
    this.draw();
    return this.jobs.add(() => this.answer());
  }

  /** What can be done with the tapped entry, or else what to do next. @param {entry.Entered} entered */
  drawGuidance({ draft, isExample }) {
    const { selection, view } = this;
    if (selection) {
      const { item, winning } = selection;
      // Mending one tile leaves the winning tile as it was before the tap.
      const remove = () => this.edit(entry.remove(item, itemOf(draft, winning) === item ? null : winning));
      const mayThrow = isConcealed(item) && view?.last && this.card?.advice;
      const name = item.shape === "tile" && h("b.tile-name", {}, tileName(item.tile));
      return [name, button("Remove", remove), mayThrow && button("ThrowIt", () => this.edit(entry.discard(item)))];
    }
    if (!view) return h("small", {}, label("Working"));
    if (this.target.shape === "chow") return h("small", {}, label("ChowHint"));
    if (isExample) return h("small", {}, label("ExampleNote"));
    if (view.missing > 0) return h("small", {}, label("MoreTiles", view.missing));
    if (!view.is_full) return h("small", {}, label("AddDrawn"));
    return view.last && h("small", {}, label(view.is_complete ? "TapForWinning" : "TapForWhy"));
  }

  /** The way back to a sheet, with the whole of the win. @param {ScoreView} score @param {Draft} draft */
  drawReturn({ can_win, points, flowers }, { settings }) {
    const sheet = addressed("for");
    if (!sheet || !can_win) return null;
    const giver = new URLSearchParams(sheet).get("from");
    const from = settings.by === "self" ? "self" : giver?.replace("self", "");
    const href = addressWith({ enter: 1, points, flowers, from: from || null, line: addressed("line") }, sheet);
    return h("a.button.primary", { href, "data-key": "UsePoints" }, label("UsePoints", points));
  }

  /** @param {entry.Entered} entered @param {import("web/hand/settings.js").Setter} setter */
  drawEntered(entered, setter) {
    const { draft } = entered;
    const { view, card, complaint } = this;
    const last = this.pending.length === 0 ? view?.last : view?.last && draft.winning;
    const marks = {
      last: itemOf(draft, last),
      advised: itemOf(draft, card?.advice?.advised),
      advice: tileMarks(card?.advice),
      selected: this.selection?.item ?? null,
      isWon: Boolean(view?.is_complete),
      tap: (/** @type {Item} */ item) => this.tap(item),
    };
    const isOffered = draft.items.some(({ area }) => area === "offer");
    const newHand = () => {
      this.target = OWN_TILE;
      this.edit(entry.clear({ by: this.given.by }));
    };
    const hasWin = view?.is_complete || ["by", "flowers"].includes(complaint?.about ?? "");
    return h(
      "section.card.entered",
      {},
      h("div.winds", {}, drawWinds(setter), button("NewHand", newHand)),
      drawRivals(draft, marks, this.target.area, (area) => this.aim({ area, shape: "tile" })),
      drawHand(draft, marks),
      drawOthers(draft, marks),
      h("div.guidance", {}, this.drawGuidance(entered)),
      problem(![...CONTROLLED, "line"].includes(complaint?.about ?? "") && complaint),
      isOffered && drawGiver(setter),
      hasWin && drawWin(setter, isOffered),
    );
  }

  draw() {
    const { entered, view, card, complaint } = this;
    const { draft, isExample } = entered;
    /** @type {import("web/hand/settings.js").Setter} */
    const setter = { settings: draft.settings, complaint, set: (key, value) => this.edit(entry.set(key, value)) };
    const answers = [
      isExample &&
        this.isNewcomer &&
        link("NewHere", addressOf({ screen: "learn", lesson: "tiles" }), { class: "primary" }),
      card?.score && drawScore(card.score, this.drawReturn(card.score, draft)),
      card?.advice && drawCounsel(card.advice, this.look, () => this.draw()),
    ];
    const type = (/** @type {string} */ line) => this.read(line, { by: this.given.by, ...entry.windsOf(draft) });
    const typing = {
      class: "typed",
      autocapitalize: "off",
      spellcheck: "false",
      "aria-invalid": complaint?.about === "line",
    };
    const sheet = addressed("for");
    const extras = h(
      "section.card.extras",
      {},
      textbox("Line", this.typed, type, typing),
      problem(complaint?.about === "line" && complaint),
      drawLuck(setter),
      sheet && link("BackToSheet", addressWith({ line: addressed("line") }, sheet)),
    );
    const keypad = drawKeypad(this.target, isExample ? [] : (view?.spent ?? []), {
      aim: (target) => this.aim(target),
      add: (tile) => this.add(tile),
      undo: () => this.edit(entry.undo),
    });
    // On a phone the keys make way for the answer once they have nothing more to add.
    const isResting = view?.is_full && !isExample && this.target.area === "hand";
    show(
      this.root,
      this.drawEntered(entered, setter),
      h("div.stack.answers", { class: this.pending.length > 0 && "stale" }, answers),
      extras,
      h("div.dock", { class: isResting && "resting" }, keypad),
    );
  }
}

/** @param {Card | null} card */
function verdictOf(card) {
  return plain(card?.score?.verdict ?? card?.advice?.headline ?? []);
}
