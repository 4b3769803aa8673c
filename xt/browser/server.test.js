// The app under `mahjong serve`, with the slips and second thoughts of each screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Person, launch, startServer } from "./kit.js";
import { testCoach } from "./coach.js";
import { testCourse } from "./course.js";
import { testHand } from "./hand.js";
import { testLearn } from "./learn.js";
import { testLibrary } from "./library.js";
import { testPlay } from "./play.js";
import { testRandomUser } from "./random-user.js";
import { testScreens } from "./screens.js";
import { testSheet } from "./sheet.js";

const [browser, server] = await Promise.all([launch(), startServer()]);
after(() => Promise.all([browser.close(), server.stop()]));
const arrive = (t, device) => Person.arrive(t, browser, server.address, device);

testScreens(arrive, { wholeGame: 16 });
for (const testAll of [testHand, testPlay, testCoach, testCourse, testLearn, testSheet, testLibrary, testRandomUser])
  testAll(arrive);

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

test("the page and its files are under 250 KB", async (t) => {
  const person = await arrive(t);
  await person.visit();
  const sizes = await person.page.evaluate(() =>
    performance
      .getEntries()
      .filter(({ initiatorType }) => initiatorType !== "fetch")
      .map((entry) => entry.decodedBodySize ?? 0),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total > 100_000 && total < 250_000, `${total} bytes`);
});

const LACKS = {
  toSorted: () => delete Array.prototype.toSorted,
  ":has()": () => (CSS.supports = (feature) => !feature.includes(":has")),
};
for (const [feature, lack] of Object.entries(LACKS)) {
  test(`a browser with no ${feature} is told the versions that the manual names`, async (t) => {
    const person = await arrive(t);
    await person.page.addInitScript(lack);
    await person.page.route("**/app.js", (route) => route.abort());
    await person.page.goto(person.address);
    const versions = (text) => text.match(/(Safari|Chrome|Firefox) \d+(\.\d)?/g);
    assert.deepEqual(versions(await person.text("body")), versions(readFileSync("docs/app.md", "utf8")));
  });
}
