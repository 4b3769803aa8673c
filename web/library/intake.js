// Takes people's files into the library.

import { addressOf } from "web/address.js";
import { Refusal, ask, unlessRefused } from "web/ask.js";
import { add, idOf, withIds } from "web/library/library.js";
import { mention } from "web/notice.js";
import { EVERY_HAND, nameOf, terms } from "web/play/start.js";
import { label } from "web/words.js";

/** @param {Played} played */
export function addGame({ game, view }) {
  return add("game", nameOf(view), { game, hands_seen: view.hands_before, is_coached: terms().is_coached });
}

/** Everybody who has played. @param {Kept[]} games */
export function namesIn(games) {
  return [...new Set(games.flatMap(({ players }) => players))];
}

/** @param {import("web/library/library.js").SheetGame[]} games */
export function addSheet(games) {
  return add("sheet", namesIn(games).join(", "), { games, earlier: [] });
}

/** @param {RecordFile[]} files @param {string} [id] */
export function addRecord(files, id) {
  return add("record", files.map(({ name }) => name).join(", "), { files }, id);
}

/** Adds a record for each game, leaves out what is no record, and gives the first. @param {RecordFile[]} files */
export async function addEachGame(files) {
  /** @type {Map<string | RecordFile, RecordFile[]>} */
  const games = new Map();
  for (const file of files) {
    const session = await ask("session", { file });
    if (!(session instanceof Refusal)) games.set(session ?? file, [...(games.get(session ?? file) ?? []), file]);
  }
  const items = [];
  for (const game of games.values())
    items.push(await addRecord(game, idOf("record", game.map(({ text }) => text).join())));
  if (items.length > 1) mention(label("GamesAdded", items.length));
  return items.at(0);
}

/** Adds files as whatever they are, and gives the address that shows them, if they are anything. @param {RecordFile[]} files */
export async function addAnything(files) {
  if (files.length === 1) {
    const [{ text }] = files;
    const played = unlessRefused(await ask("play", { game: text, hands_seen: EVERY_HAND, action: { do: "look" } }));
    if (played) return addressOf({ screen: "play", id: (await addGame(played)).id });
    const games = unlessRefused(await ask("csv", { text }));
    if (games) return addressOf({ screen: "sheet", id: (await addSheet(games.map(withIds))).id });
  }
  const record = await addEachGame(files);
  return record && addressOf({ screen: "review", id: record.id });
}
