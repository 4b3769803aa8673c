// The person's settings. They are few, and are needed before anything is drawn, so they stay in localStorage.

/**
 * @typedef {object} Preferences
 * @property {string} [lang]
 * @property {boolean} [indices]
 * @property {boolean} [shades] Whether advice shades the tiles of the hand by their danger.
 * @property {boolean} [is_silent]
 * @property {number} [pace] The milliseconds that each event of a game is shown for.
 * @property {{level: number, hands: number, minimum?: number, is_coached: boolean}} [terms] Those of the last game.
 * @property {string} [device] A random name, by which two libraries tell whose changes are newer. Each merge renews it.
 * @property {boolean} [knows_of_clearing]
 * @property {boolean} [has_asked_to_persist]
 */

const KEY = "mahjong.preferences";

/** @returns {Preferences} */
function stored() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

export const preferences = stored();

/** @param {Preferences} changes */
export function prefer(changes) {
  Object.assign(preferences, stored(), changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...preferences, version: 1 }));
  } catch {
    // They then last as long as the page.
  }
  dispatchEvent(new Event("preferences"));
}

/** It is read anew each time, since another tab may have renewed it. */
export function deviceName() {
  const device = stored().device ?? preferences.device;
  if (!device) prefer({ device: randomId() });
  return String(device ?? preferences.device);
}

export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (number) => number.toString(36)).join("");
}
