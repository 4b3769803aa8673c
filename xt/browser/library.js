// What the browser keeps.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileWith } from "./kit.js";
import { enterNames, enterWin, move, totals } from "./screens.js";

const VERSION_1 = JSON.parse(readFileSync("t/fixtures/app-storage-1.json", "utf8"));

async function saveLibrary(person) {
  await person.tap("library");
  return fileWith(`library-${Math.random()}.json`, await person.download(person.control("SaveLibrary")));
}

async function openLibrary(person, path) {
  await person.visit({ screen: "library" });
  await person.open(path);
}

export function testLibrary(arrive) {
  const withStorage = async (t, stored) => {
    const person = await arrive(t);
    await person.visit();
    await person.page.evaluate((items) => Object.assign(localStorage, items), stored);
    await person.reload();
    return person;
  };

  test("what version 1 stored moves into the library whole, and once", async (t) => {
    const person = await withStorage(t, VERSION_1);
    await person.page.evaluate((items) => Object.assign(localStorage, items), VERSION_1);
    await person.reload();
    const items = await person.library();
    const [game, sheet, record] = ["game", "sheet", "record"].map((kind) => [
      items.find((item) => item.kind === kind).content,
      JSON.parse(VERSION_1[`mahjong.${kind}`]),
    ]);
    assert.equal(items.length, 3);
    assert.deepEqual({ ...game[0], version: 1 }, game[1]);
    assert.deepEqual({ ...record[0].files[0], version: 1 }, record[1]);
    assert.deepEqual(
      sheet[0].games[0].entries.map((row) => JSON.stringify({ ...row, id: undefined })),
      sheet[1].entries.map((row) => JSON.stringify(row)),
    );

    assert.match(await person.text(".counsel h2"), /^打/);
    await person.tap("play");
    assert.equal((await person.tiles(".river.of-0")).length, 3);
    await person.tap("sheet");
    assert.deepEqual(await person.texts(".standings .name"), ["Ann", "Bo", "陈伟", "Dee"]);
    assert.equal((await person.texts(".rows li")).length, 6);
    for (const source of ["file", "game"]) {
      await person.visit({ screen: "review", source });
      assert.ok(await person.has(".verdict"));
    }
  });

  test("a library that version 2 saved opens whole", async (t) => {
    const [person, path] = [await arrive(t), "t/fixtures/app-library-2.json"];
    await openLibrary(person, path);
    assert.deepEqual(await person.library(), JSON.parse(readFileSync(path, "utf8")).items);
    for (const link of await person.page.locator("a.entry").evaluateAll((links) => links.map(({ href }) => href))) {
      await person.page.goto(link);
      await person.settle();
      assert.ok(await person.has(".game, .verdict, .totals"));
    }
  });

  test("the mistakes and the drills that version 2 saved go on where they were", async (t) => {
    const person = await arrive(t);
    await openLibrary(person, "t/fixtures/app-library-2-learning.json");
    await person.tap("learn");
    assert.match(await person.text("main"), /of 1 are due/);
    await person.tap("score");
    const resumed = await person.tiles(".asking");
    await person.visit({ screen: "learn", drill: "score", seed: "kept:5/2" });
    assert.deepEqual([resumed, resumed.length > 0], [await person.tiles(".asking"), true]);
  });

  test("a game that the terminal saved opens", async (t) => {
    const person = await arrive(t);
    await person.visit({ screen: "play" });
    await person.open("t/fixtures/game-format-2.json");
    assert.ok(await person.has(".game"));
  });

  for (const [sort, text] of Object.entries({ cut: '{"game":"', newer: '{"version":2}' })) {
    test(`a stored game that is ${sort} is offered as a download, and stays`, async (t) => {
      const person = await withStorage(t, { "mahjong.game": text });
      await person.tap("library", "more");
      assert.equal(await person.download(person.control("Download")), text);
      await person.reload();
      assert.equal((await person.library()).length, 1);
    });
  }

  test("a stored game that is illegal is named, offered as a download, and stays", async (t) => {
    const person = await withStorage(t, { "mahjong.game": '{"version":1,"game":"{}","hands_seen":0}' });
    await person.tap("play");
    assert.match(await person.text(".problem"), /damaged/);
    assert.equal(await person.download(person.control("Download")), "{}");
    await person.tap("Start");
    assert.equal((await person.library()).length, 2);
  });

  test("a 429 or a proxy's page is the host's failure, and not the game's", async (t) => {
    const person = await withStorage(t, VERSION_1);
    const failures = [
      { status: 429, body: '{"error":"slow down"}' },
      { status: 200, body: "<html>Sign in" },
    ];
    await person.page.route("**/page/play", (route) =>
      failures.length > 0 ? route.fulfill(failures.shift()) : route.continue(),
    );
    await person.control("play").click();
    for (let tries = 0; tries < 2; tries++) await person.page.locator(".notice button").click();
    await person.page.locator(".game").waitFor();
  });

  test("a new game or sheet replaces no old one, and removing or renaming can be undone", async (t) => {
    const person = await arrive(t);
    await enterNames(person, ["A", "B", "C", "D"]);
    await person.tap("play", "Start", "More", "NewGame", "Start", "library");
    const names = await person.texts(".items b");
    assert.equal(names.length, 3);
    await person.control("more").last().click();
    await person.control("Name").pressSequentially("Cup");
    await person.settle();
    await person.tap("TakeBack");
    await person.control("more").first().click();
    await person.doubleTap(person.control("Remove"));
    assert.deepEqual(await person.texts(".items b"), names.slice(1));
    await person.reload();
    await person.tap("ShowRemoved", "more", "Restore", "ShowRemoved");
    assert.deepEqual(await person.texts(".items b"), names);
  });

  test("two phones merge their libraries, and neither loses a change", async (t) => {
    const [one, other] = [await arrive(t), await arrive(t)];
    await enterNames(one, ["A", "B", "C", "D"]);
    await openLibrary(other, await saveLibrary(one));
    await other.tap("sheet");
    await enterWin(other, 0, 1, 8);
    await openLibrary(one, await saveLibrary(other));
    await one.tap("sheet");
    assert.deepEqual([await totals(one), (await one.library()).length], [[32, -16, -8, -8], 1]);

    await enterWin(one, 1, 2, 9);
    await other.tap("sheet");
    await enterWin(other, 2, 3, 10);
    const file = await saveLibrary(other);
    for (let times = 0; times < 2; times++) await openLibrary(one, file);
    assert.deepEqual(
      (await one.library()).map(({ content }) => content.games[0].entries[1].points),
      [10, 9],
    );
    for (const [to, from] of [
      [other, one],
      [one, other],
      [other, one],
    ])
      await openLibrary(to, await saveLibrary(from));
    for (const person of [one, other]) {
      assert.match((await person.texts(".version")).join(), /\d{4}.*row 2: C wins 10 from D,.*row 2: B wins 9 from C$/);
      assert.equal((await person.library()).length, 2);
    }
    await openLibrary(one, fileWith("cut.json", readFileSync(file, "utf8").slice(0, 200)));
    assert.match(await one.text(".problem"), /not a library/);
  });

  test("an import that is undone never happened, and can be redone", async (t) => {
    const [one, other] = [await arrive(t), await arrive(t)];
    await enterNames(one, ["A", "B", "C", "D"]);
    const before = await one.library();
    await openLibrary(other, await saveLibrary(one));
    await other.tap("TakeBack");
    assert.deepEqual(
      [await other.library(), await other.text(".history p")],
      [[], "Undone: 1 item added or brought up to date."],
    );
    await openLibrary(one, await saveLibrary(other));
    await other.tap("Redo");
    assert.deepEqual([await one.library(), await other.library()], [before, before]);
  });

  test("a sheet, a game or a record that is opened as a library opens as what it is", async (t) => {
    const person = await arrive(t);
    const files = { "sheet-of-0.20.csv": ".totals", "game-format-2.json": ".game", "tziakcha.json": ".verdict" };
    for (const [name, shown] of Object.entries(files)) {
      await openLibrary(person, `t/fixtures/${name}`);
      await person.page.locator(shown).waitFor();
    }
    assert.deepEqual(
      (await person.library()).map(({ kind }) => kind),
      ["record", "game", "sheet"],
    );
  });

  test("a connection that the browser closes is opened again, and a write that fails is kept until one works", async (t) => {
    const person = await arrive(t);
    await person.page.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (stores, mode) {
        window.connection = this;
        if (window.isFull && mode === "readwrite") throw new DOMException("no", "QuotaExceededError");
        return transaction.call(this, stores, mode);
      };
    });
    await enterNames(person, ["A", "B", "C", "D"]);
    await person.page.evaluate(() => window.connection.close());
    await enterWin(person, 0, 1, 8);
    assert.ok(!(await person.has("#notices > *")));
    await person.page.evaluate(() => (window.isFull = true));
    await enterWin(person, 2, 3, 8);
    await person.page.locator(".notice button").click();
    assert.deepEqual([await totals(person), await person.has(".warning-strip")], [[24, -24, 24, -24], true]);
    await person.page.evaluate(() => (window.isFull = false));
    await person.tap("play", "Start", "sheet");
    assert.ok(!(await person.has(".warning-strip")));
    await person.reload();
    assert.deepEqual(await totals(person), [24, -24, 24, -24]);
  });

  test("Safari's notice offers the library's file, and persistence is asked for once", async (t) => {
    const person = await arrive(t);
    await person.page.addInitScript(() => {
      Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
      navigator.storage.persist = async () => (localStorage.asked = `${localStorage.asked ?? ""}!`);
    });
    await enterNames(person, ["A", "B", "C", "D"]);
    assert.match(await person.text(".notice"), /library starts empty/);
    assert.equal(JSON.parse(await person.download(person.control("SaveLibrary"))).items.length, 1);
    await person.page.getByRole("button", { name: "Close" }).click();
    await person.reload();
    await person.tap("play", "Start");
    assert.deepEqual([await person.page.evaluate(() => localStorage.asked), await person.has(".notice")], ["!", false]);
  });

  const REFUSALS = {
    full: () =>
      (IDBObjectStore.prototype.put = () => {
        throw new DOMException("no", "QuotaExceededError");
      }),
    forbidden: () =>
      (IDBFactory.prototype.open =
        Storage.prototype.getItem =
        Storage.prototype.setItem =
          () => {
            throw new DOMException("no", "SecurityError");
          }),
  };
  for (const [sort, refuse] of Object.entries(REFUSALS)) {
    test(`with storage that is ${sort}, a game goes on and can be saved`, async (t) => {
      const person = await arrive(t);
      await person.page.addInitScript(refuse);
      await person.visit({ screen: "play" });
      await person.tap("Start");
      assert.match(await person.text(".notice"), /Save the library as a file/);
      await person.page.locator(".notice button").click();
      await person.tap("sheet", "play");
      await move(person);
      assert.equal((await person.library()).length, 1);
    });
  }
}
