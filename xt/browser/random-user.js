// A seeded random user, who taps whatever there is, twice at times, reloads, uses two tabs, and gets slow and failed
// answers. RANDOM_SEED and RANDOM_STEPS give other and longer walks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./kit.js";
import { generator } from "./random.js";
import { enterNames, enterWin } from "./screens.js";

const STEPS = Number(process.env.RANDOM_STEPS ?? 60);
const CONTROLS = "main :is(button, summary, a[href], [role=button], input[type=checkbox]):not([aria-disabled=true])";
const TYPED = ["8", "24", "7", "880", "abc", "", "123m 456p 78s NN pung(999p)", "Eve"];
const contents = async (person, key) =>
  Object.fromEntries((await person.library()).map(({ id, content }) => [id, content[key]]).sort());
/** Each screen's Undo, and what it must bring back. */
const UNDO = {
  hand: { key: "undo", state: (person) => person.page.evaluate(() => location.hash) },
  play: { key: "Undo", state: (person) => contents(person, "game") },
  sheet: { key: "TakeBack", state: (person) => contents(person, "games") },
};

/** Runs in the page: makes the next answers slow or lost, under either host. */
function meddle() {
  window.troubles = [];
  window.navigation.addEventListener("navigate", ({ hashChange }) => (window.isLinkPending ||= hashChange));
  addEventListener("hashchange", () => (window.isLinkPending = false));
  const { fetch } = window;
  const pause = () => new Promise((resolve) => setTimeout(resolve, 120));
  window.fetch = async (...request) => {
    const trouble = window.troubles.shift();
    if (trouble === "slow") await pause();
    return trouble === "failed" ? new Response("Bad gateway", { status: 502 }) : fetch(...request);
  };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = async function (message, [port]) {
    const trouble = window.troubles.shift();
    if (trouble === "slow") await pause();
    return trouble === "failed" ? port.postMessage(null) : postMessage.call(this, message, [port]);
  };
}

/** Waits for the page, and answers whatever it asks meanwhile. */
async function calm(person) {
  // The page follows its address a moment after that has changed, and until then the old screen looks calm.
  await person.page.waitForFunction(() => {
    for (const button of document.querySelectorAll(".notice button, dialog button")) button.click();
    const isCalm = document.querySelector("main:not([aria-busy=true]) > *") && !document.querySelector("dialog");
    return isCalm && !window.isLinkPending;
  });
}

async function act(person, random) {
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const [luck, inputs] = [random(), await person.page.locator("main input:not([type]):visible").all()];
  if (luck < 0.06) return person.page.reload().then(() => "reload");
  if (luck < 0.25 && inputs.length > 0)
    return pick(inputs)
      .fill(pick(TYPED))
      .then(() => "type");
  await person.page.evaluate((trouble) => (window.troubles = [trouble]), pick(["slow", "failed", null, null, null]));
  const control = pick(await person.page.locator(`${CONTROLS}:visible`).all());
  if (!control)
    return person
      .control("library")
      .click()
      .then(() => "library");
  const [key, isDouble] = [await control.getAttribute("data-key"), random() < 0.35];
  await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await control.boundingBox();
  await person.page.mouse[isDouble ? "dblclick" : "click"](x + width / 2, y + height / 2);
  return `${key}${isDouble ? " twice" : ""}`;
}

/** Everything that was there is there still, and a sheet's last state is at least in its history. */
function assertNothingLost(before, after, deed) {
  for (const { id, kind, content } of before) {
    const kept = after.find((item) => item.id === id)?.content;
    assert.ok(kept, `${deed} lost a ${kind}`);
    if (kind === "record") assert.deepEqual(kept.files, content.files);
    if (kind !== "sheet" || /^(TakeBack|Redo)/.test(deed)) continue;
    assert.ok(
      [kept.games, ...kept.earlier].map((games) => JSON.stringify(games)).includes(JSON.stringify(content.games)),
      deed,
    );
  }
}

async function walk(first, screen, random) {
  await first.page.context().addInitScript(meddle);
  await enterNames(first, ["A", "B", "C", "D"]);
  await enterWin(first, 0, 1, 8);
  await first.tap("play", "Start", "review");
  await first.open("t/fixtures/match.json");
  const [tabs, home] = [[first, await first.inNewTab()], { screen, line: screen === "hand" ? "123m 456p 78s NN" : "" }];
  for (const tab of tabs) await tab.visit(home);

  for (let step = 0; step < STEPS; step++) {
    const person = tabs[Number(random() < 0.2)];
    await calm(person);
    if (!(await person.has(`main.${screen}-screen`)) && random() < 0.4) await person.visit(home);
    // A line that cannot be read is no hand, so Undo goes back to the one before it.
    const undo = (await person.has(`main.${screen}-screen:not(:has(.typed[aria-invalid=true]))`)) && UNDO[screen];
    const [library, state] = [await person.library(), undo && (await undo.state(person))];
    const deed = await act(person, random);
    await calm(person);
    await person.page.evaluate(() => (window.troubles = []));

    const after = await person.library();
    assertNothingLost(library, after, deed);
    assert.ok(await person.has(`${CONTROLS}:visible, .opener`), `no control leads on after ${deed}`);
    await person.assertFits();
    const isOneChange =
      undo && !deed.startsWith(undo.key) && !/^(add-.*twice|type|reload)/.test(deed) && after.length === library.length;
    const canUndo = isOneChange && (await person.has(`main.${screen}-screen [data-key=${undo.key}]`));
    if (canUndo && JSON.stringify(await undo.state(person)) !== JSON.stringify(state) && random() < 0.4) {
      await person.tap(undo.key);
      assert.deepEqual(await undo.state(person), state, `Undo after ${deed}`);
    }
  }
}

export function testRandomUser(arrive) {
  for (const screen of ["hand", "play", "sheet", "review", "learn", "library"]) {
    test(`a random user loses nothing on the ${screen} screen`, async (t) =>
      walk(await arrive(t, PHONE), screen, generator(`${screen} ${process.env.RANDOM_SEED ?? 1}`)));
  }
}
