// Each screen's job from start to end. The server runs these tests on two devices, and the static site on one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, HOSTILE_NAME, PHONE, fileWith, mahjong, mahjongJson } from "./kit.js";

export const adding = (codes) => codes.split(" ").map((code) => `add-${code}`);
export const totals = async (person) => (await person.texts(".totals b")).map((text) => Number(text.replace("−", "-")));

async function hand(person) {
  await person.visit();
  assert.match(await person.text(".counsel h2"), /^Throw/, "the first screen has an example with its answer");

  await person.tap(...adding("m2 m3 m4 p3 p4 p5 s4 s5 s6 s7 s9 m5 m5"));
  assert.deepEqual(await person.tiles(".waits"), ["s8"]);
  await person.tap("add-dg");
  await person.ponder();
  assert.deepEqual(await person.tiles(".counsel h2"), [
    mahjongJson("advise", "--deep", "234m 345p 45679s 55m G")[0].options[0].move.tile,
  ]);
  await person.tap("item-0");
  assert.ok((await person.tiles(".counsel .reason")).includes("m2"), "a tap on a tile asks why not that one");
  await person.assertFits();

  await person.tap("item-0");
  await person.ponder();
  const reason = await person.text(".counsel .reason");
  await person.reload();
  await person.ponder();
  assert.equal(await person.text(".counsel .reason"), reason, "the address holds the line");

  await person.tap("item-13", "Remove", "add-s8");
  assert.equal(await person.text(".score h2"), "12 points");
  await person.tap("WonBy-self");
  assert.match(await person.text(".score"), /14 points.*pays 22/);
  await person.tap("mixed_shifted_chows");
  await person.page.locator("dialog").waitFor();
  assert.equal((await person.tiles("dialog")).length, 14, "a fan has an example");
  await person.tap("Close", "NewHand", "AddAs-pung", "add-dr", "add-dr");
  await person.tap("add-dr");
  assert.deepEqual(await person.tiles(".rack"), ["dr", "dr", "dr", "dr"]);
  assert.ok(await person.has(".entered .problem"), "a fifth copy is refused");

  const bad = `123m ${HOSTILE_NAME}`;
  await person.page.locator(".typed").fill(bad);
  await person.settle();
  assert.match(await person.text(".extras .problem"), /column \d/);
  await person.reload();
  assert.equal(await person.page.locator(".typed").inputValue(), bad);
  assert.ok(!(await person.has("main img")));
}

/** Makes one move: a win if there is one, and otherwise a pass or the last tile. */
export async function move(person) {
  const key = await person.page.evaluate(() => {
    const button = (selector) => document.querySelector(selector);
    return (button("[data-key=win]") ?? button("[data-key=pass]") ?? button(".piece[aria-disabled=false]")).dataset.key;
  });
  await person.tap(key, ...(key.startsWith("tile") ? [key] : []));
}

async function play(person, hands) {
  await person.visit({ screen: "play" });
  await person.tap("Level-3", `Length-${hands}`, "Start");
  const table = async () => [(await person.tiles("mahjong-table")).sort(), await person.texts(".aside > .news")];
  const opening = await table();
  await person.tap("Hint");
  assert.ok(await person.has(".counsel .reason"));
  await move(person);
  await person.tap("Undo");
  assert.deepEqual(await table(), opening);

  let closings = 0;
  for (let moves = 1; !(await person.has(".result")); moves++) {
    if (await person.has(".closing")) {
      assert.equal((await person.texts(".closing .standings > li")).length, 4);
      closings++;
      await person.tap("NextHand");
    } else {
      await move(person);
    }
    if (moves % 13 === 0) {
      const before = await table();
      await person.assertFits();
      await person.reload();
      assert.deepEqual(await table(), before);
    }
  }
  assert.equal(closings, hands - 1);

  const saved = fileWith(
    "game.json",
    await person.download(person.control("SaveFile"), /^mahjong-\d{4}-\d\d-\d\d-.*Club.*json$/),
  );
  const [review] = mahjongJson("review", saved, "--seat", "0");
  assert.equal(review.hands, hands, "the command reads the saved game");
  await person.page.getByText("Review this game").click();
  await person.page.locator(".review").waitFor();
  assert.match(await person.text(".course p"), new RegExp(`in ${review.decisions.length} decision`));
}

async function review(person) {
  await person.visit({ screen: "review" });
  await person.open(fileWith("notes.json", '{"some": "other game"}'));
  assert.match(await person.text(".problem"), /tziakcha/);

  await person.open("t/fixtures/tziakcha.json");
  await person.control("Reviews").selectOption("2");
  await person.tap("Next");
  await person.ponder();
  const step = await person.text(".verdict");
  await person.assertFits();
  await person.reload();
  await person.ponder();
  const [, { grades }] = mahjongJson("review", "t/fixtures/tziakcha.json");
  assert.match(
    await person.text(".course p"),
    new RegExp(`; ${grades.slip} slips?, ${grades.mistake} mistakes?, ${grades.blunder} blunder`),
    "it blames what the command does",
  );
  assert.equal(await person.text(".verdict"), step);
}

export async function enterNames(person, names) {
  await person.visit({ screen: "sheet" });
  for (const [place, wind] of ["E", "S", "W", "N"].entries()) await person.control(wind).fill(names[place]);
  await person.press("Enter");
}

export async function enterWin(person, winner, giver, points) {
  await person.tap(`WhoWon-${winner}`, `WhoThrew-${giver}`);
  await person.control("Points").fill(String(points));
  await person.tap("submit");
}

async function sheet(person) {
  const names = ["Ann", HOSTILE_NAME, "陈伟", "=Dee"];
  await enterNames(person, names);
  assert.deepEqual(await person.texts(".standings .name"), names);

  await enterWin(person, 1, 2, 7);
  assert.ok(await person.has(".problem"), "a win under the minimum is refused");
  await enterWin(person, 1, 2, 12);
  assert.deepEqual(await totals(person), [-8, 36, -20, -8]);
  await person.tap("row-0");
  await enterWin(person, 1, 3, 10);
  assert.deepEqual(await totals(person), [-8, 34, -8, -18]);

  await person.tap("WhoWon-0", "WhoThrew-self");
  await person.tap("ScoreIt");
  await person.tap(...adding("m1 m2 m3 p4 p5 p6 s7 s8 s9 m2 m3 m4 p5 p5"));
  assert.equal(await person.control("UsePoints").textContent(), "Put 15 points on the sheet");
  await person.tap("UsePoints");
  await person.reload();
  assert.deepEqual(await totals(person), [61, 11, -31, -41]);

  for (let number = 3; number < 16; number++) await person.tap("What-draw", "submit");
  await person.reload();
  assert.equal((await person.texts(".needs tbody tr")).length, 6, "before the last hand, it says what each needs");
  await person.assertFits();
  const csv = fileWith(
    "sheet.csv",
    await person.download(person.control("SaveSheet"), /^mahjong-[\d-]+-Ann-.*陈伟-Dee.csv$/),
  );
  assert.match(mahjong("sheet", csv), /Total\s+\+61\s+\+11\s+-31\s+-41/);
}

async function language(person) {
  await person.visit();
  assert.match(await person.text(".counsel h2"), /^打/, "it follows the browser");
  await person.tap("play", "Start", "Hint");
  assert.doesNotMatch(await person.page.locator("main").innerText(), /[a-z]{2}/i);
  await person.tap("library", "language", "play");
  await person.reload();
  assert.equal(await person.control("Hint").textContent(), "Hint", "the switch is remembered");
}

async function twoTabs(person) {
  await enterNames(person, ["A", "B", "C", "D"]);
  const other = await person.inNewTab();
  await other.visit({ screen: "sheet" });
  await enterWin(person, 0, 1, 8);
  await other.control("row-0").waitFor();
  await enterWin(other, 2, 3, 8);
  await person.control("row-1").waitFor();
  assert.deepEqual(await totals(person), [24, -24, 24, -24]);
}

/** @param {(test: object, device: object) => Promise<import("./kit.js").Person>} arrive */
export function testScreens(arrive, { wholeGame, devices = { phone: PHONE, desktop: DESKTOP } }) {
  for (const [name, device] of Object.entries(devices)) {
    test(`a hand is tapped in, advised on and scored, on a ${name}`, async (t) => hand(await arrive(t, device)));
    test(`a game is played through reloads to its review, on a ${name}`, async (t) =>
      play(await arrive(t, device), device === PHONE ? wholeGame : 1));
    test(`a record is reviewed, on a ${name}`, async (t) => review(await arrive(t, device)));
    test(`a sheet is kept, corrected and saved, on a ${name}`, async (t) => sheet(await arrive(t, device)));
  }
  test("it speaks Chinese to a Chinese browser", async (t) => language(await arrive(t, { ...PHONE, locale: "zh-CN" })));
  test("two tabs keep one sheet", async (t) => twoTabs(await arrive(t, DESKTOP)));
}
