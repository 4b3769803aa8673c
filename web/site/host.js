// How a request reaches the app's function on the static site, where a worker has it as WebAssembly.

import { mention, notify } from "web/notice.js";
import { label } from "web/words.js";

/** The label that says why there was no answer. */
export const FAILURE = "EngineFailed";

/** @typedef {{status: number, text: string}} Reply */

/** Starts a worker. Once it has failed, every request that still waits on it fails too. */
function startEngine() {
  const worker = new Worker("worker.js");
  const failing = new AbortController();
  failing.signal.addEventListener("abort", () => worker.terminate());
  worker.onerror = () => failing.abort();
  return { worker, failing };
}

/** Long requests have a worker of their own, so that they keep no tap waiting, and can be stopped. @type {Record<string, ReturnType<typeof startEngine>>} */
const engines = { quick: startEngine() };

/** @param {string} sort */
function engineFor(sort) {
  if (!engines[sort] || engines[sort].failing.signal.aborted) {
    engines[sort] = startEngine();
    // Whatever stopped the engine's download may have stopped this too.
    if (sort === "quick") keepOffline();
  }
  return engines[sort];
}

/**
 * @param {string} path
 * @param {string} body
 * @param {AbortSignal} [signal] Only a long request has one, by which it is abandoned.
 * @returns {Promise<Reply>}
 */
export function post(path, body, signal) {
  const { worker, failing } = engineFor(signal ? "long" : "quick");
  const abandon = () => failing.abort();
  signal?.addEventListener("abort", abandon);
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    failing.signal.addEventListener("abort", reject);
    port1.onmessage = (/** @type {MessageEvent<Reply | null>} */ { data }) => {
      port1.close();
      signal?.removeEventListener("abort", abandon);
      if (!data) return failing.abort();
      failing.signal.removeEventListener("abort", reject);
      return resolve(data);
    };
    worker.postMessage({ path, body }, [port2]);
  });
}

/** Keeps the site for use with no network. A browser allows that only over HTTPS, and the app works without it. */
async function keepOffline() {
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  const worker = registration?.installing;
  worker?.addEventListener("statechange", () => {
    if (worker.state === "redundant" && !navigator.serviceWorker.controller) mention(label("NotOffline"));
  });
}

/**
 * The folder's address without its slash is outside the service worker's reach. But the host redirects it for good,
 * and the browser remembers a redirect that it has once seen.
 */
function learnRedirect() {
  const folder = new URL(".", location.href).pathname;
  if (folder !== "/") fetch(folder.slice(0, -1), { mode: "no-cors" }).catch(() => {});
}

let hasVersion = Boolean(navigator.serviceWorker?.controller);
navigator.serviceWorker?.addEventListener("controllerchange", () => {
  if (hasVersion) notify(label("NewVersion"), label("Reload")).then(() => location.reload());
  else mention(label("ReadyOffline"));
  hasVersion = true;
});
addEventListener("online", keepOffline);
if (!hasVersion) learnRedirect();
keepOffline();
