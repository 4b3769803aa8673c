// A hand that is being entered, with its history. Each edit gives a new state, and leaves the old one to return to.

/**
 * @typedef {object} Entered
 * @property {Draft} draft
 * @property {boolean} isExample
 * @property {Entered | null} before
 *
 * @typedef {(entered: Entered) => Entered} Edit
 */

/** How many edits can still be undone after a reload. */
const MOST_KEPT = 100;

/** @type {Entered} */
export const NOTHING = { draft: { items: [], winning: null, settings: {} }, isExample: false, before: null };

/** @param {Entered} before @param {Partial<Draft>} changes @returns {Entered} */
function changed(before, changes, isExample = false) {
  // A question about one move does not outlive the hand that it was asked of.
  // Nor does what was said of the order of play outlive the tiles.
  const past = changes.items && { order: undefined, turns: undefined, came: undefined };
  const settings = { ...(changes.settings ?? before.draft.settings), why: undefined, ...past };
  return { draft: { ...before.draft, ...changes, settings }, isExample, before };
}

/** The settings that are the table's, and so stay from one hand to the next. @param {Draft} draft */
export function windsOf({ settings: { prevailing, seat } }) {
  return { prevailing, seat };
}

/** The states before one, the latest first, as the browser's history can hold them. @param {Entered} entered */
export function earlierOf({ before }) {
  const states = [];
  for (let state = before; state && states.length < MOST_KEPT; state = state.before)
    states.push({ ...state, before: null });
  return states;
}

/** The latest of those, with the others behind it. @param {Entered[] | null} states @returns {Entered | null} */
export function restored(states) {
  return (states ?? []).reduceRight((before, state) => ({ ...state, before }), /** @type {Entered | null} */ (null));
}

/** @type {Edit} */
export const undo = (entered) => entered.before ?? entered;

/** @param {Draft["settings"]} kept Settings that stay, beside the winds. @returns {Edit} */
export function clear(kept) {
  return (entered) => changed(entered, { ...NOTHING.draft, settings: { ...kept, ...windsOf(entered.draft) } });
}

/** @param {Item} item @returns {Edit} */
export function add(item) {
  return (entered) => {
    const { draft } = entered.isExample && item.area === "hand" ? clear({})(entered) : entered;
    const others = draft.items.filter(({ area }) => area !== "offer" || item.area !== "offer");
    return changed(entered, { ...draft, items: [...others, item] });
  };
}

/** @param {Item} item @param {Tile | null} winning The winning tile of what is left. @returns {Edit} */
export function remove(item, winning) {
  return (entered) => {
    const { items, settings } = entered.draft;
    const from = item.area === "offer" ? undefined : settings.from;
    return changed(entered, {
      items: items.filter((other) => other !== item),
      winning,
      settings: { ...settings, from },
    });
  };
}

/** Moves a tile to the person's own discards. @param {Item} item @returns {Edit} */
export function discard(item) {
  return (entered) => {
    const items = entered.draft.items.filter((other) => other !== item);
    return changed(entered, { items: [...items, { ...item, area: "mine" }], winning: null });
  };
}

/** @param {Tile} winning @returns {Edit} */
export function winOn(winning) {
  return (entered) => changed(entered, { winning });
}

/** @param {string} key @param {string | undefined} value @returns {Edit} */
export function set(key, value) {
  return (entered) => changed(entered, { settings: { ...entered.draft.settings, [key]: value } }, entered.isExample);
}
