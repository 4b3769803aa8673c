// The choices before a game.

import { addressOf } from "web/address.js";
import { Refusal, ask } from "web/ask.js";
import { button, checkbox, labelledChooser, problem } from "web/controls.js";
import { h } from "web/dom.js";
import { opener } from "web/files.js";
import { addGame } from "web/library/intake.js";
import { plain } from "web/message.js";
import { notify } from "web/notice.js";
import { prefer, preferences } from "web/preferences.js";
import { label } from "web/words.js";

/** @type {Label[]} */
const LEVELS = ["Level1", "Level2", "Level3", "Level4", "Level5"];

/** More than any game has, for a game that is opened from a file. */
export const EVERY_HAND = 99;

export function terms() {
  return { level: 2, hands: 4, minimum: 8, is_coached: true, ...preferences.terms };
}

/** Begins a game from another screen, and goes to it unless that screen has been left. @param {PlayQuestion["action"]} action @param {AbortSignal} signal */
export async function goAndPlay(action, signal) {
  const played = await ask("play", { game: "", hands_seen: EVERY_HAND, action });
  if (played instanceof Refusal) return void notify(plain(played.complaint.message));
  const { id } = await addGame(played);
  if (!signal.aborted) location.assign(addressOf({ screen: "play", id }));
}

/** What the library calls a game. @param {GameView} view */
export function nameOf({ level, scene }) {
  return label("GameName", scene.last_hand, label(LEVELS[level - 1]));
}

/**
 * @param {{start: () => unknown, open: (text: string) => unknown}} on
 * @param {Complaint | null} complaint
 */
export function drawStart(on, complaint) {
  const { level, hands, minimum, is_coached } = terms();
  const choose = (/** @type {Partial<ReturnType<typeof terms>>} */ changes) =>
    prefer({ terms: { ...terms(), ...changes } });
  return h(
    "section.card.narrow",
    {},
    h("h2", {}, label("PlayIntro")),
    labelledChooser(
      "Level",
      LEVELS.map((name, at) => [at + 1, label(name)]),
      level,
      (chosen) => choose({ level: chosen }),
    ),
    labelledChooser(
      "Length",
      [1, 4, 8, 16].map((count) => [count, String(count)]),
      hands,
      (chosen) => choose({ hands: chosen }),
    ),
    labelledChooser(
      "Minimum",
      [0, 4, 6, 8].map((points) => [points, String(points)]),
      minimum,
      (chosen) => choose({ minimum: chosen }),
    ),
    checkbox("Coach", is_coached, (isChecked) => choose({ is_coached: isChecked })),
    button("Start", on.start, { class: "primary", "data-home": true }),
    opener("OpenGame", ([{ text }]) => on.open(text)),
    problem(complaint),
  );
}
