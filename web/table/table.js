// The table. It is given a scene and moves only the tiles that differ. It knows no rules: data in, taps out.

import { h, pressOnEnter, rove, show } from "web/dom.js";
import { marksOf } from "web/routes.js";
import { layOut, origin } from "web/table/layout.js";
import { tile, tileName } from "web/tiles.js";
import { label, signed } from "web/words.js";

/**
 * @typedef {import("web/table/layout.js").Piece} Piece
 * @typedef {{piece: Piece, element: HTMLElement}} Laid
 *
 * @typedef {object} TableState
 * @property {Scene} scene
 * @property {Tile[]} [choosable] Those of the viewer's tiles that can be tapped.
 * @property {(piece: Piece) => unknown} [choose]
 * @property {string | null} [lifted] The slot of a tile that has been tapped once.
 * @property {Tile | null} [advised]
 * @property {Tile | null} [made]
 * @property {Parameters<typeof marksOf>[1]} [advice]
 * @property {{place: number, words: string} | null} [cry] What a seat calls out.
 * @property {boolean} [isPlayed] Whether the viewer's tiles are there to be tapped, and so must be large on a phone.
 * @property {string[]} [picked] The slots of the tiles that have been picked out.
 * @property {number[]} [changes] What each place has gained, once the hand is over.
 * @property {import("web/dom.js").Child} [note] What lies over the middle of the table.
 */

/** The width of a tile's element, which is then scaled. */
const BASE_SIZE = 7;
const LIFT = 2.6;
const NARROW = matchMedia("(orientation: portrait) and (max-width: 539px)");

/** @param {HTMLElement} element @param {Piece} piece */
function put(element, { x, y, size, turn }, lift = 0) {
  element.style.transform = `translate(${x}cqw, ${y - lift}cqw) rotate(${turn}deg) scale(${size / BASE_SIZE})`;
}

/** All that a place shows, for a screen reader. @param {Place} place */
function inWords({ melds, discards, claimed }) {
  const melded = melds.map(({ tiles }) => tiles.map(tileName).join(", ") || label("FaceDown"));
  const thrown = discards.filter((_, at) => !claimed.includes(at)).map(tileName);
  return label("PlaceInWords", melded.join("; ") || "–", thrown.join(", ") || "–");
}

/** @param {TableState} state @param {number} at */
function plate({ scene, cry }, at) {
  const place = scene.places[at];
  const flowers = place.flowers.length > 0 && h("span", { title: label("Flowers") }, `✿${place.flowers.length}`);
  return h(
    "div.plate",
    { class: `plate-${at}${scene.mover === at ? " on-turn" : ""}` },
    h("b.name", { title: place.name }, place.name ?? place.side),
    h("span.wind", {}, place.wind),
    flowers,
    h("span.total", {}, signed(place.total)),
    h("span.unseen", {}, inWords(place)),
    cry?.place === at && h("strong.cry", {}, cry.words),
  );
}

/** Each payment goes from its payer's plate to the winner's. @param {TableState} state */
function payments({ changes = [], scene }) {
  return changes.map(
    (change, at) =>
      change < 0 && h("b.payment", { class: `from-${at} to-${scene.mover}`, "aria-hidden": true }, -change),
  );
}

/** @param {Scene} scene */
function centre({ round, hand_no, last_hand, wall }) {
  const number = hand_no !== null && h("span", { title: label("HandNumber", hand_no) }, `${hand_no}/${last_hand}`);
  return h(
    "p.centre",
    {},
    h("span", {}, label("Round", round)),
    number,
    h("b", {}, wall),
    h("span", {}, label("InWall")),
  );
}

class MahjongTable extends HTMLElement {
  #plates = document.createElement("div");
  #tiles = document.createElement("div");
  /** By slot. @type {Map<string, Laid>} */
  #laid = new Map();

  #again = () => {};
  #onTurning = () => this.#again();

  connectedCallback() {
    this.#tiles.onkeydown = rove;
    this.append(this.#plates, this.#tiles);
    NARROW.addEventListener("change", this.#onTurning);
  }

  disconnectedCallback() {
    NARROW.removeEventListener("change", this.#onTurning);
  }

  /** @param {TableState} state */
  set state(state) {
    this.#again = () => (this.state = state);
    show(
      this.#plates,
      [0, 1, 2, 3].map((at) => h("div.bed", { class: `bed-${at}` })),
      centre(state.scene),
      [0, 1, 2, 3].map((at) => plate(state, at)),
      payments(state),
      state.note,
    );
    const pieces = layOut(state.scene, this.toggleAttribute("data-tall", Boolean(state.isPlayed) && NARROW.matches));
    this.#lay(pieces);
    const rack = pieces.filter(({ place, role }) => place === 0 && (role === "held" || role === "drawn"));
    const latest = pieces.findLast(({ place, role }) => place === state.scene.mover && role === "river");
    const winning = pieces.find(({ place, role }) => place === state.scene.mover && role === "drawn");
    const marked = {
      advised: rack.findLast(({ code }) => code === state.advised),
      made: rack.findLast(({ code }) => code === state.made),
      lifted: rack.find(({ slot }) => slot === state.lifted),
      latest: state.scene.has_won ? winning : state.scene.has_thrown ? latest : undefined,
    };
    const advice = marksOf(
      rack.map(({ code }) => code),
      state.advice,
    );
    for (const { piece, element } of this.#laid.values()) {
      const marks = Object.entries(marked).flatMap(([mark, owner]) => (owner === piece ? [mark] : []));
      const isPicked = Boolean(state.picked?.includes(piece.slot));
      if (isPicked) marks.push("advised");
      element.className = ["piece", piece.role, `of-${piece.place}`, ...marks, advice[rack.indexOf(piece)]]
        .join(" ")
        .trim();
      element.setAttribute("aria-hidden", String(!rack.includes(piece)));
      put(element, piece, marked.lifted === piece || isPicked ? LIFT : 0);
    }
    this.#offer(rack, state);
  }

  /** Finds an element for each piece: its own, one of the same tile that has left its slot, or a new one. @param {Piece[]} pieces */
  #lay(pieces) {
    const before = this.#laid;
    const stays = (/** @type {Piece} */ { slot, code }) => before.get(slot)?.piece.code === code;
    const staying = new Set(pieces.filter(stays).map(({ slot }) => slot));
    const leaving = new Set([...before.values()].filter(({ piece }) => !staying.has(piece.slot)));
    let hasNew = false;
    this.#laid = new Map();
    for (const piece of pieces) {
      const kept = stays(piece) ? before.get(piece.slot) : [...leaving].find((old) => old.piece.code === piece.code);
      if (kept) leaving.delete(kept);
      hasNew ||= !kept;
      this.#laid.set(piece.slot, { piece, element: kept?.element ?? this.#bring(piece, before.size > 0) });
    }
    for (const { element } of leaving) element.remove();
    // A new element moves from its origin only once the browser has seen it there.
    if (hasNew) this.getBoundingClientRect();
  }

  /** @param {Piece} piece @param {boolean} isMoving */
  #bring(piece, isMoving) {
    const element = this.#tiles.appendChild(document.createElement("div"));
    element.className = "piece";
    show(element, tile(piece.code));
    put(element, isMoving ? origin(piece) : piece);
    return element;
  }

  /** Makes buttons of the tiles that can be tapped. They are one stop of the Tab key. @param {Piece[]} rack @param {TableState} state */
  #offer(rack, { choosable = [], choose, lifted, picked = [] }) {
    const focused = [...this.#laid.values()].find(({ element }) => element === document.activeElement)?.piece;
    const stop = focused && rack.includes(focused) ? focused : rack.at(-1);
    for (const { piece, element } of this.#laid.values()) {
      const isButton = Boolean(choose) && rack.includes(piece);
      const isLive = isButton && choosable.includes(piece.code);
      const attributes = {
        role: "button",
        tabindex: piece === stop ? 0 : -1,
        "aria-disabled": !isLive,
        "aria-pressed": [lifted, ...picked].includes(piece.slot),
        "data-key": `tile-${rack.indexOf(piece)}`,
        "data-repeats": true,
      };
      for (const [name, value] of Object.entries(attributes)) {
        if (isButton) element.setAttribute(name, String(value));
        else if (element.hasAttribute(name)) element.removeAttribute(name);
      }
      element.onclick = isLive ? () => choose?.(piece) : null;
      element.onkeydown = isButton ? pressOnEnter : null;
    }
    if (focused && stop && stop !== focused) this.#laid.get(stop.slot)?.element.focus({ preventScroll: true });
  }
}

customElements.define("mahjong-table", MahjongTable);

/** @param {TableState} state */
export function table(state) {
  return h("mahjong-table", { role: "group", "aria-label": label("TheTable"), ".state": state });
}
