// The labels and names, which Rust gives in the chosen language, and how numbers are written.

/** @type {Vocabulary} */
export const vocabulary = { lang: "en", labels: {}, tiles: [], fans: {} };

/** @type {Map<Tile, TileWords>} */
export const tileWords = new Map();

/** @param {Vocabulary} given */
export function learn(given) {
  Object.assign(vocabulary, given);
  for (const words of given.tiles) tileWords.set(words.code, words);
  document.documentElement.lang = given.lang;
}

/**
 * A label, with these values in its slots. A noun in a slot agrees with its number.
 * @param {Label} name
 * @param {(string | number)[]} values
 */
export function label(name, ...values) {
  return (vocabulary.labels[name] ?? name).replace(/\{(\d)( \w+)?\}/g, (_, slot, noun) => {
    const value = values[Number(slot)];
    return noun ? `${value}${noun}${value === 1 ? "" : "s"}` : String(value);
  });
}

/** A number with its sign. @param {number} points */
export function signed(points, decimals = 0) {
  const sign = points < 0 ? "−" : "+";
  return `${points === 0 ? "" : sign}${Math.abs(points).toFixed(decimals)}`;
}

/** A chance, which is never rounded to a certainty that it lacks. @param {number} chance */
export function percent(chance) {
  if (chance > 0 && chance < 0.01) return "<1%";
  return `${chance === 1 ? 100 : Math.min(99, Math.round(100 * chance))}%`;
}

/** A number with two decimals at most. @param {number} number */
export function brief(number) {
  return String(Number(number.toFixed(2)));
}

/** @type {Label[]} */
export const WINDS = ["E", "S", "W", "N"];
