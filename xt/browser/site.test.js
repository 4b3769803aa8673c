// The app as a static site, which `make site` must have written.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { PHONE, Person, launch, mahjongJson, startSite } from "./kit.js";
import { testScreens } from "./screens.js";

const browser = await launch();
after(() => browser.close());

async function arrive(t, device, changes) {
  const site = await startSite(changes);
  t.after(site.stop);
  return Object.assign(await Person.arrive(t, browser, site.address, device), { site });
}

describe("after one visit, with no network", () =>
  testScreens(
    async (t, device) => {
      const person = await arrive(t, device);
      await person.visit();
      await person.awaitInstalled();
      await person.page.goto("about:blank");
      person.site.stop();
      await person.page.context().setOffline(true);
      return person;
    },
    { wholeGame: 1, devices: { phone: PHONE } },
  ));

test("it gives the command's JSON for every real hand", async (t) => {
  const path = `${process.env.GAME_MAHJONG_CORPUS}/hands.txt`;
  const lines = readFileSync(path, "utf8").trim().split("\n");
  const person = await arrive(t);
  await person.visit();
  for (const verb of ["advise", "analyse", "score"]) {
    const answers = await person.page.evaluate(
      async (requests) => {
        const { post } = await import("./host.js");
        return Promise.all(requests.map(async (request) => (await post("/api/ask", JSON.stringify(request))).text));
      },
      lines.map((line) => ({ verb, line })),
    );
    assert.deepEqual(
      answers.map((text) => JSON.parse(text).data),
      mahjongJson(verb, "--file", path),
    );
  }
});

test("it can be added to a home screen", async (t) => {
  const person = await arrive(t);
  await person.visit();
  const tools = await person.page.context().newCDPSession(person.page);
  const { errors, data } = await tools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const width = await person.page.evaluate(
      async (name) => (await createImageBitmap(await (await fetch(name)).blob())).width,
      src,
    );
    assert.equal(`${width}x${width}`, sizes);
  }
});

/** The files of a next version that differ: its page and its service worker, which both name the version. */
function nextVersion() {
  const [, version] = readFileSync("site/index.html", "utf8").match(/name="version" content="(\w+)"/);
  const renamed = (bytes) => String(bytes).replace(version, "0a1b2c3d");
  return {
    "index.html": (bytes) => renamed(bytes).replace("<body>", '<body class="next">'),
    "service-worker.js": renamed,
  };
}

/** Looks for a new version, and waits until it has been taken or refused. */
function update(person) {
  return person.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state)) {
      await new Promise((resolve) => installing.addEventListener("statechange", resolve, { once: true }));
    }
    return installing.state;
  });
}

test("a new version replaces the old one only when all of it is there, and keeps the game", async (t) => {
  const changes = {};
  const person = await arrive(t, undefined, changes);
  await person.visit({ screen: "play" });
  await person.tap("Start");
  await person.awaitInstalled();
  const tiles = await person.rack();

  changes["service-worker.js"] = nextVersion()["service-worker.js"];
  assert.equal(await update(person), "redundant");
  Object.assign(changes, nextVersion(), { "app.wasm": (bytes) => bytes.subarray(0, 1000) });
  assert.equal(await update(person), "redundant");
  await person.reload();
  assert.deepEqual([await person.has("body.next"), await person.rack()], [false, tiles]);

  delete changes["app.wasm"];
  await update(person);
  await person.page.getByRole("button", { name: "Reload" }).click();
  await person.page.locator("body.next .piece >> nth=0").waitFor();
  assert.deepEqual(await person.rack(), tiles);
  assert.equal((await person.page.evaluate(() => caches.keys())).length, 1);
});

test("after a first download that was cut, it still comes to work with no network, and says so", async (t) => {
  const changes = { "app.wasm": (bytes) => bytes.subarray(0, 1000) };
  const person = await arrive(t, undefined, changes);
  await person.page.goto(person.address);
  await person.page.getByText("Try again").waitFor();
  await person.page.waitForFunction(async () => !(await navigator.serviceWorker.getRegistration())?.installing);
  delete changes["app.wasm"];
  await person.page.getByText("Try again").click();
  await person.page.getByText("works with no network").waitFor();

  person.site.stop();
  await person.page.goto(person.address.slice(0, -1));
  assert.match(await person.text(".counsel h2"), /^Throw/);
});

test("it works with no network though its host adds to the page, and says why not if it alters a script", async (t) => {
  const added = (bytes) => String(bytes).replace("</body>", "<!-- served by the club --></body>");
  const person = await arrive(t, undefined, { "index.html": added });
  await person.visit();
  await person.awaitInstalled();
  person.site.stop();
  await person.reload();
  assert.match(await person.text(".counsel h2"), /^Throw/);

  const other = await arrive(t, undefined, { "dom.js": (bytes) => `${bytes}\n` });
  await other.visit();
  assert.match(await other.text(".notice"), /host alters its files/);
});

test("a drill comes from the worker too", async (t) => {
  const person = await arrive(t);
  await person.visit({ screen: "learn", drill: "throw", seed: "site" });
  assert.equal((await person.rack()).length % 3, 2);
});

const FAULTS = {
  "fails to load": { "app.wasm": (bytes) => bytes.subarray(0, 1000) },
  // A path longer than its request makes the module panic.
  panics: { "worker.js": (bytes) => String(bytes).replace("engine.post(path.length)", "engine.post(1e9)") },
};
for (const [fault, files] of Object.entries(FAULTS)) {
  test(`a module that ${fault} gives a message and a way on`, async (t) => {
    const changes = { ...files };
    const person = await arrive(t, { serviceWorkers: "block" }, changes);
    await person.page.goto(person.address);
    assert.match(await person.text(".notice"), /engine failed/);
    for (const name of Object.keys(changes)) delete changes[name];
    await person.page.getByText("Try again").click();
    assert.match(await person.text(".counsel h2"), /^Throw/);
  });
}
