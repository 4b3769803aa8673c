// The Play screen. The library holds the game as its saved text, Rust moves it on, and the table shows each event in turn.

import { addressOf, addressed } from "web/address.js";
import { drawCounsel, tileMarks } from "web/answer.js";
import { Pondering, Refusal, ask, ponder, unlessRefused } from "web/ask.js";
import { button, checkbox, fold, link, problem } from "web/controls.js";
import { h, holdHeight, reveal, show } from "web/dom.js";
import { download } from "web/files.js";
import { addGame } from "web/library/intake.js";
import { find, save, watch } from "web/library/library.js";
import { plain, spoken } from "web/message.js";
import { Jobs, announce, mention } from "web/notice.js";
import { drawCostliest, drawPlace, endOnTable } from "web/play/ending.js";
import { drawCalls, drawLesson, drawNews, drawStand } from "web/play/panel.js";
import { sound, soundSwitch } from "web/play/sound.js";
import { EVERY_HAND, drawStart, terms } from "web/play/start.js";
import { preferences, randomId } from "web/preferences.js";
import { checkedReview } from "web/review/checks.js";
import { drawClosing, drawResult } from "web/table/closing.js";
import { table } from "web/table/table.js";
import { label } from "web/words.js";

/** @typedef {import("web/library/library.js").Item<"game">} Game */

export const USUAL_PACE = 600;

function pace() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : (preferences.pace ?? USUAL_PACE);
}

export class PlayScreen {
  /** @type {Game | undefined} */
  item;
  /** @type {GameView | null} */
  view = null;
  /** The place of the event that the table shows, until it has caught up. @type {number | null} */
  showing = null;
  /** @type {import("web/table/layout.js").Piece | null} */
  lifted = null;
  /** @type {Counsel | null | undefined} */
  hint;
  /** How far the hint's second look has come. @type {Label | null} */
  look = null;
  /** @type {Message | null | undefined} */
  remark;
  /** The review of a game that is over. @type {Chapter | null | undefined} */
  chapter;
  /** What Undo has just taken back. @type {Message | null} */
  undone = null;
  /** @type {Complaint | null} */
  complaint = null;

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.root = root;
    this.signal = signal;
    this.jobs = new Jobs(root);
    this.pondering = new Pondering(signal);
    watch((id) => id === this.item?.id && this.jobs.add(() => this.load(id)), signal);
    addEventListener("preferences", () => this.view || this.jobs.isBusy || this.draw(), { signal });
  }

  follow() {
    this.jobs.add(() => this.load(addressed("id")));
  }

  /** @param {string | null} id */
  async load(id) {
    const item = await find("game", id);
    const played = item && (await ask("play", { ...item.content, action: { do: "look" } }));
    Object.assign(this, { item, undone: null });
    this.complaint = played instanceof Refusal ? played.complaint : null;
    if (!item || !played || played instanceof Refusal) return Object.assign(this, { view: null }).draw();
    return this.present({ ...item, content: { ...item.content, game: played.game } }, played.view, null);
  }

  /** @param {string} game @param {Action} action */
  begin(game, action) {
    this.jobs.addIfIdle(async () => {
      const played = await ask("play", { game, hands_seen: game ? EVERY_HAND : 0, action });
      if (played instanceof Refusal)
        return Object.assign(this, { complaint: played.complaint, item: undefined }).draw();
      const item = await addGame(played);
      if (!this.signal.aborted) history.replaceState(null, "", addressOf({ screen: "play", id: item.id }));
      return this.present(item, played.view, game ? null : 0);
    });
  }

  /** @param {Action} action @param {Partial<Game["content"]>} [changes] */
  act(action, changes = {}) {
    const { item } = this;
    if (!item) return;
    this.jobs.addIfIdle(async () => {
      const content = { ...item.content, ...changes };
      const isNews = action.do === "move" || "hands_seen" in changes;
      const played = await ask("play", { ...content, action });
      const { taken_back: choice, undone = null } = unlessRefused(played) ?? {};
      if (choice) content.later = [...(content.later ?? []), { choice, hands_seen: content.hands_seen }];
      this.undone = undone;
      await this.goOn({ ...item, content }, played, isNews ? 0 : null);
    });
  }

  /** A move of the person's own ends what could be redone. @param {Call["choice"]} choice */
  move(choice) {
    this.act({ do: "move", choice }, { later: [] });
  }

  /** @param {Game} item @param {GameView} view @param {number | null} firstNew From which event they are shown one by one. */
  async present(item, view, firstNew) {
    const [{ content }, signal] = [item, this.pondering.renew()];
    const isBotToMove = !view.turn && !view.closing;
    const remark =
      content.is_coached && !isBotToMove
        ? ponder("remark", { ...content, taken_back: content.taken_back ?? null }, signal)
        : null;
    Object.assign(this, { item, view, lifted: null, hint: null, remark: null, chapter: null, complaint: null });
    const next = isBotToMove && !this.signal.aborted && ask("play", { ...content, action: { do: "look" } });
    for (let place = firstNew ?? Infinity; pace() > 0 && place < view.happenings.length; place++) {
      Object.assign(this, { showing: place }).draw();
      if (!this.signal.aborted) sound(view.happenings[place].cry ? "call" : "discard");
      const milliseconds = this.signal.aborted ? 0 : pace() * (view.happenings[place].cry ? 1.6 : 1);
      await new Promise((resolve) => setTimeout(resolve, milliseconds));
    }
    if (next) return this.goOn(item, await next, view.happenings.length);
    Object.assign(this, { showing: null }).draw();
    const { happenings, short, closing, turn } = view;
    const isNews = firstNew !== null && !this.signal.aborted;
    if (isNews && closing) sound(closing.changes[0] > 0 ? "win" : "loss");
    else if (isNews && pace() === 0) sound(happenings.some(({ cry }) => cry) ? "call" : "discard");
    if (view.result) checkedReview(item, signal).then((chapter) => chapter && Object.assign(this, { chapter }).draw());
    const said = [this.undone, ...happenings.map(({ words }) => words), short, closing?.title, turn?.stand.words];
    announce([...said.map((words) => plain(words ?? [])), turn ? label("YourMove") : ""].join(" ").trim());
    reveal(this.root, this.undone ? ".undone" : ".closing header, .calls");
    // The person need not wait for the coach.
    remark?.then((words) => words && Object.assign(this, { remark: words }).draw());
  }

  /**
   * Keeps and shows what Rust has answered, unless another tab has moved first.
   * @param {Game} item
   * @param {Played | Refusal} played
   * @param {number | null} firstNew
   * @returns {Promise<unknown>}
   */
  async goOn(item, played, firstNew) {
    if (played instanceof Refusal) return Object.assign(this, { complaint: played.complaint }).draw();
    const { game, view, taken_back } = played;
    const saved = await save(item, { ...item.content, game, hands_seen: view.hands_before, taken_back });
    if (saved) return this.present(saved, view, firstNew);
    mention(label("ChangedElsewhere"));
    return this.load(item.id);
  }

  /** The first tap lifts a tile, and the second throws it. @param {import("web/table/layout.js").Piece} piece */
  tap(piece) {
    const chosen = this.view?.turn?.throws.find(({ tile }) => tile === piece.code);
    if (!chosen || this.jobs.isBusy) return;
    if (this.lifted?.slot === piece.slot) return this.move(chosen.choice);
    Object.assign(this, { lifted: piece }).draw();
    announce(`${plain(chosen.leaves.words)}. ${label("TapAgain")}`);
  }

  /** @param {Game} item */
  askForHint({ content }) {
    this.jobs.addIfIdle(async () => {
      this.hint = unlessRefused(await ask("hint", { ...content, effort: "quick" }));
      this.lookAgain(content.game);
      announce(plain([...(this.hint?.headline ?? []), ". ", ...(this.hint?.reason ?? [])]));
      reveal(this.root, ".counsel h2");
    });
  }

  /** Shows the quick hint, and then the deep one in its place. @param {string} game */
  async lookAgain(game) {
    const { signal } = this.pondering;
    Object.assign(this, { look: "Looking" }).draw();
    const hint = await ponder("hint", { game, effort: "deep" }, signal);
    if (signal.aborted) return;
    holdHeight(this.root.querySelector(".counsel .reason"), true);
    Object.assign(this, { hint: hint ?? this.hint, look: hint && "Looked" }).draw();
  }

  /** @param {GameView} view */
  undoButton({ can_undo }) {
    return button("Undo", () => this.act({ do: "undo" }), { "aria-disabled": !can_undo || this.showing !== null });
  }

  /** @param {Game} item */
  drawRedo({ content: { later = [] } }) {
    const next = later.at(-1);
    if (!next) return null;
    const redo = () =>
      this.act({ do: "move", choice: next.choice }, { hands_seen: next.hands_seen, later: later.slice(0, -1) });
    return h("section.card.undone", {}, h("p", {}, spoken(this.undone ?? [])), button("Redo", redo));
  }

  /** @param {Game} item @param {GameView} view */
  drawTurn(item, view) {
    const turn = this.showing === null ? view.turn : null;
    const lifted = turn?.throws.find(({ tile }) => tile === this.lifted?.code);
    const prompt = lifted ? "TapAgain" : Boolean(turn?.throws.length) && "YourTurn";
    const stand = turn
      ? drawStand(lifted?.leaves ?? turn.stand, prompt)
      : drawNews(view.happenings.slice(this.showing ?? 0).slice(0, 1));
    const hint = button("Hint", () => this.askForHint(item), {
      "aria-disabled": !turn,
      "data-home": !turn?.calls.length,
    });
    return h(
      "section.card.turn",
      {},
      h("div.standing", {}, h("div.stand", {}, stand), hint, this.undoButton(view)),
      turn && drawCalls(turn, view.scene.offer, (choice) => this.move(choice)),
    );
  }

  /** @param {Game} item @param {GameView} view @param {Closing} closing */
  drawClose(item, view, closing) {
    const home = { class: "primary", "data-home": true };
    const next = () => this.act({ do: "look" }, { hands_seen: view.hands_before + 1 });
    const onward = view.result
      ? link("ReviewGame", addressOf({ screen: "review", id: item.id }), home)
      : button("NextHand", next, home);
    return [
      view.result && drawPlace(view.result),
      drawClosing(closing, h("div.row", {}, this.undoButton(view), onward)),
      view.result && drawResult(view.result),
      this.chapter && drawCostliest(item.id, this.chapter),
    ];
  }

  /** @param {Game} item @param {GameView} view */
  drawMore(item, { result }) {
    const actions = h(
      "div.row",
      {},
      !result && link("ReviewGame", addressOf({ screen: "review", id: item.id })),
      button("SaveFile", () => download(item, "json", `${item.content.game}\n`)),
      link("NewGame", addressOf({ screen: "play", id: "new", back: item.id })),
    );
    const coach = checkbox("Coach", item.content.is_coached, (is_coached) => this.act({ do: "look" }, { is_coached }));
    return h("section.card.more", {}, result ? actions : fold("More", coach, soundSwitch(), actions));
  }

  /** @param {Game} item @param {GameView} view */
  drawGame(item, view) {
    const now = this.showing === null ? null : view.happenings[this.showing];
    const state = {
      scene: now?.scene ?? view.scene,
      cry: now?.cry && { place: now.actor, words: plain(now.cry) },
      choosable: now ? [] : view.turn?.throws.map(({ tile }) => tile),
      choose: (/** @type {import("web/table/layout.js").Piece} */ piece) => this.tap(piece),
      lifted: this.lifted?.slot,
      advised: this.hint?.advised,
      advice: tileMarks(this.hint),
      isPlayed: true,
      ...(view.closing && !now && { ...endOnTable(view.scene), changes: view.closing.changes }),
    };
    const aside = h(
      "div.stack.aside",
      {},
      view.closing && !now ? this.drawClose(item, view, view.closing) : this.drawTurn(item, view),
      problem(this.complaint),
      this.hint && drawCounsel(this.hint, this.look, () => this.draw()),
      !now && drawLesson("slip", view.short),
      !now && this.drawRedo(item),
      !now && drawLesson("mistake", this.remark),
      !now && drawNews(view.happenings),
      this.drawMore(item, view),
    );
    return h("div.game", { class: now && "moving" }, table(state), aside);
  }

  draw() {
    const { item, view, complaint } = this;
    if (item && view) return show(this.root, this.drawGame(item, view));
    const start = () => this.begin("", { do: "start", seed: randomId(), ...terms() });
    const damaged = item && button("Download", () => download(item, "json", item.content.game));
    return show(
      this.root,
      h(
        "div.stack.narrow",
        {},
        drawStart({ start, open: (text) => this.begin(text, { do: "look" }) }, complaint),
        damaged,
        addressed("back") && link("Cancel", addressOf({ screen: "play", id: addressed("back") })),
      ),
    );
  }
}
