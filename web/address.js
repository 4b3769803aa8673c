// What the page shows is kept in the address, so that it survives a reload, Back, and a link sent to a friend.

/** @param {string} name */
export function addressed(name) {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

/**
 * The address with some of its values changed. Null takes one out.
 * @param {Record<string, string | number | null>} changes
 */
export function addressWith(changes) {
  const values = new URLSearchParams(location.hash.slice(1));
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) values.delete(name);
    else values.set(name, String(value));
  }
  return `#${values}`;
}
