// Slips and second thoughts in a game and its review.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { CORPUS, DESKTOP, PHONE, SIDEWAYS, TINY, fileWith, mahjongJson } from "./kit.js";
import { move } from "./screens.js";

const ownMoves = async (person) =>
  JSON.parse((await person.library())[0].content.game).moves.filter(({ seat }) => seat === 0);

export function testPlay(arrive) {
  const resuming = async (t, name, device = PHONE) => {
    const person = await arrive(t, device);
    await person.visit({ screen: "play" });
    await person.open(`${CORPUS}/saves/${name}.json`);
    return person;
  };

  test("a hand that is complete but short of 8 says so, with its fans", async (t) => {
    assert.match(
      await (await resuming(t, "short-drawn")).text(".lesson.slip"),
      /is complete with.*a win needs 8.*Its fans/,
    );
    assert.match(await (await resuming(t, "short-offered")).text(".lesson.slip"), /completes your hand.*Dragon Pung 2/);
    const person = await resuming(t, "short-unclaimable");
    await person.doubleTap(person.piece("m2"));
    assert.match(await person.text(".lesson.slip"), /went by/);
  });

  test("a game in which nobody scores is won by nobody", async (t) => {
    const person = await resuming(t, "last-discard");
    while (!(await person.has(".closing"))) await move(person);
    assert.deepEqual(
      [await person.text(".final"), await person.has(".final.first")],
      ["You share place 1 of 4", false],
    );
  });

  test("a first tap lifts a tile and says what it leaves, and a double tap on a call is one move", async (t) => {
    const person = await resuming(t, "short-offered");
    const before = await ownMoves(person);
    await person.doubleTap(person.control("pung"));
    await person.tap("tile-0");
    assert.match(await person.text(".stand"), /^Throwing.*Tap it again/);
    assert.deepEqual((await ownMoves(person)).slice(before.length), [{ seat: 0, kind: "pung" }]);
  });

  test("the coach's remark and the go-round outlast a reload, an undo and a hint, but not the hand", async (t) => {
    const person = await resuming(t, "deals-in-midgame");
    const [news, remark] = [await person.text(".aside > .news"), person.page.locator(".lesson.mistake")];
    await person.doubleTap(person.piece("s6"));
    assert.match(await person.text(".closing"), /also pays its (\d+) points: \d+/);
    await person.tap("Undo");
    await person.doubleTap(person.piece("s7"));
    const said = await remark.textContent();
    await person.reload();
    assert.equal(await remark.textContent(), said);
    await person.tap("Undo", "Hint");
    assert.deepEqual([await remark.textContent(), await person.text(".aside > .news")], [said, news]);
    await person.doubleTap(person.piece("s6"));
    await person.doubleTap(person.control("NextHand"));
    assert.deepEqual([await remark.count(), await person.has(".lifted")], [0, false]);
    assert.doesNotMatch(await person.text(".aside > .news"), /You throw/);
  });

  test("an undo into the last hand says so, and each undo has a redo", async (t) => {
    const person = await resuming(t, "deals-in-midgame");
    await person.doubleTap(person.piece("s6"));
    await person.tap("NextHand");
    const state = async () => [(await person.library())[0].content.game, await person.rack()];
    const before = await state();
    await person.tap("Undo");
    assert.match(await person.text(".undone"), /took back a move of hand 1: throw/);
    assert.ok(await person.isInView(".undone"));
    await person.tap("Undo");
    await person.reload();
    await person.tap("Redo", "Redo");
    assert.deepEqual([await state(), await person.has(".undone")], [before, false]);
  });

  test("each event is shown in turn, and a thrown tile is the same element in its river", async (t) => {
    const person = await arrive(t, { ...DESKTOP, reducedMotion: "no-preference" });
    await person.visit({ screen: "library" });
    await person.tap("Pace-250", "play");
    await person.open(`${CORPUS}/saves/short-unclaimable.json`);
    // Tiles move here, and a tap is lost unless this one is at rest and the game has loaded.
    await person.piece("m2").hover();
    await person.settle();
    const thrown = await person.piece("m2").elementHandle();
    await person.page.evaluate(() => {
      window.seen = new Set();
      const note = () => window.seen.add(document.querySelector(".stand .news")?.textContent);
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    await person.doubleTap(person.piece("m2"));
    assert.deepEqual(
      await person.page.evaluate(() => [...window.seen].filter(Boolean)),
      await person.texts(".aside > .news li"),
    );
    assert.match(await thrown.getAttribute("class"), /river|meld/);
  });

  for (const [name, device] of Object.entries({ "the smallest phone": TINY, "a phone held sideways": SIDEWAYS })) {
    test(`the rivers, the hand and the hint are seen together on ${name}`, async (t) => {
      const person = await resuming(t, "deals-in-midgame", device);
      await person.tap("Hint");
      for (const part of [".river.of-0", ".river.of-1", ".river.of-2", ".river.of-3", ".advised", ".counsel h2"]) {
        assert.ok(await person.isInView(part), part);
      }
      await person.assertFits();
    });
  }

  test("a finished game gives the place, the costliest decisions and their drills", async (t) => {
    const person = await arrive(t, PHONE);
    await person.visit({ screen: "play" });
    await person.open("t/fixtures/game-format-2.json");
    await person.control("DrillThese").waitFor();
    assert.match(await person.text(".final"), /You share place 2 of 4/);
    assert.ok([1, 2, 3].includes(await person.page.locator("li.lesson").count()));
    await person.tap("DrillThese");
    await person.page.locator(".asking").waitFor();
  });

  test("a discard makes a sound, unless that is switched off", async (t) => {
    const person = await resuming(t, "short-unclaimable");
    await person.page.evaluate(() => {
      window.notes = 0;
      OscillatorNode.prototype.start = () => window.notes++;
      OscillatorNode.prototype.stop = () => {};
    });
    await person.doubleTap(person.piece("m2"));
    const notes = await person.page.evaluate(() => window.notes);
    await person.tap("More", "Sound", "Undo");
    await person.doubleTap(person.piece("m2"));
    assert.deepEqual([notes > 0, await person.page.evaluate(() => window.notes)], [true, notes]);
  });

  test("bots of level 5 move one to a request, until it is the person's turn", async (t) => {
    const person = await arrive(t);
    await person.visit({ screen: "play" });
    await person.tap("Level-5", "Start");
    await move(person);
    assert.ok(
      (await person.has(".piece[aria-disabled=false], [data-key=pass]")) && (await person.has(".river.of-1, .meld")),
    );
  });

  test("a game is played by keyboard, and its turns are announced", async (t) => {
    const person = await resuming(t, "short-unclaimable", DESKTOP);
    const before = await ownMoves(person);
    await person.page.locator(".piece[tabindex='0']").focus();
    for (const key of ["ArrowLeft", "Enter", "Enter"]) await person.press(key);
    assert.equal((await ownMoves(person)).length, before.length + 1);
    assert.match(await person.text("#announcer"), /^You throw \w+ /);
    assert.ok(await person.page.evaluate(() => document.querySelector("main").contains(document.activeElement)));
  });

  test("a wrong file leaves a review alone, and a position opens in Hand with the same advice", async (t) => {
    const person = await resuming(t, "deals-in-midgame");
    await move(person);
    await person.tap("More", "ReviewGame");
    await person.ponder();
    const [address, advised] = [person.page.url(), await person.tiles(".verdict .reason")];
    const reason = await person.text(".verdict .reason");
    await person.open(fileWith("wrong.json", "{}"));
    assert.deepEqual(
      [person.page.url(), await person.has(".verdict"), await person.has(".opening .problem")],
      [address, true, true],
    );
    const line = new URLSearchParams(await person.control("OpenInHand").getAttribute("href")).get("line");
    await person.tap("OpenInHand");
    const { kind, tile, tiles } = mahjongJson("advise", line)[0].options[0].move;
    const named = [tile ?? tiles ?? []].flat();
    assert.deepEqual(advised.slice(0, named.length), named);
    assert.match(reason, new RegExp(`^advised\\s*${kind.replace("discard", "throw")}`, "i"));
    assert.ok(await person.has(".counsel"), line);
  });

  test("a ZIP or a folder of many games gives a record for each, once", async (t) => {
    const person = await arrive(t);
    await person.visit({ screen: "review" });
    const zip = fileWith("games.zip", "");
    execFileSync("python3", [
      "-m",
      "zipfile",
      "-c",
      zip,
      `${CORPUS}/records/salasasa.json`,
      "t/fixtures/match.json",
      "LICENSE",
    ]);
    for (let times = 0; times < 2; times++) await person.open(zip);
    await person.page.locator(".verdict").waitFor();
    assert.deepEqual((await person.library()).map(({ name }) => name).sort(), ["match", "salasasa"]);
    await person.control("OpenFolder").setInputFiles(`${CORPUS}/logs`);
    await person.page.locator(".chooser option", { hasText: "site-download" }).first().waitFor({ state: "attached" });
  });

  test("files that are opened together keep their own names", async (t) => {
    const person = await arrive(t);
    await person.visit({ screen: "review" });
    await person.open("t/fixtures/match.json", "t/fixtures/game-format-1.json");
    assert.match((await person.texts(".chooser option")).join(), /match\.json.*game-format-1\.json/);
  });
}
