// Asks the app's function, through whichever host has it.

import { FAILURE, post } from "web/host.js";
import { notify } from "web/notice.js";
import { label, vocabulary } from "web/words.js";

/** Rust has answered, and the answer is no. */
export class Refusal extends Error {
  /** @param {Complaint} complaint */
  constructor(complaint) {
    super("refused");
    this.complaint = complaint;
  }
}

/** @param {string} words @param {string | null} about @returns {Complaint} */
export function complaintOf(words, about = null) {
  return { message: [words], about };
}

/**
 * Anything that Rust did not write, such as a proxy's page or a 429, is the host's failure, and gives undefined.
 * @param {string} route
 * @param {string} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<unknown>}
 */
async function attempt(route, body, signal) {
  try {
    const { status, text } = await post(`/page/${route}`, body, signal);
    if (status === 413 && !text.includes('"complaint"')) return new Refusal(complaintOf(label("TooLarge")));
    const answer = JSON.parse(text);
    if (status === 200) return answer;
    const isOurs = answer.ok === false && [400, 409, 413, 422].includes(status);
    return isOurs ? new Refusal(answer.complaint ?? complaintOf(label("Unreadable"))) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * If the host fails, this says so and waits for the person to try again, so that no caller loses what it holds.
 * @template {keyof Routes} R
 * @param {R} route
 * @param {Routes[R]["question"]} question
 * @returns {Promise<Routes[R]["answer"] | Refusal>}
 */
export async function ask(route, question) {
  const body = JSON.stringify({ ...question, lang: vocabulary.lang });
  for (;;) {
    const answer = await attempt(route, body);
    if (answer !== undefined) return /** @type {Routes[R]["answer"] | Refusal} */ (answer);
    await notify(label(FAILURE), label("TryAgain"));
  }
}

/** An answer that the screen can do without. @template A @param {A | Refusal} answer */
export function unlessRefused(answer) {
  return answer instanceof Refusal ? undefined : answer;
}

/**
 * Asks for a second look, which the screen can do without. It gives undefined if it is abandoned, refused or lost.
 * @template {keyof Routes} R
 * @param {R} route
 * @param {Routes[R]["question"]} question
 * @param {AbortSignal} signal
 */
export async function ponder(route, question, signal) {
  const answer = signal.aborted
    ? undefined
    : await attempt(route, JSON.stringify({ ...question, lang: vocabulary.lang }), signal);
  // Nothing may move while a finger is on it.
  while (isPressed && !signal.aborted) await new Promise((resolve) => setTimeout(resolve, 200));
  return signal.aborted ? undefined : unlessRefused(/** @type {Routes[R]["answer"] | Refusal | undefined} */ (answer));
}

let isPressed = false;
for (const type of ["pointerdown", "pointerup", "pointercancel"])
  addEventListener(type, () => (isPressed = type === "pointerdown"), { capture: true });

/** The second looks of one screen, of which each new state abandons those before. */
export class Pondering {
  #current = new AbortController();

  /** @param {AbortSignal} leaving */
  constructor(leaving) {
    this.leaving = leaving;
    leaving.addEventListener("abort", () => this.#current.abort());
  }

  get signal() {
    return this.#current.signal;
  }

  renew() {
    this.#current.abort();
    if (!this.leaving.aborted) this.#current = new AbortController();
    return this.signal;
  }
}
