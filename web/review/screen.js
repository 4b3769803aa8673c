// The Review screen. The address names a game or a record of the library.

import { addressOf, addressWith, addressed } from "web/address.js";
import { Pondering, Refusal, ask, ponder } from "web/ask.js";
import { button, link, problem } from "web/controls.js";
import { h, reveal, show } from "web/dom.js";
import { opener } from "web/files.js";
import { keepMistakes } from "web/learn/mistakes.js";
import { addEachGame, addGame, addRecord } from "web/library/intake.js";
import { filesOf, find, get, list } from "web/library/library.js";
import { plain } from "web/message.js";
import { randomId } from "web/preferences.js";
import { Jobs, notify } from "web/notice.js";
import { EVERY_HAND, terms } from "web/play/start.js";
import { findingsOf, keepFinding } from "web/review/findings.js";
import { decisionsOf, showReviews } from "web/review/steps.js";
import { label } from "web/words.js";

const RECENT_LISTED = 5;

/** An address of version 1 names a source, and means the latest of its kind. */
async function itemInAddress() {
  const source = addressed("source");
  if (source === "game") return find("game", null);
  return source ? find("record", null) : get(addressed("id") ?? "");
}

export class ReviewScreen {
  /** Which item the address named when it was last followed. @type {string | undefined} */
  followed;
  /** @type {AbortController | null} */
  reviewing = null;
  /** @type {Complaint | null} */
  complaint = null;
  /** @type {import("web/library/library.js").Summary[]} */
  recent = [];
  isWorking = false;
  isOwnGame = false;

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.root = root;
    this.signal = signal;
    this.jobs = new Jobs(root);
    this.pondering = new Pondering(signal);
    this.progress = root.appendChild(document.createElement("div"));
    this.steps = root.appendChild(document.createElement("div"));
    this.others = root.appendChild(document.createElement("div"));
    signal.addEventListener("abort", () => this.reviewing?.abort());
  }

  follow() {
    const named = `${addressed("id")} ${addressed("source")}`;
    if (named === this.followed) return;
    this.followed = named;
    this.close();
    this.jobs.add(async () => {
      this.recent = (await list(["game", "record"])).slice(0, RECENT_LISTED);
      const item = await itemInAddress();
      const files = filesOf(item);
      this.isOwnGame = item?.kind === "game";
      this.complaint = !files && addressed("id") ? { message: [label("NotInLibrary")], about: null } : null;
      const reviews = files && (await this.review(files));
      if (files && reviews && named === this.followed) this.show(reviews, files);
      this.draw();
    });
  }

  close() {
    this.reviewing?.abort();
    this.reviewing = null;
    this.pondering.renew();
    show(this.steps);
    show(this.progress);
  }

  /** @param {RecordFile[]} files */
  async review(files) {
    Object.assign(this, { isWorking: true }).draw();
    const reviews = await ask("review", { files, findings: findingsOf(files) });
    Object.assign(this, { isWorking: false, complaint: reviews instanceof Refusal ? reviews.complaint : null });
    return reviews instanceof Refusal ? null : reviews;
  }

  /** @param {Reviews} reviews @param {RecordFile[]} files */
  show(reviews, files) {
    this.close();
    if (this.signal.aborted) return;
    this.reviewing = new AbortController();
    const actions = (/** @type {DecisionView} */ { line }) => [
      link("OpenInHand", addressOf({ screen: "hand", line })),
      button("PlayOn", () => this.playOn(line)),
    ];
    const { signal } = this.reviewing;
    const shown = showReviews(this.steps, reviews, { actions, signal });
    let checked = shown.whereabouts().chapter;
    const follow = () =>
      shown.whereabouts().chapter.who !== checked.who &&
      this.check(reviews, files, shown, (checked = shown.whereabouts().chapter));
    addEventListener("hashchange", follow, { signal });
    this.check(reviews, files, shown, checked);
  }

  /**
   * Gives each move that a player is blamed for a second look, one to a request, and then shows what still stands.
   * @param {Reviews} reviews
   * @param {RecordFile[]} files
   * @param {import("web/review/steps.js").Stepping} shown
   * @param {Chapter} chapter
   */
  async check(reviews, files, shown, chapter) {
    const signal = this.pondering.renew();
    const keys = decisionsOf(chapter).flatMap(({ decision }) => decision.unchecked ?? []);
    const report = (/** @type {number} */ value) => {
      const words = value < keys.length ? label("Checking", value, keys.length) : label("Checked");
      show(
        this.progress,
        h(
          "p.checking",
          { "data-key": value < keys.length ? "Checking" : "Checked" },
          h("progress", { value: value + 1, max: keys.length + 1 }),
          h("small", {}, words),
        ),
      );
    };
    report(0);
    for (const [done, key] of keys.entries()) {
      report(done);
      const found = findingsOf(files)[key] ?? (await ponder("look", { files, key }, signal));
      if (found === undefined) return;
      keepFinding(files, key, found);
    }
    const checked = keys.length > 0 && (await ponder("review", { files, findings: findingsOf(files) }, signal));
    if (!checked) return;
    // The costliest decision may now be another, and the one that is being read must stay.
    history.replaceState(null, "", addressWith({ step: shown.whereabouts().current + 1 }));
    Object.assign(reviews, checked);
    shown.draw();
    report(keys.length);
    const confirmed = reviews.reviews.find(({ who }) => who === chapter.who);
    if (confirmed?.drills.length) this.offerDrills(confirmed, this.isOwnGame && reviews.reviews.length === 1);
  }

  /** A record does not say which player is the person, so its mistakes are kept only when they ask. @param {Chapter} chapter @param {boolean} isWanted */
  async offerDrills(chapter, isWanted) {
    if (isWanted) await keepMistakes(chapter);
    const offer = isWanted
      ? h("small", {}, label("MistakesKept"))
      : button("KeepMistakes", () => this.offerDrills(chapter, true));
    show(this.progress, h("p.checking", { "data-key": "Checked" }, offer));
  }

  /** @param {string} line */
  playOn(line) {
    this.jobs.addIfIdle(async () => {
      const { level } = terms();
      const played = await ask("play", {
        game: "",
        hands_seen: EVERY_HAND,
        action: { do: "continue", seed: randomId(), line, level },
      });
      if (played instanceof Refusal) return void notify(plain(played.complaint.message));
      const { id } = await addGame(played);
      if (!this.signal.aborted) location.assign(addressOf({ screen: "play", id }));
    });
  }

  /** Files that cannot be reviewed leave the open review alone. @param {RecordFile[]} files */
  open(files) {
    this.jobs.add(async () => {
      const reviews = await this.review(files);
      // Too many games for one review are kept one by one.
      const first = !reviews && files.length > 1 && (await addEachGame(files));
      if (first && !this.signal.aborted) return location.assign(addressOf({ screen: "review", id: first.id }));
      const item = reviews && (await addRecord(files));
      if (reviews && item && !this.signal.aborted) {
        history.pushState(null, "", addressOf({ screen: "review", id: item.id }));
        this.followed = `${item.id} null`;
        this.isOwnGame = false;
        this.show(reviews, files);
      }
      this.draw();
      reveal(this.root, reviews ? ".chooser" : ".opening .problem");
    });
  }

  draw() {
    const intro = [h("h2", {}, label("ReviewIntro")), h("p", {}, label("ReviewFormats"))];
    const recent = this.recent.map(({ id, name }) =>
      h("a.button", { href: addressOf({ screen: "review", id }), "data-key": id }, name),
    );
    show(
      this.others,
      h(
        "section.card.narrow.opening",
        {},
        !this.reviewing && intro,
        h(
          "div.row",
          {},
          opener("OpenRecord", (files) => this.open(files), { multiple: true }),
          opener("OpenFolder", (files) => this.open(files), { webkitdirectory: true }),
        ),
        this.isWorking && h("p", { role: "status" }, label("Working")),
        problem(this.complaint),
        !this.reviewing && !this.isWorking && recent,
      ),
    );
  }
}
