// The app under `mahjong serve`, and what the browser stores.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Person, launch, startServer } from "./kit.js";
import { testScreens } from "./screens.js";

const [browser, server] = await Promise.all([launch(), startServer()]);
after(() => Promise.all([browser.close(), server.stop()]));
const arrive = (t, device) => Person.arrive(t, browser, server.address, device);

async function withStorage(t, stored) {
  const person = await arrive(t);
  await person.visit();
  await person.page.evaluate((items) => Object.assign(localStorage, items), stored);
  await person.reload();
  return person;
}

testScreens(arrive, { wholeGame: 16 });

test("a hand is entered by keyboard, and its tiles have names", async (t) => {
  const person = await arrive(t);
  await person.visit();
  await person.page.getByRole("region", { name: "Tiles to add" }).getByRole("button", { name: "one of characters" }).focus();
  for (const key of ["Enter", "Tab", "Enter", "Tab", "Space"]) await person.press(key);
  assert.deepEqual(await person.tiles(".rack"), ["m1", "m2", "m3"]);
});

test("when the server goes away the page says so, and loses nothing", async (t) => {
  const own = await startServer();
  const person = await Person.arrive(t, browser, own.address);
  await person.visit({ line: "123m" });
  await own.stop();
  await person.control("add-p1").click();
  assert.match(await person.text(".notice"), /does not answer/);
  t.after((await startServer(new URL(own.address).port)).stop);
  await person.page.getByText("Try again").click();
  await person.settle();
  assert.deepEqual(await person.tiles(".rack"), ["m1", "m2", "m3", "p1"]);
});

test("what version 1 stored still opens", async (t) => {
  const person = await withStorage(t, JSON.parse(readFileSync("t/fixtures/app-storage-1.json", "utf8")));
  assert.match(await person.text(".counsel h2"), /^打/);
  await person.tap("play");
  assert.equal((await person.tiles(".place-0 .discards")).length, 3);
  await person.tap("sheet");
  assert.deepEqual(await person.texts(".standings .name"), ["Ann", "Bo", "陈伟", "Dee"]);
  assert.equal((await person.texts(".rows li")).length, 6);
  await person.visit({ screen: "review", source: "file" });
  assert.ok(await person.has(".verdict"));
});

test("a game that the terminal saved opens", async (t) => {
  const person = await arrive(t);
  await person.visit({ screen: "play" });
  await person.open("t/fixtures/game-format-2.json");
  assert.ok(await person.has(".game, .closing"));
});

for (const [sort, text] of Object.entries({ cut: '{"game":"', newer: '{"version":2}', illegal: '{"version":1,"game":"{}"}' })) {
  test(`a stored game that is ${sort} is offered as a download`, async (t) => {
    const person = await withStorage(t, { "mahjong.game": text });
    await person.tap("play", "Start");
    await person.reload();
    assert.equal(await person.download(person.page.getByRole("button", { name: "Download" })), text);
  });
}

for (const method of ["setItem", "getItem"]) {
  test(`with storage that refuses ${method}, a game goes on`, async (t) => {
    const person = await arrive(t);
    await person.page.addInitScript((name) => {
      for (const refused of ["setItem", name]) Storage.prototype[refused] = () => { throw new DOMException("no", "QuotaExceededError"); };
    }, method);
    await person.visit({ screen: "play" });
    await person.tap("Start", "sheet", "play", "Hint");
    assert.match(await person.text(".notice"), /Save it as a file/);
    assert.ok(await person.has(".counsel"));
  });
}
