// Lessons, drills and the fans on the Learn screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, mahjong } from "./kit.js";

const places = (drill) =>
  drill.answers.map((answer) => drill.choices.findIndex((choice) => JSON.stringify(choice) === JSON.stringify(answer)));

export function testLearn(arrive) {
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
