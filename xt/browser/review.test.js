// The page that `mahjong review --html` writes, opened as a file.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { DESKTOP, HOSTILE_NAME, PHONE, Person, fileWith, launch, mahjongJson } from "./kit.js";

const RECORD = `${process.env.GAME_MAHJONG_CORPUS}/records/salasasa.json`;
const [everybody, onePlayer] = ["all.html", "one.html"].map((name) => fileWith(name, ""));
const reviews = mahjongJson("review", RECORD, "--html", everybody);
const [{ decisions }] = mahjongJson("review", RECORD, "--player", reviews[0].player, "--html", onePlayer);

const browser = await launch();
after(() => browser.close());

async function arrive(t, path, device = DESKTOP) {
  const person = await Person.arrive(t, browser, `file://${path}`, device);
  await person.visit();
  return person;
}

test("one player's page is under 1 MB", () => assert.ok(statSync(onePlayer).size < 1e6));

test("the costliest mistakes come first, and each links to its place", async (t) => {
  const person = await arrive(t, onePlayer);
  const worst = decisions.filter(({ mistake }) => mistake).toSorted((a, b) => b.lost - a.lost);
  const chips = await person.texts(".costliest .chip b");
  assert.deepEqual(
    chips,
    worst.slice(0, chips.length).map(({ lost }) => `−${lost.toFixed(1)}`),
  );
  await person.page.locator(".costliest .chip").nth(2).click();
  await person.settle();
  assert.match(await person.text(".verdict header"), new RegExp(`Hand ${worst[2].hand_no}\\b`));
  assert.ok(await person.has(`.verdict.${worst[2].grade}`));
});

test("the steps show what the JSON has, with a close to each hand and a result", async (t) => {
  const person = await arrive(t, onePlayer);
  await person.visit({ step: 1 });
  for (const { grade, options } of decisions.filter(({ hand_no }) => hand_no === 1)) {
    assert.ok(await person.has(`.verdict.${grade}`));
    const values = await person.texts(".options tbody td:nth-of-type(2)");
    values.forEach((shown, row) =>
      assert.ok(Math.abs(parseFloat(shown.replace("−", "-")) - options[row].value) < 0.051),
    );
    assert.doesNotMatch(await person.text(".reason"), /\d[mps]\b/, "tiles are pictures");
    await person.press("ArrowRight");
  }
  assert.equal((await person.texts(".closing .standings > li")).length, 4);
  assert.equal((await person.tiles(".closing .winner")).length >= 14 && (await person.has(".tile.winning")), true);
  await person.visit({ step: decisions.length + 16 + 1 });
  assert.equal((await person.texts(".result tbody tr")).length, 4);
});

test("keys and buttons step from mistake to mistake, and keep the focus", async (t) => {
  const person = await arrive(t, onePlayer);
  const isAtMistake = () => person.has(".verdict:is(.slip, .mistake, .blunder)");
  await person.visit({ step: 1 });
  await person.press("ArrowDown");
  const first = await person.text(".position");
  assert.ok(await isAtMistake());
  await person.tap("NextMistake");
  assert.ok((await isAtMistake()) && (await person.text(".position")) !== first);
  assert.equal(await person.page.evaluate(() => document.activeElement.dataset.key), "NextMistake");
  await person.press("ArrowUp");
  assert.equal(await person.text(".position"), first);
});

test("the address holds the review and the step, through a reload and Back", async (t) => {
  const person = await arrive(t, everybody);
  const whereabouts = async () => [
    await person.control("Reviews").inputValue(),
    await person.text(".step section.card"),
  ];
  await person.tap("Next");
  const first = await whereabouts();
  await person.control("Reviews").selectOption("3");
  await person.settle();
  const third = await whereabouts();
  assert.notDeepEqual(third, first);
  await person.reload();
  assert.deepEqual(await whereabouts(), third);
  await person.back();
  assert.deepEqual(await whereabouts(), first);
});

test("an arrow key steps on after a name has been picked, and Next never moves", async (t) => {
  const person = await arrive(t, everybody);
  await person.control("Reviews").focus();
  await person.control("Reviews").selectOption("2");
  await person.visit({ review: 2, step: 1 });
  const place = await person.control("Next").boundingBox();
  while (!(await person.has(".closing"))) await person.press("ArrowRight");
  assert.deepEqual(
    [await person.control("Reviews").inputValue(), await person.control("Next").boundingBox()],
    ["2", place],
  );
});

test("each mark of the plot opens its own decision, the other hands can be shown, and a fan is explained", async (t) => {
  const person = await arrive(t, onePlayer, PHONE);
  await person.visit({ step: 1 });
  for (const [place, mark] of (await person.page.locator("[data-key=Course] .mark").all()).entries()) {
    await mark.click({ force: true });
    await person.settle();
    assert.match(await person.text(".position"), new RegExp(`^${place + 1} /`));
  }
  assert.ok((await person.tiles(".piece.of-1.held")).every((code) => code === "back"));
  await person.tap("Hindsight");
  assert.ok((await person.tiles(".piece.of-1.held")).every((code) => code !== "back"));
  await person.page.locator(".fan").first().click();
  assert.ok((await person.tiles("dialog")).length >= 14);
});

test("no width from 320 to 1,280 scrolls sideways", async (t) => {
  const person = await arrive(t, onePlayer);
  const firstClose = decisions.filter(({ hand_no }) => hand_no === 1).length + 1;
  for (const values of [{}, { step: firstClose }]) {
    await person.visit(values);
    for (let width = 320; width <= 1280; width += 32) {
      await person.page.setViewportSize({ width, height: 800 });
      await person.assertFits();
    }
  }
});

test("the list of moves and the graph of the game lead to their decisions", async (t) => {
  const person = await arrive(t, onePlayer);
  await person.visit({ step: 1 });
  await person.page.locator(".moves .chip").nth(3).click();
  await person.settle();
  assert.ok((await person.text(".position")).startsWith("4 /") && (await person.has(`.moves .${decisions[3].grade}`)));
  await person.page.locator("[data-key=GameCourse] .mark").nth(4).click({ force: true });
  await person.settle();
  const [worst] = decisions.filter(({ hand_no }) => hand_no === 5).sort((a, b) => b.lost - a.lost);
  assert.match(await person.text(`.verdict.${worst.grade} header`), /Hand 5\b/);
});

test("after a win the winning tile is the one that is ringed", async (t) => {
  const person = await arrive(t, onePlayer);
  await person.visit({ step: decisions.filter(({ hand_no }) => hand_no === 1).length + 1 });
  assert.deepEqual(await person.tiles(".piece.latest.drawn"), [
    await person.page.locator(".tile.winning").getAttribute("data-code"),
  ]);
  assert.equal(await person.page.locator(".piece.latest").count(), 1);
});

test("on a small phone the hand, both moves and the reason are in sight, and the controls fit a finger", async (t) => {
  const person = await arrive(t, onePlayer, { ...PHONE, viewport: { width: 360, height: 640 } });
  await person.visit({ step: 1 });
  for (let mistakes = 0; mistakes < 12; mistakes++) {
    await person.press("ArrowDown");
    const [felt, card, controls] = await Promise.all(
      [".felt", ".verdict", ".steps"].map((part) => person.page.locator(part).boundingBox()),
    );
    assert.ok(felt.y >= 0 && card.y + card.height <= controls.y, await person.text(".verdict"));
  }
  for (const control of await person.page.locator(".steps button, .chip, select").all()) {
    assert.ok((await control.boundingBox()).height >= 44);
  }
});

test("a name from a log stays text", async (t) => {
  const log = {
    players: Array(4).fill({ name: HOSTILE_NAME }),
    logs: JSON.parse(readFileSync("t/fixtures/match.json", "utf8")),
  };
  const page = fileWith("names.html", "");
  mahjongJson("review", fileWith("log.json", JSON.stringify(log)), "--html", page);
  const person = await arrive(t, page);
  assert.ok((await person.text(".chooser option")).includes(HOSTILE_NAME));
  assert.ok(!(await person.has("img")));
});
