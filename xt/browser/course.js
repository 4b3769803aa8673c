// The course, on a small phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE } from "./kit.js";

export const SMALL = { ...PHONE, viewport: { width: 360, height: 640 } };

function stepsOf(person, key) {
  return person.page.evaluate(async (key) => (await import("web/ask.js")).ask("lesson", { key }), key);
}

/** Does what the step asks, as Rust describes it. */
export async function doStep(person, { taps, replies }) {
  const { tile, call } = replies.find(({ slip }) => !slip);
  const unpicked = (code) => person.page.locator(`.piece[aria-pressed=false]:has([data-code=${code}])`).first();
  if (taps) for (const code of taps) await unpicked(code).click();
  else if (call) await person.tap(call[0]);
  else await person.doubleTap(person.piece(tile));
}

export function testCourse(arrive) {
  for (const [locale, strange] of Object.entries({ "en-GB": /\p{Script=Han}/u, "zh-CN": /[a-z]{2}/i })) {
    test(`a newcomer is led to a first win, with each step's task in sight, in ${locale}`, async (t) => {
      const person = await arrive(t, { ...SMALL, locale });
      await person.visit();
      assert.ok(await person.isInView("[data-key=NewHere]"));
      await person.tap("NewHere");
      for (const key of ["tiles", "sets", "turns"]) {
        for (const step of await stepsOf(person, key)) {
          assert.ok(await person.isInView(".task :is(.call, .words):last-child"));
          assert.doesNotMatch(
            await person.page
              .locator(".task .words")
              .evaluate((p) => [...p.childNodes].map((node) => node.nodeValue).join()),
            strange,
          );
          await doStep(person, step);
          if (step.replies.some(({ scene }) => scene?.has_won)) assert.ok(await person.isInView(".banner"));
          assert.ok(await person.isInView("[data-key=GoOn]"));
          await person.tap("GoOn");
        }
        await person.tap("NextLesson");
      }
      await person.tap("Back");
      await person.reload();
      assert.equal(await person.page.locator(".lessons .gain").count(), 3);
      assert.match(await person.control("NextLesson").getAttribute("href"), /lesson=calls/);
      await person.tap("hand");
      assert.equal(await person.has("[data-key=NewHere]"), false);
    });
  }

  test("a slip is answered, a second thought costs nothing, and a double tap skips no step", async (t) => {
    const person = await arrive(t, SMALL);
    await person.visit({ screen: "learn", lesson: "shifted_chows", step: 3 });
    assert.ok((await person.piece("s5").boundingBox()).width >= 36);
    await person.doubleTap(person.piece("s5"));
    assert.match(await person.text(".bubble"), /one of the tiles of your Mixed Shifted Chows/);
    await person.piece("m2").click();
    await person.doubleTap(person.piece("s8"));
    assert.deepEqual(await person.tiles(".river.of-0"), ["s8"]);
    await person.doubleTap(person.control("GoOn"));
    assert.match(person.page.url(), /step=4/);
    assert.equal(await person.has(".bubble, [data-key=GoOn]"), false);
    await person.tap("pass");
    assert.match(await person.text(".bubble"), /once it has gone by/);
    await person.tap("chow");
    assert.match(await person.page.locator(".meld.of-0:has([data-code=s6])").getAttribute("style"), /rotate\(90deg/);
  });

  test("a route's lesson ends in a hand that is dealt near it", async (t) => {
    const { steps } = JSON.parse(readFileSync("rust/study/lessons/half_flush.json", "utf8"));
    const person = await arrive(t, SMALL);
    await person.visit({ screen: "learn", lesson: "half_flush", step: steps.length + 1 });
    await person.doubleTap(person.control("PracticeHand"));
    await person.control("Hint").waitFor();
    const suits = (await person.rack()).filter((code) => /\d/.test(code)).map(([suit]) => suit);
    const most = Math.max(...[..."mps"].map((suit) => suits.filter((own) => own === suit).length));
    assert.ok(suits.length - most <= 4, suits.join());
    assert.deepEqual(
      [await person.texts(".plate .name"), (await person.library()).length],
      [["You", "Tiger", "Crane", "Panda"], 1],
    );
  });
}
