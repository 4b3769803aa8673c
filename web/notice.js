// What the page says beside any screen: notices that wait for an answer, that it is at work, and what a screen reader is told.

import { addressOf } from "web/address.js";
import { h, show } from "web/dom.js";
import { label } from "web/words.js";

/** @typedef {import("web/dom.js").Child} Child */

/** By message. @type {Map<string, {answered: Promise<void>, answer: string, onclick: () => void, offer: Child}>} */
const notices = new Map();
/** @type {string | null} */
let warning = null;

function draw() {
  const drawn = [...notices].map(([message, { answer, onclick, offer }]) =>
    h("p.notice", { "data-key": message }, h("span", {}, message), offer, h("button", { onclick }, answer)),
  );
  show(
    /** @type {HTMLElement} */ (document.getElementById("notices")),
    warning && h("p.warning-strip", {}, warning),
    drawn,
  );
}

/** A few words that stay for as long as they are true. @param {string | null} words */
export function warn(words) {
  warning = words;
  draw();
}

/** Takes a notice away unanswered. @param {string} message */
function withdraw(message) {
  notices.delete(message);
  draw();
}

/**
 * The same message is shown only once at a time.
 * @param {string} message
 * @param {string} [answer] The words of its button.
 * @param {Child} [offer] Another control.
 * @returns {Promise<void>} It is fulfilled when the button is pressed.
 */
export function notify(message, answer = label("Close"), offer = null) {
  let onclick = () => {};
  /** @type {Promise<void>} */
  const answered = new Promise((resolve) => (onclick = () => resolve(withdraw(message))));
  const notice = notices.get(message) ?? { answered, answer, onclick, offer };
  notices.set(message, notice);
  draw();
  return notice.answered;
}

/** News that needs no answer, and goes by itself. @param {string} message */
export function mention(message) {
  notify(message);
  setTimeout(() => withdraw(message), 5000);
}

/** @param {string} words */
export function announce(words) {
  show(/** @type {HTMLElement} */ (document.getElementById("announcer")), words);
}

/** Runs a screen's jobs one after another, and marks the screen as busy meanwhile. */
export class Jobs {
  #last = Promise.resolve();
  #waiting = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  get isBusy() {
    return this.#waiting > 0;
  }

  /** @param {() => unknown} job */
  add(job) {
    this.#waiting++;
    this.root.setAttribute("aria-busy", "true");
    this.#last = this.#last.then(job).then(() => {}, reportError);
    this.#last.then(() => this.root.setAttribute("aria-busy", String(--this.#waiting > 0)));
  }

  /** A tap that comes while the last one is still at work was aimed at a screen that is about to change. @param {() => unknown} job */
  addIfIdle(job) {
    if (!this.isBusy) this.add(job);
  }
}

/** Gives a link that holds all that it shows, so whoever gets it needs nothing else. @param {import("web/address.js").Values} values */
export async function share(values) {
  const { href } = new URL(addressOf(values), location.href);
  // A page that is not served securely has no clipboard, and the notice then gives the link.
  await navigator.clipboard?.writeText(href).catch(() => {});
  notify(label("SendLink", href));
}
