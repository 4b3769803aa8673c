// Times the static site in Chromium, and prints a name and a figure on each line. Bench::App runs it.

import { readFileSync } from "node:fs";
import { launch, startSite } from "../xt/browser/kit.js";

const corpus = (name) => readFileSync(`${process.env.GAME_MAHJONG_CORPUS}/${name}`, "utf8");

// A worker's memory can be seen only from inside it.
let arrived;
const [browser, site] = await Promise.all([
  launch(),
  startSite({
    "worker.js": (bytes) => `${bytes}\nself.heldBytes = async () => (await loading).memory.buffer.byteLength;`,
    "app.wasm": () => void (arrived = performance.now()),
  }),
]);
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(site.address);
await page.locator(".counsel .reason").waitFor();
console.log("first", performance.now() - arrived);

const times = await page.evaluate(
  async ([lines, record]) => {
    const { post } = await import("./host.js");
    const each = [];
    for (const line of lines) {
      const start = performance.now();
      await post("/api/ask", JSON.stringify({ verb: "advise", line }));
      each.push(performance.now() - start);
    }
    await post("/api/review", record);
    return each.sort((a, b) => a - b);
  },
  [corpus("hands.txt").trim().split("\n"), corpus("records/salasasa.json")],
);
console.log("advice", times[Math.floor(times.length / 2)]);

const inPage = await page.evaluate(() => performance.memory.usedJSHeapSize);
console.log("held", inPage + (await page.workers()[0].evaluate(() => self.heldBytes())));

// Chromium cannot slow a worker, so a slow phone is reckoned from these.
const review = await page.evaluate(async (text) => {
  const [{ checkedReview }, start] = [await import("web/review/checks.js"), performance.now()];
  await checkedReview(
    { kind: "record", id: null, content: { files: [{ name: "game", text }] } },
    new AbortController().signal,
  );
  return performance.now() - start;
}, corpus("records/salasasa.json"));
console.log("review", review);
for (const kind of ["score", "waits", "route", "throw", "call", "safe"]) {
  const each = await page.evaluate(async (kind) => {
    const [{ ask }, taken] = [await import("web/ask.js"), []];
    for (let number = 0; number < 100; number++) {
      const start = performance.now();
      await ask("drill", {
        kind,
        fan: null,
        run: { seed: `bench ${number}${["", "/2", "/3"][number % 3]}`, steps: 0 },
      });
      taken.push(performance.now() - start);
    }
    return taken.sort((a, b) => a - b);
  }, kind);
  console.log(`${kind}_median ${each[50]}\n${kind}_slow ${each[98]}`);
}
await browser.close();
site.stop();
