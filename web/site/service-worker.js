// Keeps every file of the site, so that it works with no network. A new version is taken whole or not at all.

/** `make site` fills these in. The version is a digest of the files, so this file changes whenever one of them does. */
const VERSION = "/*VERSION*/";
/** @type {Record<string, string>} */
const DIGESTS = /*DIGESTS*/ {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** A host may have several copies of the site, and they share one set of caches. */
const PREFIX = `mahjong ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

/**
 * A file of this version. A host in the middle of an upload has others, and the digest refuses them.
 * @param {[string, string]} file
 */
async function fetchChecked([name, integrity]) {
  // An upload need not change a file's date, so the browser's own copy may be wrong though the host calls it fresh.
  const response = await fetch(name, { integrity, cache: "no-cache" }).catch(() =>
    fetch(name, { integrity, cache: "reload" }),
  );
  return { name, response };
}

/** Some hosts add a script to every page, so the page is known by the version that it names, and by its end. */
async function fetchPage() {
  const response = await fetch("./", { cache: "reload" });
  const text = await response.clone().text();
  if (!response.ok || !text.includes(VERSION) || !text.includes("</html>")) throw new Error("another page");
  return { name: "./", response };
}

async function keepFiles() {
  const files = await Promise.all([fetchPage(), ...Object.entries(DIGESTS).map(fetchChecked)]);
  const cache = await caches.open(CACHE);
  // A page may not be answered with a response that was redirected, so each is made anew.
  await Promise.all(files.map(({ name, response }) => cache.put(name, new Response(response.body, response))));
  await worker.skipWaiting();
}

async function dropOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The page is kept under its folder's address, since many hosts redirect index.html there. @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
