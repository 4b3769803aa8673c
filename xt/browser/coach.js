// The review in the app: its checks are kept, and it can be saved and sent.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, fileWith } from "./kit.js";

const RECORD = "t/fixtures/game-format-2.json";

export function testCoach(arrive) {
  async function reviewing(t) {
    const person = await arrive(t, PHONE);
    await person.visit({ screen: "review" });
    await person.open(RECORD);
    await person.page.locator(".checking[data-key=Checked]").waitFor({ timeout: 60_000 });
    return person;
  }

  test("a review's checks outlast a reload, and are made again for another evaluator", async (t) => {
    const person = await reviewing(t);
    const [summary, [before]] = [await person.text(".course p"), await person.library()];
    const { version, evaluator, found } = JSON.parse(before.content.checks);
    assert.ok(version === 1 && Object.keys(found).length > 0);
    await person.reload();
    assert.deepEqual([await person.text(".course p"), await person.has("[data-key=Checking]")], [summary, false]);
    assert.deepEqual(await person.library(), [before]);

    const other = await arrive(t, PHONE);
    const content = { ...before.content, checks: before.content.checks.replace(evaluator, "older") };
    const library = { format: "mahjong-library", version: 2, items: [{ ...before, content }] };
    await other.visit({ screen: "library" });
    await other.open(fileWith("older.json", JSON.stringify(library)));
    await other.visit({ screen: "review", id: before.id });
    await other.page.locator(".checking[data-key=Checked]").waitFor({ timeout: 60_000 });
    assert.deepEqual([await other.text(".course p"), await other.library()], [summary, [before]]);
  });

  test("a link shows one decision to somebody who has no record, and a saved page has the checks", async (t) => {
    const person = await reviewing(t);
    const said = async (who) => [await who.text(".verdict h2"), await who.text(".reason"), await who.rack()];
    const page = await person.download(person.control("SaveReview"), /\.html$/);
    const [chapter] = JSON.parse(page.match(/id="data">(.*?)<\/script>/s)[1]).reviews;
    assert.ok(chapter.costliest.length > 0 && chapter.steps.every(({ decision }) => !decision?.unchecked));

    await person.tap("Share");
    const [address] = (await person.text(".notice")).match(/http\S+?(?=Close)/);
    const friend = await arrive(t, PHONE);
    await friend.page.goto(address);
    await friend.page.locator(".verdict").waitFor();
    assert.deepEqual([await said(friend), await friend.library()], [await said(person), []]);
    await friend.visit({ screen: "review", sent: "123m ; why=9s" });
    assert.ok(await friend.has(".problem"));
  });

  test("the Hand screen shows the rivals, names a tile, and can undo after a reload", async (t) => {
    const person = await arrive(t, { ...PHONE, viewport: { width: 360, height: 640 } });
    await person.visit({ screen: "hand", line: "123m 456p 78s NN GG" });
    await person.tap("seat-across", "add-dr", "seat-across", "add-m9");
    assert.deepEqual([await person.tiles("[data-key=across]"), (await person.tiles(".rack")).length], [["dr"], 13]);
    for (const picture of await person.page.locator(".entered .tile, .keys .tile").all())
      assert.ok((await picture.boundingBox()).width >= 32);
    await person.page.locator("[data-key=across] .tiles").click();
    assert.match(await person.text(".tile-name"), /red/i);
    await person.reload();
    await person.tap("undo", "undo");
    assert.deepEqual([await person.tiles("[data-key=across]"), (await person.tiles(".rack")).length], [[], 12]);
  });

  test("an offer that completes a hand which is short of the minimum still gets advice on the call", async (t) => {
    const person = await arrive(t, PHONE);
    await person.visit({ screen: "hand", line: "123m 567p 78s 99p pung(222s) ; offer=6s" });
    assert.deepEqual([await person.has(".score.blunder"), await person.has(".counsel h2")], [true, true]);
  });
}
