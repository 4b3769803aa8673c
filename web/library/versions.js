// Where two versions of an item differ.

import { ask, unlessRefused } from "web/ask.js";
import { get } from "web/library/library.js";
import { familyOf } from "web/library/merge.js";
import { plain } from "web/message.js";
import { label } from "web/words.js";

/** @typedef {import("web/library/library.js").SheetGame} SheetGame */

/** The first place at which two lists differ, or -1. @param {unknown[]} these @param {unknown[]} those */
function firstDifference(these, those) {
  const longer = these.length > those.length ? these : those;
  return longer.findIndex((_, at) => JSON.stringify(these[at]) !== JSON.stringify(those[at]));
}

/** The places of the first game and row that differ. Each is -1 if none does. @param {SheetGame[]} these @param {SheetGame[]} those */
export function sheetDifference(these, those) {
  const game = firstDifference(these, those);
  return { game, row: firstDifference(these[game]?.entries ?? [], those[game]?.entries ?? []) };
}

/** What one version has where it parts from another. @param {string} id @param {string} otherId */
async function difference(id, otherId) {
  const [item, other] = await Promise.all([get(id), get(otherId)]);
  if (item?.kind === "sheet" && other?.kind === "sheet") {
    const { game, row } = sheetDifference(item.content.games, other.content.games);
    const words = unlessRefused(await ask("sheet", item.content))?.evening.games[game]?.rows[row]?.words;
    const players = item.content.games[game]?.players.join(", ") ?? label("NoRow");
    if (game >= 0)
      return label("InGame", game + 1, row < 0 ? players : label("InRow", row + 1, plain(words ?? [label("NoRow")])));
  }
  if (item?.kind === "game" && other?.kind === "game" && item.content.game !== other.content.game) {
    const view = unlessRefused(await ask("play", { ...item.content, action: { do: "look" } }))?.view;
    const latest = plain(view?.happenings[0]?.words ?? []);
    if (view) return `${label("GameAt", view.scene.hand_no ?? 1, view.scene.wall)}. ${latest}`;
  }
  return label("SameContent");
}

/** By id, how each item that has another version differs from it. @param {import("web/library/library.js").Summary[]} items */
export async function differences(items) {
  /** @type {Map<string, string[]>} */
  const families = new Map();
  for (const item of items.filter(({ is_removed }) => !is_removed))
    families.set(familyOf(item), [...(families.get(familyOf(item)) ?? []), item.id]);
  /** @type {Map<string, string>} */
  const words = new Map();
  for (const ids of [...families.values()].filter(({ length }) => length > 1))
    for (const id of ids) words.set(id, await difference(id, ids[Number(id === ids[0])]));
  return words;
}
