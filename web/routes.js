// Routes as rows of tiles, the warnings before them, and the marks that both put on the tiles of the hand.

import { h } from "web/dom.js";
import { plain, spoken } from "web/message.js";
import { tile } from "web/tiles.js";
import { label, percent } from "web/words.js";

/** The least danger of each shade, the darkest first. */
const SHADES = [0.1, 0.05, 0.02];

/** The name of the route that was tapped. It stays chosen until the person goes elsewhere. */
let chosen = "";
addEventListener("hashchange", () => (chosen = ""));

/** @param {RouteTile} part */
function picture(part) {
  return "held" in part ? tile(part.held) : tile(part.missing, "missing");
}

/** @param {Message[]} warnings */
export function drawWarnings(warnings) {
  return warnings.map((warning) =>
    h("p.warning", { role: "note" }, h("b", { "aria-hidden": true }, "⚠ "), spoken(warning)),
  );
}

/** @param {RouteView[]} routes @param {() => void} redraw */
export function drawRoutes(routes, redraw) {
  const row = (/** @type {RouteView} */ { name, share, way, core, rest }) => {
    const key = plain(name);
    const onclick = () => {
      chosen = chosen === key ? "" : key;
      redraw();
    };
    return h(
      "button.route",
      { "data-key": `route-${key}`, "data-repeats": true, "aria-pressed": chosen === key, onclick },
      h("span.title", {}, h("b", {}, key), h("span", {}, label("ShareOfWins", percent(share)))),
      h("span.aim", {}, core.length > 0 && h("span.core", {}, core.map(picture)), rest.map(picture)),
      h("small", {}, spoken(way)),
    );
  };
  return routes.length > 0 && h("div.routes", { role: "group", "aria-label": label("Routes") }, routes.map(row));
}

/** @param {number} danger */
export function shadeOf(danger) {
  const shade = SHADES.findIndex((least) => danger >= least);
  return shade >= 0 && `shade-${shade}`;
}

/**
 * The classes of each tile of a hand: whether the chosen route uses it, and how dangerous it is.
 * @param {Tile[]} codes
 * @param {{routes?: RouteView[], dangers?: [Tile, number][]}} [marks]
 */
export function marksOf(codes, { routes = [], dangers = [] } = {}) {
  const route = routes.find(({ name }) => plain(name) === chosen);
  const used = [...(route?.core ?? []), ...(route?.rest ?? [])].flatMap((part) => ("held" in part ? [part.held] : []));
  return codes.map((code) => {
    const isUsed = used.includes(code) && used.splice(used.indexOf(code), 1).length > 0;
    const use = route && (isUsed ? "on-route" : "off-route");
    return [use, shadeOf(new Map(dangers).get(code) ?? 0)].filter(Boolean).join(" ");
  });
}
