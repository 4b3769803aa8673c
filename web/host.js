// How a request reaches the app's function when a server has it. The static site has its own file in place of this.

/** The label that says why there was no answer. */
export const FAILURE = "HostGone";

const PATIENCE_MS = 20_000;

/**
 * @param {string} path
 * @param {string} body
 * @param {AbortSignal} [signal] Only a long request has one, by which it is abandoned.
 * @returns {Promise<{status: number, text: string}>}
 */
export async function post(path, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`.${path}`, {
    method: "POST",
    headers,
    body,
    signal: signal ?? AbortSignal.timeout(PATIENCE_MS),
  });
  return { status: response.status, text: await response.text() };
}
