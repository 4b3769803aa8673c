// What the page shows is kept in the address, so that it survives a reload, Back, and a link sent to a friend.

/** @typedef {Record<string, string | number | null | undefined>} Values */

/** @param {string} name */
export function addressed(name) {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

/**
 * An address with some of its values changed. One that is null or undefined is taken out.
 * @param {Values} changes
 * @param {string} [start] By default, the present address.
 */
export function addressWith(changes, start = location.hash) {
  const values = new URLSearchParams(start.replace(/^#/, ""));
  for (const [name, value] of Object.entries(changes)) {
    if (value == null) values.delete(name);
    else values.set(name, String(value));
  }
  return `#${values}`;
}

/** An address with these values alone. @param {Values} values */
export function addressOf(values) {
  return addressWith(values, "");
}
