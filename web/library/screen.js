// The Library screen: all that this browser keeps, and the settings.

import { addressOf } from "web/address.js";
import { complaintOf } from "web/ask.js";
import { button, checkbox, labelledChooser, link, problem, textbox } from "web/controls.js";
import { h, show } from "web/dom.js";
import { download, opener } from "web/files.js";
import { MAY_BE_CLEARED, amend, get, list, watch } from "web/library/library.js";
import { exported, itemsIn, merge } from "web/library/transfer.js";
import { Jobs } from "web/notice.js";
import { USUAL_PACE } from "web/play/screen.js";
import { prefer, preferences } from "web/preferences.js";
import { label, vocabulary } from "web/words.js";

/** @typedef {import("web/library/library.js").Summary} Summary */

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
  /** What was done last, and how to take it back. @type {{what: Label, words: string, undo: () => Promise<unknown>} | null} */
  done = null;
  /** @type {Complaint | null} */
  complaint = null;

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.root = root;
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
    });
  }

  /** @param {Partial<LibraryScreen>} changes */
  set(changes) {
    Object.assign(this, changes).draw();
  }

  /** @param {Summary} item @param {Partial<Summary>} changes @param {Label} what */
  amend({ id, name, is_removed }, changes, what) {
    const isStillTyping = what === "Renamed" && this.done?.what === what;
    if (!isStillTyping) this.done = { what, words: label(what, name), undo: () => amend(id, { name, is_removed }) };
    this.follow(() => amend(id, changes));
  }

  /** @param {string} text */
  open(text) {
    const items = itemsIn(text);
    this.complaint = typeof items === "string" ? complaintOf(label(items)) : null;
    this.follow(async () => {
      if (typeof items === "string") return;
      const { count, undo } = await merge(items);
      this.done = { what: "Merged", words: label("Merged", count), undo };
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
    const { id, kind, name, created } = item;
    const [[sort, screen], isOpen] = [KINDS[kind], this.opened === id];
    const words = [h("b", {}, name || label(sort)), h("small", {}, `${label(sort)} · ${dates.format(created)}`)];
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
    const saveAll = async () => download({ name: "library", created: Date.now() }, "json", await exported());
    const undo = () => this.follow(() => done?.undo().then(() => this.set({ done: null, opened: null })));
    const library = h(
      "section.card",
      {},
      h("h2", {}, label("LibraryScreen")),
      h("small", {}, label("LibraryIntro"), " ", MAY_BE_CLEARED && label("MayBeCleared")),
      h(
        "div.row",
        {},
        button("SaveLibrary", saveAll, { "data-home": true }),
        opener("OpenLibrary", ([{ text }]) => this.open(text)),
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
    const lastDone = done && h("p.done.dock", { role: "status" }, h("span", {}, done.words), button("TakeBack", undo));
    show(this.root, h("div.stack.narrow", {}, drawSettings(), library, lastDone));
  }
}
