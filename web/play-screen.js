// The Play screen. The browser holds the game as its saved text, and Rust moves it on.

import { drawCounsel } from "./answer.js";
import { ask, causeOf, inTurn } from "./ask.js";
import { drawClosing, drawResult } from "./closing.js";
import { button, checkbox, download, fold, labelledChooser, opener } from "./controls.js";
import { h, show } from "./dom.js";
import { Slot } from "./store.js";
import { drawOffer, drawRack, drawTable } from "./table.js";
import { pictured, tile, tileName } from "./tiles.js";
import { label } from "./words.js";

/**
 * @typedef {{game: string, hands_seen: number, is_coached: boolean}} Stored
 *
 * @typedef {object} Standing
 * @property {import("./table.js").Scene} scene
 * @property {string[]} news
 * @property {string[]} discards
 * @property {{move: {kind: string}, words: string}[]} calls
 * @property {boolean} can_undo
 * @property {number} hands_played
 * @property {import("./closing.js").Closing | null} closing
 * @property {import("./closing.js").Placing[] | null} result
 *
 * @typedef {{game: string, standing: Standing, hint: import("./answer.js").Counsel | null, remark: string | null}} Played
 */

/** @type {() => Slot<Stored>} */
export const gameSlot = () => new Slot("game");

class PlayScreen {
  slot = gameSlot();
  /** @type {Stored | null} */
  stored = null;
  /** @type {Played | null} */
  played = null;
  terms = { level: 2, hands: 4, is_coached: false };
  problem = "";

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.root = root;
    this.queue = inTurn(root);
    this.slot.watch(() => this.queue(() => this.load()), signal);
    this.queue(() => this.load());
  }

  async load() {
    this.stored = this.slot.read();
    try {
      this.played = this.stored && await ask("play", { game: this.stored.game, action: { do: "look" } });
    } catch (error) {
      this.problem = causeOf(error);
      this.slot.setAside();
      this.stored = this.played = null;
    }
    if (this.stored && this.played) this.stored.game = this.played.game;
    this.draw();
  }

  /** Stores a game and shows it, unless another tab has moved first. @param {Stored | null} stored @param {Played | null} played */
  async keep(stored, played) {
    if (!this.slot.write(stored)) return this.load();
    Object.assign(this, { stored, played, problem: "" });
    return this.draw();
  }

  /** @param {object} action @param {Stored | null} [from] Another game than the present one. */
  act(action, from = this.stored) {
    // A second tap that comes before the bots have answered was aimed at a table that is gone.
    if (!from || this.root.ariaBusy === "true") return;
    this.queue(async () => {
      try {
        const played = /** @type {Played} */ (await ask("play", { game: from.game, action }));
        await this.keep({ ...from, game: played.game, hands_seen: Math.min(from.hands_seen, played.standing.hands_played) }, played);
      } catch (error) {
        this.problem = causeOf(error);
        this.draw();
      }
    });
  }

  /** @param {object} choice */
  move(choice) {
    this.act({ do: "move", choice, is_coached: this.stored?.is_coached });
  }

  /** @param {Partial<Stored>} changes */
  change(changes) {
    this.queue(() => this.keep(this.stored && { ...this.stored, ...changes }, this.played));
  }

  drawStart() {
    const { level, hands, is_coached } = this.terms;
    const choose = (/** @type {Partial<PlayScreen["terms"]>} */ changes) => {
      Object.assign(this.terms, changes);
      this.draw();
    };
    const start = () => this.act({ do: "start", seed: crypto.getRandomValues(new Uint32Array(2)).join("-"), level, hands }, { game: "", hands_seen: 0, is_coached });
    const open = (/** @type {string} */ _, /** @type {string} */ game) => this.act({ do: "look" }, { game, hands_seen: Infinity, is_coached });
    return h("section", { class: "card narrow" }, h("h2", {}, label("PlayIntro")),
      labelledChooser("Level", [1, 2, 3, 4].map((number) => [number, label(`Level${number}`)]), level, (chosen) => choose({ level: chosen })),
      labelledChooser("Length", [1, 4, 8, 16].map((count) => [count, String(count)]), hands, (chosen) => choose({ hands: chosen })),
      checkbox("Coach", is_coached, (isChecked) => choose({ is_coached: isChecked })),
      button("Start", start, { class: "primary" }), opener("OpenGame", open));
  }

  /** The person's tiles and buttons. @param {Played} played */
  drawOwn({ standing: { scene, news, discards, calls, can_undo }, hint }) {
    const advisedAt = [...scene.tiles, scene.drawn].lastIndexOf(hint?.advised ?? "");
    const rack = drawRack(scene, (code, _, place) => h("button", {
      class: `tiles${place === advisedAt ? " advised" : ""}`,
      "data-key": `tile-${place}`,
      "aria-label": label("ThrowTile", tileName(code)),
      disabled: !discards.includes(code),
      onclick: () => this.move({ kind: "discard", tile: code }),
    }, tile(code)));
    const call = (/** @type {Standing["calls"][number]} */ { move, words }) =>
      h("button", { class: move.kind === "win" ? "call primary" : "call", "data-key": move.kind, onclick: () => this.move(move) }, pictured(words));
    return h("section", { class: "card own dock" },
      h("ul", { class: "news", "aria-live": "polite" }, news.map((line) => h("li", {}, pictured(line)))),
      drawOffer(scene), rack, calls.length > 0 && h("div", { class: "row" }, calls.map(call)),
      h("div", { class: "row" }, h("small", {}, discards.length > 0 && label("YourTurn")),
        button("Hint", () => this.act({ do: "hint" })), button("Undo", () => this.act({ do: "undo" }), { disabled: !can_undo })));
  }

  /** @param {Stored} stored @param {Standing} standing */
  drawMore({ game, is_coached }, { result }) {
    const again = () => (result || confirm(label("ConfirmNewGame"))) && this.queue(() => this.keep(null, null));
    const actions = h("div", { class: "row" },
      h("a", { class: result ? "button primary" : "button", href: "#screen=review&source=game" }, label("ReviewGame")),
      button("SaveFile", () => download("mahjong-game.json", `${game}\n`)), button("NewGame", again));
    const coach = checkbox("Coach", is_coached, (isChecked) => this.change({ is_coached: isChecked }));
    return h("section", { class: "card more" }, result ? actions : fold("More", coach, actions));
  }

  /** @param {Stored} stored @param {Played} played */
  drawGame(stored, played) {
    const { standing, hint, remark } = played;
    const { closing, result, hands_played } = standing;
    const coach = remark && h("section", { class: "card remark mistake", role: "status" }, h("p", { class: "reason" }, pictured(remark)));
    if (closing && (result || stored.hands_seen < hands_played)) {
      const onward = result ? [drawResult(result), this.drawMore(stored, standing)] : button("NextHand", () => this.change({ hands_seen: hands_played }), { class: "primary" });
      return h("div", { class: "stack narrow" }, coach, drawClosing(closing), onward);
    }
    return h("div", { class: "game" }, drawTable(standing.scene),
      h("div", { class: "stack aside" }, coach, hint && drawCounsel(hint), this.drawMore(stored, standing)), this.drawOwn(played));
  }

  draw() {
    const { stored, played, problem, root } = this;
    const hadFocus = root.contains(document.activeElement);
    show(root, problem && h("p", { class: "problem", role: "alert" }, problem), stored && played ? this.drawGame(stored, played) : this.drawStart());
    if (hadFocus && !root.contains(document.activeElement)) {
      /** @type {HTMLElement | null} */ (root.querySelector(".rack button:enabled, .call, .primary"))?.focus({ preventScroll: true });
    }
  }
}

/** @param {HTMLElement} root @param {AbortSignal} signal */
export function playScreen(root, signal) {
  return new PlayScreen(root, signal);
}
