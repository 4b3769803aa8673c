// The Library screen: all that this browser keeps, and the settings.

import { addressOf } from "web/address.js";
import { complaintOf } from "web/ask.js";
import { button, checkbox, historyBar, labelledChooser, link, problem, textbox } from "web/controls.js";
import { h, reveal, show } from "web/dom.js";
import { download, opener } from "web/files.js";
import { addAnything } from "web/library/intake.js";
import { MAY_BE_CLEARED } from "web/library/keeping.js";
import { amend, get, list, watch } from "web/library/library.js";
import { itemsIn, merge, saveLibrary } from "web/library/transfer.js";
import { differences } from "web/library/versions.js";
import { Jobs } from "web/notice.js";
import { USUAL_PACE } from "web/play/screen.js";
import { soundSwitch } from "web/play/sound.js";
import { prefer, preferences } from "web/preferences.js";
import { label, vocabulary } from "web/words.js";

/** @typedef {import("web/library/library.js").Summary} Summary */

/**
 * @typedef {object} Deed
 * @property {Label} what
 * @property {string} words
 * @property {() => Promise<unknown>} undo
 * @property {() => Promise<unknown>} redo
 * @property {Summary} [item] As it was before.
 * @property {boolean} [isUndone]
 */

const PAGE_LENGTH = 40;

/** Each kind's name, and the screen that opens it. @type {Record<Summary["kind"], [Label, string | null]>} */
const KINDS = {
  game: ["KindGame", "play"],
  record: ["KindRecord", "review"],
  sheet: ["KindSheet", "sheet"],
  mistakes: ["KindMistakes", "learn"],
  drills: ["KindDrills", "learn"],
  unread: ["KindUnread", null],
};

/** Saves an item just as it is stored, which is how one that cannot be read is kept. @param {string} id */
async function downloadStored(id) {
  const item = await get(id);
  if (item) download(item, "json", item.kind === "unread" ? item.content.text : JSON.stringify(item.content));
}

function drawSettings() {
  /** @type {[number, string][]} */
  const paces = [
    [1100, label("PaceSlow")],
    [USUAL_PACE, label("PaceUsual")],
    [250, label("PaceFast")],
    [0, label("PaceNone")],
  ];
  return h(
    "section.card",
    {},
    h("h2", {}, label("Settings")),
    h(
      "button",
      { "data-key": "language", onclick: () => prefer({ lang: vocabulary.lang === "en" ? "zh" : "en" }) },
      label("OtherLanguage"),
    ),
    checkbox("Indices", document.body.classList.contains("indexed"), (indices) => prefer({ indices })),
    soundSwitch(),
    labelledChooser("Pace", paces, preferences.pace ?? USUAL_PACE, (pace) => prefer({ pace })),
  );
}

export class LibraryScreen {
  /** @type {Summary[]} */
  items = [];
  shown = PAGE_LENGTH;
  showsRemoved = false;
  /** The item whose name and actions are open. @type {string | null} */
  opened = null;
  /** What was done last. @type {Deed | null} */
  done = null;
  /** @type {Map<string, string>} */
  differences = new Map();
  /** @type {Complaint | null} */
  complaint = null;

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.root = root;
    this.signal = signal;
    this.jobs = new Jobs(root);
    watch(() => this.follow(), signal);
    addEventListener("preferences", () => this.draw(), { signal });
  }

  /** @param {() => unknown} [change] What to do first. */
  follow(change) {
    this.jobs.add(async () => {
      await change?.();
      this.items = await list();
      this.draw();
      this.set({ differences: await differences(this.items) });
    });
  }

  /** @param {Partial<LibraryScreen>} changes */
  set(changes) {
    Object.assign(this, changes).draw();
  }

  /** @param {Summary} item @param {Partial<Summary>} changes @param {Label} what */
  amend(item, changes, what) {
    const isStillTyping = what === "Renamed" && this.done?.what === what && !this.done.isUndone;
    const before = (isStillTyping && this.done?.item) || item;
    const { id, name, is_removed } = before;
    const redo = () => amend(id, changes);
    this.done = { what, item: before, words: label(what, name), redo, undo: () => amend(id, { name, is_removed }) };
    this.follow(redo);
  }

  /** @param {import("web/library/database.js").Stored[]} items */
  async merge(items) {
    const { count, undo } = await merge(items);
    this.done = { what: "Merged", words: label("Merged", count), undo, redo: () => this.merge(items) };
  }

  /** @param {RecordFile[]} files */
  open(files) {
    const items = itemsIn(files[0].text);
    this.complaint = null;
    this.follow(async () => {
      if (typeof items !== "string") return this.merge(items);
      const address = await addAnything(files);
      if (!address) this.complaint = complaintOf(label(items));
      else if (!this.signal.aborted) location.assign(address);
    });
  }

  /** Takes back what was done last, or does it again. @param {Deed} done */
  toggle(done) {
    this.jobs.addIfIdle(async () => {
      const isUndone = !done.isUndone;
      this.done = { ...done, isUndone };
      await (isUndone ? done.undo() : done.redo());
      const showsRemoved = isUndone && done.item ? done.item.is_removed : this.showsRemoved;
      this.set({ items: await list(), opened: null, showsRemoved });
      if (done.item) reveal(this.root, `li[data-key="${CSS.escape(done.item.id)}"]`);
      this.follow();
    });
  }

  /** @param {Summary} item */
  drawActions(item) {
    const { id, kind, name, is_removed } = item;
    const toggle = () => this.amend(item, { is_removed: !is_removed }, is_removed ? "Restored" : "Removed");
    return h(
      "div.row",
      {},
      textbox("Name", name, (typed) => this.amend(item, { name: typed }, "Renamed"), { maxlength: 200 }),
      kind === "game" && link("ReviewScreen", addressOf({ screen: "review", id })),
      kind === "unread" && button("Download", () => downloadStored(id)),
      button(is_removed ? "Restore" : "Remove", toggle),
    );
  }

  /** @param {Summary} item @param {Intl.DateTimeFormat} dates */
  drawItem(item, dates) {
    const { id, kind, name, created, changed } = item;
    const [[sort, screen], isOpen] = [KINDS[kind], this.opened === id];
    const difference = this.differences.get(id);
    const words = [
      h("b", {}, name || label(sort)),
      h("small", {}, `${label(sort)} · ${dates.format(created)}`),
      difference && h("small.version", {}, label("VersionOf", dates.format(changed), difference)),
    ];
    const onclick = () => this.set({ opened: isOpen ? null : id, done: null });
    return h(
      "li",
      { "data-key": id },
      screen ? h("a.entry", { href: addressOf({ screen, id }) }, words) : h("span.entry", {}, words),
      h("button.quiet", { "data-key": "more", "aria-label": label("More"), "aria-expanded": isOpen, onclick }, "⋯"),
      isOpen && this.drawActions(item),
    );
  }

  draw() {
    const { done, showsRemoved } = this;
    const items = this.items.filter(({ is_removed }) => is_removed === showsRemoved);
    const dates = new Intl.DateTimeFormat(vocabulary.lang, { dateStyle: "medium", timeStyle: "short" });
    const library = h(
      "section.card",
      {},
      h("h2", {}, label("LibraryScreen")),
      h("small", {}, label("LibraryIntro"), " ", MAY_BE_CLEARED && label("MayBeCleared")),
      h(
        "div.row",
        {},
        button("SaveLibrary", saveLibrary, { "data-home": true }),
        opener("OpenLibrary", (files) => this.open(files)),
      ),
      problem(this.complaint),
      checkbox("ShowRemoved", showsRemoved, (isChecked) => this.set({ showsRemoved: isChecked })),
      items.length === 0 && h("p", {}, label("NothingKept")),
      h(
        "ul.items",
        {},
        items.slice(0, this.shown).map((item) => this.drawItem(item, dates)),
      ),
      items.length > this.shown && button("ShowMore", () => this.set({ shown: 3 * this.shown })),
    );
    const toggle = () => done && this.toggle(done);
    const news = done && (done.isUndone ? label("Undid", done.words) : done.words);
    const bar = historyBar({ undo: Boolean(done) && !done?.isUndone && toggle, redo: done?.isUndone && toggle }, news);
    show(this.root, h("div.stack.narrow", {}, bar, drawSettings(), library));
  }
}
