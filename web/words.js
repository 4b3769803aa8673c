// The labels and the tiles' names, which Rust gives in the chosen language.

/**
 * @typedef {object} Vocabulary
 * @property {string} lang
 * @property {Record<string, string>} labels
 * @property {Record<string, {name: string, glyph: string, order: number}>} tiles
 */

/** @type {Vocabulary} */
export const vocabulary = { lang: "en", labels: {}, tiles: {} };

/** @param {Vocabulary} given */
export function learn(given) {
  Object.assign(vocabulary, given);
  document.documentElement.lang = given.lang;
}

/**
 * A label, with these values in its slots.
 * @param {string} name
 * @param {(string | number)[]} values
 */
export function label(name, ...values) {
  const text = vocabulary.labels[name];
  if (text === undefined) throw new Error(`there is no label ${name}`);
  return text.replace(/\{(\d)( \w+)?\}/g, (_, slot, noun) => {
    const value = values[Number(slot)];
    return noun ? `${value}${noun}${value === 1 ? "" : "s"}` : String(value);
  });
}
