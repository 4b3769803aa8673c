// Slips and second thoughts on the Hand screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SIDEWAYS, TINY } from "./kit.js";
import { adding } from "./screens.js";

const rack = async (person) => (await person.tiles(".rack")).join(" ");
const entry = (person, code) => person.page.locator(`.rack button:has([data-code=${code}])`).first();

async function tapEntry(person, code) {
  await entry(person, code).click();
  await person.settle();
}

export function testHand(arrive) {
  const holding = async (t, line, device = PHONE) => {
    const person = await arrive(t, device);
    await person.visit({ line });
    return person;
  };

  test("⌫ undoes the last action, whatever that was", async (t) => {
    const person = await holding(t, "");
    await person.tap(...adding("m1 m2 m3 s9"), "AddAs-pung", "add-p5", "NewHand", "undo");
    assert.equal(await rack(person), "m1 m2 m3 s9 p5 p5 p5");
    await person.tap("undo");
    assert.equal(await rack(person), "m1 m2 m3 s9");
  });

  test("a tap chooses the winning tile, and mending another tile leaves it", async (t) => {
    const person = await holding(t, "123m 456p 789s 234m 55p");
    await tapEntry(person, "s7");
    assert.deepEqual([await person.tiles(".rack .winning"), (await person.tiles(".rack")).length], [["s7"], 14]);
    await tapEntry(person, "m4");
    await person.tap("Remove", "add-m1");
    assert.deepEqual(await person.tiles(".rack .winning"), ["s7"]);
    await person.reload();
    assert.deepEqual(await person.tiles(".rack .winning"), ["s7"]);
  });

  test("a route is drawn, and a tap marks its tiles until a second tap", async (t) => {
    const person = await holding(t, "12m 34p 78s EE RR 5m 9p 1s G ; turn=1");
    const route = person.page.locator(".route").first();
    assert.match(await route.textContent(), /All Types/);
    assert.deepEqual([await route.locator(".aim .tile").count(), await route.locator(".missing").count()], [14, 4]);
    await route.click();
    assert.deepEqual(await person.tiles(".rack .off-route"), ["m5", "p9", "s1", "dg"]);
    await route.click();
    assert.equal(await person.has(".off-route"), false);
  });

  test("a warning comes first, and the hand can be shaded by danger", async (t) => {
    const person = await holding(t, "345678m 346p 34588s ; right=chow(123p),chow(789p),pung(999p) turn=11");
    assert.match(await person.text(".counsel > :first-child"), /Beware of right/);
    await person.tap("Shade");
    assert.ok((await person.tiles(".rack .shade-0")).includes("p6"));
    assert.ok(!(await person.tiles(".rack .shade-0")).includes("m3"));
  });

  test("a double tap on the last tile lands on nothing else", async (t) => {
    const person = await holding(t, "123m 456p 789s 234m B");
    await person.doubleTap(person.control("add-dw"));
    assert.deepEqual([(await person.tiles(".rack")).length, await person.has("dialog")], [14, false]);
  });

  test("a control that is refused stays, with the refusal beside it, in either language", async (t) => {
    const person = await holding(t, "123m 456p 789s 234m 55p", { ...PHONE, locale: "zh-CN" });
    await person.tap("WonBy-rob");
    assert.match(await person.text("[data-key=WonBy-field] + .problem"), /不可能是抢杠/);
    await person.tap("WonBy-self");
    assert.deepEqual([await person.has(".problem"), await person.text(".score h2")], [false, "15 番"]);
  });

  test("the winds can come first, and stay", async (t) => {
    const person = await arrive(t, TINY);
    await person.visit();
    await person.control("SeatWind").selectOption("S");
    await person.tap("add-m1");
    assert.equal(await rack(person), "m1");
    await person.tap("NewHand");
    await person.type("Line", "123m 456p 789s SSS 55p");
    await person.reload();
    assert.deepEqual(
      [await person.control("SeatWind").inputValue(), await person.has("[data-key=seat_wind]")],
      ["S", true],
    );
  });

  test("on a slow network each tile shows at once, and a refused one goes again", async (t) => {
    const person = await holding(t, "111m");
    let open;
    const opened = new Promise((resolve) => (open = resolve));
    await person.page.route("**/page/*", (route) => opened.then(() => route.continue()));
    for (const key of adding("m1 m1 p2")) await person.control(key).click();
    assert.equal(await rack(person), "m1 m1 m1 m1 m1 p2");
    open();
    await person.settle();
    assert.equal(await rack(person), "m1 m1 m1 m1 p2");
  });

  test("the keypad is one stop of the Tab key, and the verdict is announced", async (t) => {
    const person = await holding(t, "456p 78s NN pung(999p)");
    await person.page.getByRole("toolbar").getByRole("button", { name: "one of characters" }).focus();
    for (const key of ["Enter", "ArrowRight", "Space", "ArrowDown", "ArrowRight", "ArrowUp", "Enter", "Tab"])
      await person.press(key);
    assert.match(await rack(person), /^m1 m2 m3/);
    assert.equal(await person.page.evaluate(() => document.activeElement.dataset.key), "AddAs-tile");
    assert.equal(await person.text("#announcer"), "Wait");
  });

  for (const [name, device] of Object.entries({ "the smallest phone": TINY, "a phone held sideways": SIDEWAYS })) {
    test(`a new verdict comes into view on ${name}`, async (t) => {
      const person = await holding(t, "123m 456p 789s 234m 5p", device);
      await person.tap("add-p5");
      assert.ok(await person.isInView(".score h2"));
      await person.assertFits();
    });
  }

  test("tiles have indices in English, unless they are turned off", async (t) => {
    const person = await holding(t, "7m W");
    const indices = () => person.page.locator(".rack .index:visible").allTextContents();
    assert.deepEqual(await indices(), ["7", "W"]);
    await person.tap("library", "Indices", "hand");
    assert.deepEqual(await indices(), []);
  });
}
