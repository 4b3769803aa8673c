// Asks the app's function, through whichever host has it.

import { FAILURE, post } from "./host.js";
import { notify } from "./notice.js";
import { label, vocabulary } from "./words.js";

/** The function has answered, and the answer is no. */
export class Refusal extends Error {}

/** @param {string} path @param {string} body */
async function attempt(path, body) {
  try {
    const { status, text } = await post(path, body);
    return status < 500 ? { status, answer: JSON.parse(text) } : null;
  } catch {
    return null;
  }
}

/**
 * If the host fails, this says so and waits for the person to try again, so that no caller loses what it holds.
 * @param {string} route
 * @param {object} question
 * @returns {Promise<any>} It is rejected with a Refusal that has the cause.
 */
export async function ask(route, question) {
  const body = JSON.stringify({ ...question, lang: vocabulary.lang });
  for (;;) {
    const reply = await attempt(`/page/${route}`, body);
    if (reply?.status === 200) return reply.answer;
    if (reply) throw new Refusal(reply.answer.error);
    await notify(label(FAILURE), label("TryAgain"));
  }
}

/** The cause of a refusal, as a sentence. Any other error is a fault of ours, and goes on. @param {unknown} error */
export function causeOf(error) {
  if (!(error instanceof Refusal)) throw error;
  return `${error.message.charAt(0).toUpperCase()}${error.message.slice(1)}.`;
}

/**
 * Runs a screen's jobs one after another, so that quick taps keep their order.
 * @param {HTMLElement} root It is marked as busy while any is waiting.
 */
export function inTurn(root) {
  let last = Promise.resolve();
  return (/** @type {() => Promise<unknown>} */ job) => {
    root.ariaBusy = "true";
    const own = last.then(job).then(() => {}, reportError).then(() => {
      if (last === own) root.ariaBusy = "false";
    });
    last = own;
    return own;
  };
}
