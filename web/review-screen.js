// The Review screen. The address says whether it is of the game that is being played, or of the file opened last.

import { addressed } from "./address.js";
import { ask, causeOf, inTurn } from "./ask.js";
import { opener } from "./controls.js";
import { h, show } from "./dom.js";
import { gameSlot } from "./play-screen.js";
import { showReviews } from "./review.js";
import { Slot } from "./store.js";
import { label } from "./words.js";

/** @typedef {{name: string, text: string}} Source */

/** @param {HTMLElement} root @param {AbortSignal} signal */
export function reviewScreen(root, signal) {
  /** @type {Slot<Source>} */
  const opened = new Slot("record");
  const queue = inTurn(root);
  let shown = { source: addressed("source"), leaving: new AbortController() };

  /** @param {string} [problem] */
  const drawIntro = (problem) => show(root, h("section", { class: "card narrow" },
    h("h2", {}, label("ReviewIntro")), h("p", {}, label("ReviewFormats")), problem && h("p", { class: "problem", role: "alert" }, problem),
    opener("OpenRecord", open, true), gameSlot().read() && h("a", { class: "button", href: "#screen=review&source=game" }, label("ReviewGame"))));

  /** @param {Source | null} source @param {() => void} [onceRead] */
  const review = (source, onceRead) => queue(async () => {
    shown.leaving.abort();
    shown = { source: addressed("source"), leaving: new AbortController() };
    if (!source) return drawIntro();
    show(root, h("p", { class: "card narrow", role: "status" }, label("Working")));
    try {
      const reviews = await ask("review", { files: [source] });
      if (signal.aborted) return undefined;
      onceRead?.();
      const place = h("div");
      show(root, place, h("div", { class: "row" }, opener("OpenRecord", open, true)));
      return showReviews(place, reviews, shown.leaving.signal);
    } catch (error) {
      return drawIntro(causeOf(error));
    }
  });

  /** @param {string} name @param {string} text */
  function open(name, text) {
    review({ name, text }, () => {
      opened.read();
      opened.write({ name, text });
      history.pushState(null, "", "#screen=review&source=file");
      shown.source = "file";
    });
  }

  const followAddress = () => {
    const game = addressed("source") === "game" && gameSlot().read();
    review(game ? { name: label("OwnGame"), text: game.game } : addressed("source") === "file" ? opened.read() : null);
  };
  addEventListener("hashchange", () => addressed("source") !== shown.source && followAddress(), { signal });
  signal.addEventListener("abort", () => shown.leaving.abort());
  followAddress();
}
