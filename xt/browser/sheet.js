// Slips and second thoughts on the Sheet screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, TINY, fileWith, mahjongJson } from "./kit.js";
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
    assert.match(await person.text(".league"), /Game 2 is still in play/);
    assert.doesNotMatch(await person.text(".league"), /Eve/);
    await person.tap("What-deduct", "Who-3");
    await person.type("Deducted", "0,5");
    await person.tap("submit", "What-end", "submit");
    assert.match(await person.text(".league tbody"), /Eve13\.5/);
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
    await person.doubleTap(person.control("RemoveRow"));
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

  test("a win that is scored on the Hand screen outlasts a change of tab, and comes back whole", async (t) => {
    const person = await keeping(t);
    await person.tap("WhoWon-1", "WhoThrew-0", "ScoreIt", "add-m1", "library", "hand", "add-m2", "sheet", "ScoreIt");
    assert.deepEqual([await person.tiles(".rack"), await person.control("SeatWind").inputValue()], [["m1", "m2"], "S"]);
    await person.type("Line", "123m 456p 789s SSS 55p");
    await person.tap("WonBy-self", "Flowers-2", "UsePoints");
    const [{ points }] = mahjongJson("score", "123m 456p 789s SSS 55p ; seat=S by=self flowers=2");
    assert.deepEqual(await rows(person), [`B wins ${points} self-drawn, with 2 flowers`]);
    await person.tap("hand");
    assert.ok(!(await person.has("[data-key=BackToSheet]")));
    await person.tap("sheet", "NewSheet", "Cancel");
    assert.equal((await rows(person)).length, 1);
  });

  for (const [name, device] of Object.entries({ tiny: TINY, phone: PHONE, desktop: DESKTOP })) {
    test(`nothing that removes comes to lie near a finger, on a ${name} screen`, async (t) => {
      const person = await keeping(t, undefined, device);
      const tapClear = async (key) => {
        await person.control(key).evaluate((control) => control.scrollIntoView({ block: "center" }));
        const tapped = await person.placeOf(key);
        await person.tap(key);
        for (const control of await person.page.locator("[data-key=TakeBack], [data-key=RemoveRow]").all()) {
          const { y, height } = await control.boundingBox();
          assert.ok(y >= 0 && y + height + 12 < tapped.y + tapped.height / 2, key);
        }
      };
      for (let hand = 0; hand < 6; hand++) {
        await person.tap(...(hand % 2 ? ["What-draw"] : ["WhoWon-0", "WhoThrew-1"]));
        if (hand % 2 === 0) await person.type("Points", "8");
        await tapClear("submit");
        await tapClear("row-0");
        await person.tap("Cancel");
      }
    });
  }

  test("Undo says what it undid, shows its game and row, and has a Redo", async (t) => {
    const person = await keeping(t);
    await enterWin(person, 0, 1, 8);
    await person.tap("NextGame", "Start");
    await enterWin(person, 2, 3, 9);
    await person.tap("row-0");
    await person.type("Points", "19");
    await person.tap("submit");
    await person.page.getByRole("button", { name: "Game 1" }).click();
    await person.tap("TakeBack");
    assert.equal(await person.text(".history p"), "Undone: game 2, changed “C wins 9 from D” to “C wins 19 from D”");
    assert.deepEqual([await rows(person), await person.isInView(".touched")], [["C wins 9 from D"], true]);
    await person.tap("TakeBack", "TakeBack");
    assert.match(await person.text(".history p"), /game 2, began the game/);
    await person.reload();
    await person.tap("Redo", "Redo", "Redo");
    assert.deepEqual(await rows(person), ["C wins 19 from D"]);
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

  test("with text at 200%, no word of a button and no total breaks", async (t) => {
    const person = await keeping(t, ["Ann", "Bo", "Cy", "Dee"], { ...PHONE, viewport: { width: 360, height: 640 } });
    await enterWin(person, 2, 1, 88);
    await person.page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    const broken = await person.page.locator("main button, .totals li, #screens > a").evaluateAll((elements) =>
      elements.flatMap((element) => {
        const [texts, words] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), []];
        while (texts.nextNode()) {
          for (const { 0: word, index } of texts.currentNode.data.matchAll(/\S+/g)) {
            const range = new Range();
            range.setStart(texts.currentNode, index);
            range.setEnd(texts.currentNode, index + word.length);
            if (range.getClientRects().length > 1 || range.getBoundingClientRect().right > 360) words.push(word);
          }
        }
        return words;
      }),
    );
    assert.deepEqual(broken, []);
  });
}
