// A fan's name, which can be tapped for its meaning and an example.

import { h, pressOnEnter, show } from "web/dom.js";
import { tile } from "web/tiles.js";
import { label, percent, vocabulary } from "web/words.js";

/** The app asks Rust, and a review page holds every fan. @type {(key: string) => Promise<FanView | undefined>} */
let lookUp = async () => undefined;

/** @param {typeof lookUp} source */
export function findFansWith(source) {
  lookUp = source;
}

/** @param {Label} name @param {string[]} keys */
function related(name, keys) {
  return keys.length > 0 && h("small", {}, label(name, keys.map((key) => vocabulary.fans[key]).join(" · ")));
}

/** @param {FanView} fan @param {import("web/dom.js").Child} [action] */
export function drawFan({ key, points, meaning, example, core, share, goes_with, excludes }, action) {
  const unmarked = [...core];
  const marked = (/** @type {Tile} */ code) => {
    const isCore = unmarked.includes(code) && unmarked.splice(unmarked.indexOf(code), 1);
    return tile(code, isCore || core.length === 0 ? "" : "missing");
  };
  return h(
    "div.card.fan-card",
    { "data-key": `fan-${key}` },
    h("header", {}, h("h2", {}, vocabulary.fans[key] ?? key), h("span.badge", {}, label("FanPoints", points))),
    h("p", {}, meaning),
    h(
      "div.example",
      { role: "group", "aria-label": label("Example") },
      example.map((codes) => h("span.group", {}, codes.map(marked))),
    ),
    h("small", {}, label("InWins", percent(share || Number.MIN_VALUE))),
    related("GoesWith", goes_with),
    related("Excludes", excludes),
    action,
  );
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
  const close = h("button", { "data-key": "Close", onclick: () => dialog.close() }, label("Close"));
  show(dialog, drawFan(fan, close));
  dialog.showModal();
}

/** @param {string} key */
export function fanName(key) {
  const attributes = { role: "button", tabindex: 0, "data-key": key, "aria-haspopup": "dialog" };
  // A real button cannot break across lines with its sentence.
  return h("span.fan", { ...attributes, onclick: () => explain(key), onkeydown: pressOnEnter }, vocabulary.fans[key]);
}
