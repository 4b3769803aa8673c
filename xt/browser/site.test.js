// The app as a static site, which `make site` must have written.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { Person, launch, mahjongJson, startSite } from "./kit.js";
import { testScreens } from "./screens.js";

const browser = await launch();
after(() => browser.close());

async function arrive(t, device, changes) {
  const site = await startSite(changes);
  t.after(site.stop);
  return Object.assign(await Person.arrive(t, browser, site.address, device), { site });
}

describe("from a static host", () => testScreens(arrive, { wholeGame: 1 }));

describe("after one visit, with no network", () => testScreens(async (t, device) => {
  const person = await arrive(t, device);
  await person.visit();
  await person.awaitInstalled();
  await person.page.goto("about:blank");
  person.site.stop();
  await person.page.context().setOffline(true);
  return person;
}, { wholeGame: 1 }));

test("it gives the command's JSON for every real hand", async (t) => {
  const path = `${process.env.GAME_MAHJONG_CORPUS}/hands.txt`;
  const lines = readFileSync(path, "utf8").trim().split("\n");
  const person = await arrive(t);
  await person.visit();
  for (const verb of ["advise", "analyse", "score"]) {
    const answers = await person.page.evaluate(async (requests) => {
      const { post } = await import("./host.js");
      return Promise.all(requests.map(async (request) => (await post("/api/ask", JSON.stringify(request))).text));
    }, lines.map((line) => ({ verb, line })));
    assert.deepEqual(answers.map((text) => JSON.parse(text).data), mahjongJson(verb, "--file", path));
  }
});

test("it can be added to a home screen", async (t) => {
  const person = await arrive(t);
  await person.visit();
  const tools = await person.page.context().newCDPSession(person.page);
  const { errors, data } = await tools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const width = await person.page.evaluate(async (name) => (await createImageBitmap(await (await fetch(name)).blob())).width, src);
    assert.equal(`${width}x${width}`, sizes);
  }
});

test("a new version replaces the old one, and keeps the game", async (t) => {
  const changes = {};
  const person = await arrive(t, undefined, changes);
  await person.visit({ screen: "play" });
  await person.tap("Start");
  await person.awaitInstalled();
  const tiles = await person.tiles(".rack");

  changes["service-worker.js"] = (bytes) => String(bytes).replace(/VERSION = "\w+"/, 'VERSION = "next"');
  changes["index.html"] = (bytes) => String(bytes).replace("<body>", '<body class="next">');
  await person.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await person.page.getByRole("button", { name: "Reload" }).click();
  await person.page.locator("body.next .rack").waitFor();
  assert.deepEqual(await person.tiles(".rack"), tiles);
  assert.equal((await person.page.evaluate(() => caches.keys())).length, 1);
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
