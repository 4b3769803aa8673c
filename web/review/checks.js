// What second looks have found, so that a record is not checked twice. It belongs to this version's model, so it lasts
// only as long as the page.

/** By the files' names and beginnings. @type {Map<string, Record<string, string>>} */
const found = new Map();

/** A game grows, and what was found of its earlier moves still holds. @param {RecordFile[]} files */
function nameOf(files) {
  return files.map(({ name, text }) => name + text.slice(0, 200)).join();
}

/** @param {RecordFile[]} files */
export function findingsOf(files) {
  return found.get(nameOf(files)) ?? {};
}

/** @param {RecordFile[]} files @param {string} key @param {string} finding */
export function keepFinding(files, key, finding) {
  found.set(nameOf(files), { ...findingsOf(files), [key]: finding });
}
