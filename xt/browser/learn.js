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

  const run = async (person, name) =>
    (await person.library()).find(({ kind }) => kind === "drills")?.content.runs[name];
  const answer = async (person, isRight) => {
    const device = await person.page.evaluate(() => JSON.parse(localStorage["mahjong.preferences"]).device);
    const seed = (await run(person, "score"))?.seed ?? device.slice(0, 6);
    const [right] = places(JSON.parse(mahjong("drill", "score", "--json", "--seed", seed)));
    await person.tap(`choice-${isRight ? right : Number(right === 0)}`);
  };

  test("a run of ten has a result, goes on at its grade, and a shared drill stands beside it", async (t) => {
    const [person, friend] = [await arrive(t, PHONE), await arrive(t, PHONE)];
    await person.visit({ screen: "learn", drill: "score" });
    for (let count = 1; count < 10; count++) {
      await answer(person, count !== 4);
      await person.doubleTap(person.control("NextDrill"));
    }
    const reached = await person.text(".asking .lone");
    await person.reload();
    assert.match(await person.text("header.row"), /grade [23].*8 of 9 right/);
    assert.equal(await person.text(".asking .lone"), reached);
    await answer(person, true);
    assert.match(await person.text(".final"), /9 of 10 right. Your rating is (9|10)\d\d/);

    await person.tap("Share");
    await friend.page.goto((await person.text(".notice")).match(/http\S+?(?=Close|$)/)[0]);
    await friend.settle();
    assert.deepEqual(await friend.tiles(".asking .lone"), await person.tiles(".asking .lone"));
    await friend.tap("choice-0");
    assert.equal(await run(friend, "score"), undefined);
    await friend.tap("NextDrill");
    await answer(friend, true);
    assert.equal((await run(friend, "score")).record.answered, 1);
  });

  test("a wrong discard is the one that the reason is about", async (t) => {
    const [person, drill] = [await arrive(t, PHONE), JSON.parse(mahjong("drill", "throw", "--json", "--seed", "page"))];
    for (const wrong of drill.choices.filter((tile) => !drill.answers.includes(tile)).slice(0, 3)) {
      await person.visit({ screen: "learn", drill: "throw", line: drill.line, tried: wrong });
      await person.tap(`choice-${drill.choices.indexOf(wrong)}`);
      const said = await person.page.locator(".marked .reason").innerHTML();
      assert.match(said, new RegExp(`[Tt]hrowing <svg[^>]*data-code="${wrong}"`));
    }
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
    // A second copy of a game has no hand that the first has not.
    await person.visit({ screen: "play", id: "new" });
    await person.open(saved);
    await person.tap("learn", "Progress");
    await person.page.locator(".trend").waitFor();
    await person.page.locator("main progress").waitFor({ state: "detached" });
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
    assert.ok(
      content.mistakes.every(({ streak }) => streak === 0),
      "an early answer learns nothing",
    );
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

  test("the fans can be searched in Chinese, and each leads to its drill", async (t) => {
    const person = await arrive(t, { ...PHONE, locale: "zh-CN" });
    await person.visit();
    await person.tap("learn", "AllFans");
    assert.equal((await person.tiles(".fan-card:first-of-type .example")).length, 14);
    assert.equal(await person.page.locator(".fan-card:first-of-type .tile:not(.missing)").count(), 9);
    assert.deepEqual(
      [await person.page.locator(".fan-card").count(), await person.text(".fan-card h2")],
      [81, "三色三步高"],
    );
    await person.control("SearchFans").fill("七对");
    await person.settle();
    assert.equal(await person.page.locator(".fan-card").count(), 2);
    await person.page.locator("[data-key=fan-seven_shifted_pairs] [data-key=DrillFan]").click();
    await person.settle();
    await person.tap("choice-0");
    assert.match(await person.text(".marked"), /连七对/);
    assert.doesNotMatch(await person.page.locator("main").innerText(), /[a-z]{2}/i);
  });
}
