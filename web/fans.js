// A fan's name, which can be tapped for its meaning and an example.

import { h, pressOnEnter, show } from "web/dom.js";
import { group } from "web/tiles.js";
import { label, vocabulary } from "web/words.js";

/** The app asks Rust, and a review page holds every fan. @type {(key: string) => Promise<FanView | undefined>} */
let lookUp = async () => undefined;

/** @param {typeof lookUp} source */
export function findFansWith(source) {
  lookUp = source;
}

/** @param {string} key */
async function explain(key) {
  const fan = await lookUp(key);
  if (!fan || document.querySelector("dialog")) return;
  const name = vocabulary.fans[key] ?? key;
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.setAttribute("aria-label", name);
  dialog.onclose = () => dialog.remove();
  dialog.onclick = ({ target }) => target === dialog && dialog.close();
  const heading = h("header", {}, h("h2", {}, name), h("span.badge", {}, label("FanPoints", fan.points)));
  const example = [h("small", {}, label("Example")), h("div.example", {}, fan.example.map(group))];
  const close = h("button", { "data-key": "Close", onclick: () => dialog.close() }, label("Close"));
  show(dialog, h("div.card", {}, heading, h("p", {}, fan.meaning), example, close));
  dialog.showModal();
}

/** @param {string} key */
export function fanName(key) {
  const attributes = { role: "button", tabindex: 0, "data-key": key, "aria-haspopup": "dialog" };
  // A real button cannot break across lines with its sentence.
  return h("span.fan", { ...attributes, onclick: () => explain(key), onkeydown: pressOnEnter }, vocabulary.fans[key]);
}
