// Runs the app's function away from the page, so that the page never freezes. rust/app/src/wasm.rs is the other half.

/**
 * @typedef {object} Engine
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} request_address
 * @property {(pathLength: number) => number} post
 * @property {() => number} response_address
 * @property {() => number} response_length
 */

/** It is read as bytes, since not every host sends the media type that streaming needs. */
async function load() {
  const bytes = await (await fetch("app.wasm", { cache: "no-cache" })).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(bytes);
  return /** @type {Engine} */ (instance.exports);
}

/** @param {Engine} engine @param {string} path @param {string} body */
function post(engine, path, body) {
  // Each call may grow the memory, which leaves an earlier view of it empty.
  const bytesAt = (/** @type {number} */ address, /** @type {number} */ length) =>
    new Uint8Array(engine.memory.buffer, address, length);
  const request = new TextEncoder().encode(path + body);
  bytesAt(engine.request_address(request.length), request.length).set(request);
  const status = engine.post(path.length);
  return { status, text: new TextDecoder().decode(bytesAt(engine.response_address(), engine.response_length())) };
}

const loading = load().catch(() => null);

// A panic in Rust arrives as an exception. The answer is then null, and the page starts a new worker.
onmessage = async ({ data: { path, body }, ports: [port] }) => {
  port.postMessage(await loading.then((engine) => engine && post(engine, path, body)).catch(() => null));
};
