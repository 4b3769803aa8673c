// Times the page in Chromium, and prints a name and a figure on each line. Bench::App runs it.

import { readFileSync } from "node:fs";
import { CORPUS, PHONE, Person, launch, startServer } from "../xt/browser/kit.js";
import { move } from "../xt/browser/screens.js";

const [browser, server] = await Promise.all([launch(), startServer()]);
const person = new Person(await browser.newPage(PHONE), server.address);
const { page } = person;
const tools = await page.context().newCDPSession(page);

/** The milliseconds from a click until something that matches has been painted. */
function timeUntil(key, selector) {
  return page.evaluate(
    async ([clicked, wanted]) => {
      const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const start = performance.now();
      document.querySelector(`[data-key=${clicked}]`).click();
      do await frame();
      while (!document.querySelector(wanted));
      return performance.now() - start;
    },
    [key, selector],
  );
}

await person.visit({ line: "" });
const files = await page.evaluate(() =>
  performance
    .getEntries()
    .filter(({ initiatorType }) => initiatorType !== "fetch")
    .map((entry) => entry.toJSON()),
);
console.log(
  "bytes",
  files.reduce((sum, { decodedBodySize = 0 }) => sum + decodedBodySize, 0),
);

const game = readFileSync(`${CORPUS}/saves/last-of-four.json`, "utf8");
await page.evaluate(async (text) => {
  const { add } = await import("web/library/library.js");
  for (let number = 0; number < 500; number++)
    await add("game", `Game ${number}`, { game: text, hands_seen: 3, is_coached: false });
}, game);
await person.reload();
console.log("library", await timeUntil("library", ".items li"));

await person.tap("hand");
await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
const taps = [];
for (const code of "m1 m2 m3 p4 p5 p6 s7 s8 s9 we ws ww wn dr".split(" ")) {
  taps.push(await timeUntil(`add-${code}`, `.rack [data-code=${code}]`));
  await person.settle();
}
console.log("tap", taps.sort((a, b) => a - b)[taps.length / 2]);

await person.tap("play");
await page.evaluate(() => {
  window.frameTimes = [];
  const note = (time) => {
    window.frameTimes.push(document.querySelector(".moving") ? time : NaN);
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
});
for (let moves = 0; moves < 6 && !(await person.has(".closing")); moves++) await move(person);
const times = await page.evaluate(() => window.frameTimes);
const gaps = times.map((time, place) => time - times[place - 1]).filter(Number.isFinite);
console.log("frames", (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap));

await Promise.all([browser.close(), server.stop()]);
