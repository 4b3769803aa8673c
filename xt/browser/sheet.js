// Slips and second thoughts on the Sheet screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, TINY, fileWith, mahjongJson } from "./kit.js";
import { enterNames, enterWin, totals } from "./screens.js";

const rows = async (person) => (await person.texts(".rows .words > span")).reverse();

export function testSheet(arrive) {
  const keeping = async (t, names = ["A", "B", "C", "D"], device = PHONE) => {
    const person = await arrive(t, device);
    await enterNames(person, names);
    return person;
  };

  test("an evening has several games and standings, and its CSV opens in the command and the app", async (t) => {
    const person = await keeping(t, ["@Li", "B", "C", "D"]);
    await enterWin(person, 0, 1, 8);
    await person.tap("NextGame");
    await person.type("N", "Eve");
    await person.tap("Start");
    await enterWin(person, 3, 0, 20);
    const [standings, csv] = [
      await person.texts(".league tbody th"),
      fileWith("evening.csv", await person.download(person.control("SaveSheet"))),
    ];
    assert.deepEqual(
      standings,
      mahjongJson("sheet", csv)
        .at(-1)
        .standings.map(({ place, player }) => `${place}. ${player}`),
    );
    await person.tap("NewSheet");
    await person.open(csv);
    assert.deepEqual([await person.texts(".league tbody th"), (await person.library()).length], [standings, 2]);
  });

  test("a row is inserted anywhere, a double tap removes one row, and Undo outlasts a reload", async (t) => {
    const person = await keeping(t);
    await enterWin(person, 0, 1, 8);
    await enterWin(person, 2, 3, 9);
    await person.tap("row-1", "InsertBefore", "What-draw");
    await person.doubleTap(person.control("submit"));
    const all = ["A wins 8 from B", "Drawn", "C wins 9 from D"];
    assert.deepEqual(await rows(person), all);
    await person.tap("row-0");
    await person.doubleTap(person.control("Remove"));
    assert.deepEqual(await rows(person), all.slice(1));
    await person.reload();
    await person.tap("TakeBack");
    assert.deepEqual(await rows(person), all);
  });

  test("a correction follows its row when another tab moves it", async (t) => {
    const person = await keeping(t);
    await enterWin(person, 0, 1, 8);
    await enterWin(person, 2, 3, 9);
    await person.tap("row-1");
    const other = await person.inNewTab();
    await other.visit({ screen: "sheet" });
    await other.tap("row-0", "InsertBefore", "What-draw", "submit");
    await person.control("row-2").waitFor();
    await person.type("Points", "19");
    await person.tap("submit");
    assert.deepEqual(await rows(person), ["Drawn", "A wins 8 from B", "C wins 19 from D"]);
  });

  test("a win that is scored on the Hand screen comes back whole, and leaving half way leaves nothing", async (t) => {
    const person = await keeping(t);
    await person.tap("WhoWon-1", "WhoThrew-0", "ScoreIt", "add-m1", "sheet", "hand");
    assert.deepEqual(
      [await person.has("[data-key=BackToSheet]"), await person.control("SeatWind").inputValue()],
      [false, "E"],
    );
    await person.tap("sheet", "WhoWon-1", "WhoThrew-0", "ScoreIt");
    await person.type("Line", "123m 456p 789s SSS 55p");
    await person.tap("WonBy-self", "Flowers-2", "UsePoints", "submit");
    const [{ points }] = mahjongJson("score", "123m 456p 789s SSS 55p ; seat=S by=self flowers=2");
    assert.deepEqual(await rows(person), [`B wins ${points} self-drawn, with 2 flowers`]);
  });

  test("a huge win is questioned, the change of seats is announced, and the result comes into view", async (t) => {
    const names = ["Alexandria Johnson", "Alexandria Jones", "C", "D"];
    const person = await keeping(t, names, TINY);
    await enterWin(person, 0, 1, 880);
    assert.deepEqual([await person.has(".doubt"), await totals(person)], [true, [0, 0, 0, 0]]);
    await person.tap("submit");
    assert.equal((await totals(person))[0], 904);
    for (let hand = 2; hand <= 16; hand++) {
      assert.equal(await person.has(".change"), hand % 4 === 1);
      await person.tap("What-draw", "submit");
    }
    assert.ok(await person.isInView(".totals h2"));
    assert.match(await person.text(".totals"), /game is over.*Table points 4/);
    const isCut = (elements) => elements.some((element) => element.scrollWidth > element.clientWidth);
    assert.ok(!(await person.page.locator(".totals .name, .choice button").evaluateAll(isCut)));
  });
}
