// The Hand screen. The address holds the line; each tap is an edit that Rust makes to it and then answers.

import { addressWith, addressed } from "./address.js";
import { drawCounsel, drawScore } from "./answer.js";
import { ask, causeOf, inTurn } from "./ask.js";
import { button } from "./controls.js";
import { h, show } from "./dom.js";
import { drawHand, drawOthers, drawPalette } from "./hand-input.js";
import { drawGiver, drawSettings, drawWayToWin } from "./hand-settings.js";
import { label } from "./words.js";

/**
 * @typedef {object} Answered
 * @property {string} line
 * @property {import("./hand-input.js").Draft} draft
 * @property {{advice: import("./answer.js").Counsel | null, score: import("./answer.js").Score | null, waits: import("./answer.js").Wait[]} | null} card
 * @property {string | null} problem
 */

const EXAMPLE = "345m 4568p 5679s EE 9m";
const OWN_TILE = { area: "hand", shape: "tile" };

class HandScreen {
  /** @type {Answered | null} */
  answered = null;
  problem = "";
  isExample = false;
  target = OWN_TILE;
  /** The tile that was tapped to ask why. @type {number | null} */
  asked = null;
  parts = { hand: h("section", { class: "card entered" }), answer: h("div", { class: "stack answers", "aria-live": "polite" }), settings: h("div"), palette: h("div", { class: "dock" }) };
  typedProblem = h("p", { class: "problem", id: "typed-problem", hidden: true });
  typed = h("input", { class: "typed", autocapitalize: "off", autocomplete: "off", spellcheck: "false", "aria-describedby": "typed-problem", oninput: () => this.type() });

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.signal = signal;
    this.queue = inTurn(root);
    const { hand, answer, settings, palette } = this.parts;
    const typing = h("label", { class: "field" }, h("small", {}, label("Line")), this.typed);
    show(root, hand, answer, h("section", { class: "card extras" }, typing, this.typedProblem, settings), palette);
    addEventListener("hashchange", () => this.followAddress(), { signal });
    this.followAddress();
  }

  followAddress() {
    this.isExample = addressed("line") === null;
    this.typed.value = addressed("line") ?? EXAMPLE;
    this.read(this.typed.value);
  }

  type() {
    this.isExample = false;
    this.remember(this.typed.value);
    this.read(this.typed.value);
  }

  /** @param {string} line */
  remember(line) {
    if (!this.signal.aborted) history.replaceState(null, "", addressWith({ line }));
  }

  /** Answers a line as it was typed. A bad one keeps its text, and has its cause beside it. @param {string} line */
  read(line) {
    return this.queue(async () => {
      let cause = "";
      try {
        this.answered = await ask("hand", { line });
      } catch (error) {
        cause = causeOf(error);
        this.answered = { ...(this.answered ?? await ask("hand", { line: "" })), card: null, problem: null };
      }
      Object.assign(this.typedProblem, { textContent: cause, hidden: !cause });
      this.typed.ariaInvalid = String(Boolean(cause));
      Object.assign(this, { problem: "", asked: null });
      this.draw();
    });
  }

  /** @param {object | null} edit Null to start again. @param {number | null} [asked] */
  edit(edit, asked = null) {
    const startsAgain = !edit || (this.isExample && "tile" in edit && this.target.area === "hand");
    this.isExample = false;
    return this.queue(async () => {
      try {
        const line = startsAgain ? addressed("table") ?? "" : this.answered?.line;
        const answered = /** @type {Answered} */ (await ask("hand", { line, edit }));
        Object.assign(this, { answered, problem: "", asked });
        this.typed.value = answered.line;
        this.typedProblem.hidden = true;
        this.remember(answered.line);
      } catch (error) {
        this.problem = causeOf(error);
      }
      this.draw();
    });
  }

  /** @param {string} tile */
  add(tile) {
    const { area, shape } = this.target;
    this.edit({ do: "add", area, shape, tile });
    this.target = area === "offer" ? OWN_TILE : { area, shape: "tile" };
  }

  /** A tap on the hand asks why, if there is a tile to throw, and otherwise takes the tile back. @param {number} index @param {string | null} code */
  tap(index, code) {
    const { card, draft } = /** @type {Answered} */ (this.answered);
    const mayThrow = code && card?.advice && draft.is_full && draft.areas.offer.length === 0;
    if (!mayThrow) return this.edit({ do: "remove", area: "hand", index });
    return index === this.asked ? this.edit({ do: "set", key: "why" }) : this.edit({ do: "set", key: "why", value: code }, index);
  }

  /** What to do next. @param {Answered} answered */
  guidance({ draft, card }) {
    const index = this.asked;
    if (index !== null) return button("Remove", () => this.edit({ do: "remove", area: "hand", index }), { class: "quiet" });
    if (this.target.shape === "chow") return h("small", {}, label("ChowHint"));
    if (this.isExample) return h("small", {}, label("ExampleNote"));
    if (draft.missing > 0) return h("small", {}, label("MoreTiles", draft.missing), " ", draft.areas.hand.length > 0 && label("TapToRemove"));
    if (!draft.is_full) return h("small", {}, label("AddDrawn"));
    return card?.advice?.advised && h("small", {}, label("TapForWhy"));
  }

  draw() {
    const answered = /** @type {Answered} */ (this.answered);
    const { draft, card } = answered;
    const problem = this.problem || answered.problem;
    const set = (/** @type {string} */ key, /** @type {string | null} */ value) => this.edit({ do: "set", key, value });
    const returnTo = addressed("entry");
    const toSheet = card?.score?.can_win && returnTo !== null
      && h("a", { class: "button primary", href: `#screen=sheet&${returnTo}&points=${card.score.points}` }, label("UsePoints", card.score.points));

    show(this.parts.hand,
      drawHand(draft, { advised: card?.advice?.advised, asked: this.asked }, (index, code) => this.tap(index, code)),
      drawOthers(draft, (area, index) => this.edit({ do: "remove", area, index })), drawGiver(draft, set),
      card?.score && draft.areas.offer.length === 0 && drawWayToWin(draft.settings, set),
      problem ? h("p", { class: "problem", role: "alert" }, problem) : this.guidance(answered));
    show(this.parts.answer, card?.score && drawScore(card.score, toSheet), card?.advice && drawCounsel(card.advice, card.waits));
    show(this.parts.settings, drawSettings(draft.settings, set));
    // On a phone the palette makes way for the answer once it has nothing more to add.
    this.parts.palette.classList.toggle("resting", draft.is_full && !this.isExample && this.target.area === "hand");
    show(this.parts.palette, drawPalette(this.target, this.isExample ? [] : draft.spent, {
      aim: (target) => {
        this.target = target;
        this.draw();
      },
      add: (tile) => this.add(tile),
      takeBack: () => this.edit({ do: "remove", area: this.target.area }),
      clear: () => {
        this.target = OWN_TILE;
        this.edit(null);
      },
    }));
  }
}

/** @param {HTMLElement} root @param {AbortSignal} signal */
export function handScreen(root, signal) {
  return new HandScreen(root, signal);
}
