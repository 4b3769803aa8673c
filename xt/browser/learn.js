// Lessons, drills and the fans on the Learn screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, mahjong } from "./kit.js";

const places = (drill) =>
  drill.answers.map((answer) => drill.choices.findIndex((choice) => JSON.stringify(choice) === JSON.stringify(answer)));

export function testDrills(arrive) {
  test("each kind of drill is the command's, takes one answer, and leads to the next", async (t) => {
    const person = await arrive(t, PHONE);
    for (const kind of ["score", "waits", "route", "throw", "call", "safe"]) {
      const drill = JSON.parse(mahjong("drill", kind, "--json", "--seed", "page"));
      await person.visit({ screen: "learn", drill: kind, seed: "page" });
      const taps = places(drill).map((place) => `choice-${place}`);
      await person.tap(...(kind === "waits" ? [...taps, "Check"] : [taps[0]]));
      assert.equal(await person.text(".marked h2"), "Right", kind);
      await person.tap("NextDrill");
      assert.deepEqual([await person.has(".marked"), await person.has(".asking")], [false, true]);
    }
  });
}

export function testLearn(arrive) {
  testDrills(arrive);

  test("a run of drills goes on at its grade on the next visit, and a friend's link does not disturb it", async (t) => {
    const person = await arrive(t, PHONE);
    const answerRightly = async () => {
      const seed = new URLSearchParams(new URL(person.page.url()).hash.slice(1)).get("seed");
      await person.tap(
        `choice-${places(JSON.parse(mahjong("drill", "score", "--json", "--seed", seed)))[0]}`,
        "NextDrill",
      );
    };
    await person.visit({ screen: "learn", drill: "score" });
    for (let count = 0; count < 3; count++) await answerRightly();
    const reached = await person.text(".asking");
    await person.visit({ screen: "learn", drill: "score", seed: "friend" });
    await answerRightly();
    await person.tap("Back", "score");
    assert.match(await person.text("header.row small"), /Grade 2/i);
    assert.equal(await person.text(".asking"), reached);
  });

  test("progress has each player of a record, with the command's figures", async (t) => {
    const [person, record] = [await arrive(t, PHONE), "t/fixtures/salasasa.json"];
    await person.visit({ screen: "review" });
    await person.open(record);
    await person.tap("learn", "Progress");
    const players = mahjong("stats", "--json", record).trim().split("\n");
    assert.equal(await person.page.locator("[data-key=WhoseProgress] option").count(), 4);
    for (const { player, hands } of players.map((line) => JSON.parse(line))) {
      await person.control("WhoseProgress").selectOption(player);
      await person.settle();
      assert.ok((await person.text("main h2")).startsWith(`${player}: 1 game, ${hands} hand`), player);
    }
  });

  test("a wrong answer stays wrong, and is shown why", async (t) => {
    const person = await arrive(t, PHONE);
    const [right] = places(JSON.parse(mahjong("drill", "score", "--json", "--seed", "page")));
    await person.visit({ screen: "learn", drill: "score", seed: "page" });
    await person.tap(`choice-${right === 0 ? 1 : 0}`);
    await person.control(`choice-${right}`).click({ force: true });
    assert.match(await person.text(".marked"), /Not quite.*It is \d+ points/);
    await person.visit({ screen: "learn", drill: "chess" });
    assert.match(await person.text(".problem"), /no such drill/);
  });

  test("progress counts the games of the library, as the command does", async (t) => {
    const [person, saved] = [await arrive(t, PHONE), "t/fixtures/game-format-1.json"];
    await person.visit({ screen: "learn", progress: 1 });
    assert.match(await person.text("main"), /Finish a hand/);
    await person.visit({ screen: "play" });
    await person.open(saved);
    await person.tap("learn", "Progress");
    await person.page.locator(".trend").waitFor();
    const [{ hands }] = mahjong("stats", "--json", saved)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    assert.match(await person.text("main h2"), new RegExp(`^You: 1 game, ${hands} hand`));
  });

  test("a record's mistakes are kept when asked, come back disguised, and are put off once answered", async (t) => {
    const person = await arrive(t, PHONE);
    await person.visit({ screen: "review" });
    await person.open("t/fixtures/game-format-2.json");
    await person.control("KeepMistakes").click({ timeout: 60_000 });
    await person.tap("learn");
    assert.match(await person.text("main"), /0 of [1-9]\d* are due/);
    await person.tap("PractiseMistakes", "choice-0");
    const [{ content }] = (await person.library()).filter(({ kind }) => kind === "mistakes");
    assert.deepEqual(content.mistakes.filter(({ met }) => met === 1).length, 1);
    const shown = new URLSearchParams((await person.control("OpenInHand").getAttribute("href")).slice(1)).get("line");
    assert.ok(content.mistakes.every(({ line }) => line !== shown));
  });

  test("a reviewed position can be played on", async (t) => {
    const person = await arrive(t, PHONE);
    for (const file of ["match.json", "salasasa.json", "tziakcha.json", "game-format-1.json"]) {
      await person.visit({ screen: "review" });
      await person.open(`t/fixtures/${file}`);
      await person.page.locator(".checking[data-key=Checked]").waitFor({ timeout: 60_000 });
      const before = await person.rack();
      await person.tap("PlayOn");
      await person.control("Hint").waitFor();
      assert.deepEqual(await person.rack(), before, file);
    }
  });

  test("the lessons lead through their drills, in Chinese too, and the fans can be searched", async (t) => {
    const person = await arrive(t, { ...PHONE, locale: "zh-CN" });
    await person.visit();
    await person.tap("learn", "tiles", "NextLesson", "call");
    assert.doesNotMatch(await person.page.locator("main").innerText(), /[a-z]{2}/i);
    await person.tap("Back");
    assert.equal(await person.text("main h2"), "吃、碰、杠");
    await person.tap("Back", "AllFans");
    assert.deepEqual(
      [await person.page.locator(".fan-card").count(), await person.text(".fan-card h2")],
      [81, "三色三步高"],
    );
    await person.control("SearchFans").fill("七对");
    await person.settle();
    assert.equal(await person.page.locator(".fan-card").count(), 2);
  });
}
