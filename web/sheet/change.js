// What a change to a sheet was, for Undo and Redo.

import { sheetDifference } from "web/library/versions.js";
import { plain } from "web/message.js";
import { label } from "web/words.js";

/** @typedef {{games: import("web/library/library.js").SheetGame[], evening: Evening}} State */

/** Its words, and the places of its game and row. @param {State} before @param {State} after */
export function changeBetween(before, after) {
  const { game, row } = sheetDifference(before.games, after.games);
  const [was, is] = [before, after].map(({ evening }) => evening.games[game]?.rows);
  const [old, fresh] = [was, is].map((rows) => plain(rows?.[row]?.words ?? []));
  const deed = () => {
    if (!was || !is) return label("GameBegun");
    if (row < 0) return label("NamesChanged");
    if (was.length === is.length) return label("RowChanged", old, fresh);
    return was.length < is.length ? label("RowAdded", fresh) : label("RowRemoved", old);
  };
  return { game, row, words: after.games.length > 1 ? label("InGame", game + 1, deed()) : deed() };
}
