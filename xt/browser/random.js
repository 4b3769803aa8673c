// Seeded chance.

import { createHash } from "node:crypto";

/** Numbers from 0 up to 1. */
export function generator(seed) {
  let count = 0;
  return () => createHash("sha256").update(`${seed} ${count++}`).digest().readUInt32BE() / 2 ** 32;
}
