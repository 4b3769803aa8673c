// Moves what version 1 kept in localStorage into the library.

import { isAllSaved } from "web/library/database.js";
import { add, idOf, withIds } from "web/library/library.js";
import { label } from "web/words.js";

const SLOTS = ["game", "sheet", "record"];

/** It throws if the text is not what version 1 wrote. @param {string} key @param {string} text @param {string} id */
function addWhole(key, text, id) {
  const { version, ...value } = JSON.parse(text);
  if (version === 1 && key === "game" && typeof value.game === "string")
    return add("game", label("OwnGame"), value, id);
  if (version === 1 && key === "record" && typeof value.text === "string")
    return add("record", String(value.name), { files: [value] }, id);
  if (version === 1 && key === "sheet")
    return add("sheet", value.players.join(", "), { games: [withIds(value)], earlier: [] }, id);
  throw new TypeError(key);
}

/** @param {string} key @param {string} text */
function move(key, text) {
  const id = idOf(key, text);
  try {
    return addWhole(key, text, id);
  } catch {
    return add("unread", key, { text }, id);
  }
}

/** @param {string} key */
function textAt(key) {
  try {
    return localStorage.getItem(`mahjong.${key}`);
  } catch {
    return null;
  }
}

export async function migrate() {
  for (const key of [...SLOTS, ...SLOTS.map((slot) => `${slot}.unread`)]) {
    const text = textAt(key);
    if (text === null) continue;
    await move(key, text);
    if (isAllSaved() && textAt(key) === text) localStorage.removeItem(`mahjong.${key}`);
  }
}
