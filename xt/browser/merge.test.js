// The library's merge as a property: devices edit, export, import and undo at random. It needs no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { changesFor, includes, reversal } from "../../web/library/merge.js";
import { generator } from "./random.js";

let serial = 0;

function applied(library, changes) {
  return new Map([...library, ...changes].filter(([id]) => !changes.has(id) || changes.get(id)));
}

function merged(library, file) {
  return applied(library, changesFor([...library.values()], [...file.values()]));
}

/** All that a person can tell of a library. */
function seen(library) {
  const ofItem = ({ kind, is_removed, content: { steps, mistakes, runs, lessons = [] } }) =>
    JSON.stringify([
      kind,
      is_removed,
      steps,
      mistakes?.map(JSON.stringify).sort(),
      Object.entries(runs ?? {}).sort(),
      lessons.toSorted(),
    ]);
  return [...library.values()].map(ofItem).sort();
}

/** It does to its library what the app does. A sheet's content is the steps that made it, to show what it includes. */
class Device {
  library = new Map();
  name = `device ${serial++}`;

  change(kind, item, content, is_removed = false) {
    const edits = { ...item?.edits, [this.name]: (item?.edits[this.name] ?? 0) + 1 };
    const id = item?.id ?? `item ${serial++}`;
    this.library = new Map(this.library).set(id, { id, kind, is_removed, changed: serial++, edits, content });
  }

  edit(below) {
    const live = (kind) =>
      [...this.library.values()].filter((item) => item.kind === kind && (kind === "sheet" || !item.is_removed));
    const sheet = below(10) > 0 ? live("sheet")[below(live("sheet").length)] : undefined;
    this.change("sheet", sheet, { steps: [...(sheet?.content.steps ?? []), serial++] }, below(5) === 0);
    const [[drills], [list], line] = [live("drills"), live("mistakes"), `line ${below(4)}`];
    const runs = { ...drills?.content.runs, [`kind ${below(2)}`]: { seed: `s${below(9)}`, steps: below(9) } };
    this.change("drills", drills, {
      runs,
      lessons: [...new Set([...(drills?.content.lessons ?? []), `lesson ${below(5)}`])],
    });
    const mistakes = list?.content.mistakes ?? [];
    const met = (mistakes.find((one) => one.line === line)?.met ?? -1) + 1;
    const again = { line, met, streak: below(met + 1), due: below(4) || null };
    this.change("mistakes", list, { mistakes: [...mistakes.filter((one) => one.line !== line), again] });
  }

  open(file) {
    this.name = `device ${serial++}`;
    const [before, after] = [this.library, changesFor([...this.library.values()], [...file.values()])];
    this.library = applied(before, after);
    return () => (this.library = applied(this.library, reversal(before, after, this.library)));
  }
}

const ofKind = (library, kind) => [...library.values()].filter((item) => item.kind === kind);
const isStartOf = (one, other) => one.content.steps.every((step, at) => other.content.steps[at] === step);

function assertNothingLost(library, sources) {
  const sheets = ofKind(library, "sheet");
  const [[drills, ...moreDrills], [list, ...moreLists]] = ["drills", "mistakes"].map((kind) => ofKind(library, kind));
  assert.deepEqual([moreDrills, moreLists], [[], []]);
  for (const one of sheets)
    for (const other of sheets) assert.ok(one === other || !isStartOf(one, other), "no version is kept twice");
  for (const item of sources.flatMap((source) => [...source.values()])) {
    if (item.kind === "sheet") assert.ok(sheets.some((kept) => isStartOf(item, kept) && includes(kept, item)));
    for (const lesson of item.content.lessons ?? []) assert.ok(drills.content.lessons.includes(lesson));
    for (const [kind, { steps }] of Object.entries(item.content.runs ?? {}))
      assert.ok(drills.content.runs[kind].steps >= steps);
    for (const { line, met } of item.content.mistakes ?? [])
      assert.deepEqual(
        list.content.mistakes.filter((one) => one.line === line).map((one) => one.met >= met),
        [true],
      );
  }
}

test("a merge loses nothing, is the same in any order, changes nothing the second time, and can be undone", () => {
  let conflicts = 0;
  for (let seed = 0; seed < 150; seed++) {
    const random = generator(seed);
    const below = (limit) => Math.floor(random() * limit);
    const [devices, files] = [Array.from({ length: 2 + (seed % 2) }, () => new Device()), [new Map()]];
    devices[0].edit(below);
    for (const device of devices) device.open(devices[0].library);
    for (let step = 0; step < 40; step++) {
      const [device, luck] = [devices[below(devices.length)], random()];
      if (luck < 0.4) device.edit(below);
      else if (luck < 0.65) files.push(device.library);
      else {
        const [own, file, third] = [
          device.library,
          files.at(-1 - below(Math.min(files.length, 3))),
          files[below(files.length)],
        ];
        const undo = device.open(file);
        assertNothingLost(device.library, [own, file]);
        assert.deepEqual(seen(device.library), seen(merged(file, own)));
        assert.deepEqual(seen(merged(device.library, third)), seen(merged(own, merged(third, file))));
        assert.equal(changesFor([...device.library.values()], [...file.values(), ...own.values()]).size, 0);
        if (random() < 0.3) assert.deepEqual(undo(), own);
      }
    }
    conflicts += [...devices[0].library.keys()].filter((id) => id.includes("~")).length;
  }
  assert.ok(conflicts > 100, `${conflicts} conflicts`);
});
