// Messages that stand above every screen until they are answered.

import { h } from "./dom.js";
import { label } from "./words.js";

/** @type {Map<string, Promise<void>>} */
const shown = new Map();

/**
 * The same message is shown only once at a time.
 * @param {string} message
 * @param {string} [answer] The words of its button.
 * @returns {Promise<void>} It is fulfilled when the button is pressed.
 */
export function notify(message, answer = label("Close")) {
  const answered = shown.get(message) ?? new Promise((resolve) => {
    const onclick = () => {
      notice.remove();
      shown.delete(message);
      resolve();
    };
    const notice = h("p", { class: "notice" }, h("span", {}, message), h("button", { onclick }, answer));
    document.getElementById("notices")?.append(notice);
  });
  shown.set(message, answered);
  return answered;
}
