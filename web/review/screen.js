// The Review screen. The address names a game or a record of the library, or holds one decision that was sent.

import { addressOf, addressWith, addressed } from "web/address.js";
import { Pondering, Refusal, ask, ponder } from "web/ask.js";
import { button, link, problem } from "web/controls.js";
import { h, reveal, show } from "web/dom.js";
import { download, opener } from "web/files.js";
import { keepMistakes } from "web/learn/mistakes.js";
import { addEachGame, addRecord } from "web/library/intake.js";
import { find, get, list } from "web/library/library.js";
import { plain } from "web/message.js";
import { randomId } from "web/preferences.js";
import { Jobs, notify, share } from "web/notice.js";
import { goAndPlay, terms } from "web/play/start.js";
import { Subject, uncheckedOf } from "web/review/checks.js";
import { showReviews } from "web/review/steps.js";
import { label } from "web/words.js";

/** @typedef {import("web/review/steps.js").Stepping} Stepping */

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
  /** What is said of the checks. @type {import("web/dom.js").Child} */
  status = null;

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.root = root;
    this.signal = signal;
    this.jobs = new Jobs(root);
    this.pondering = new Pondering(signal);
    this.steps = root.appendChild(document.createElement("div"));
    this.others = root.appendChild(document.createElement("div"));
    signal.addEventListener("abort", () => this.reviewing?.abort());
  }

  follow() {
    const named = `${addressed("id")} ${addressed("source")} ${addressed("sent")}`;
    if (named === this.followed) return;
    this.followed = named;
    this.close();
    this.jobs.add(async () => {
      this.recent = (await list(["game", "record"])).slice(0, RECENT_LISTED);
      const item = await itemInAddress();
      const [subject, line] = [Subject.of(item), addressed("sent")];
      this.isOwnGame = item?.kind === "game";
      this.complaint = !subject && addressed("id") ? { message: [label("NotInLibrary")], about: null } : null;
      const asking = subject ? ask("review", subject.question) : line && ask("sent", { line });
      const reviews = asking && (await this.wait(asking));
      if (reviews && named === this.followed) this.show(reviews, subject ?? null);
      this.draw();
    });
  }

  close() {
    this.reviewing?.abort();
    this.reviewing = null;
    this.pondering.renew();
    show(this.steps);
    this.status = null;
  }

  /** @param {Promise<Reviews | Refusal>} asking */
  async wait(asking) {
    Object.assign(this, { isWorking: true }).draw();
    const reviews = await asking;
    Object.assign(this, { isWorking: false, complaint: reviews instanceof Refusal ? reviews.complaint : null });
    return reviews instanceof Refusal ? null : reviews;
  }

  /** @param {Reviews} reviews @param {Subject | null} subject A decision that was sent has none. */
  show(reviews, subject) {
    this.close();
    if (this.signal.aborted) return;
    this.reviewing = new AbortController();
    const actions = (/** @type {DecisionView} */ { line }) => [
      link("OpenInHand", addressOf({ screen: "hand", line })),
      button("PlayOn", () => this.playOn(line)),
      button("Share", () => share({ screen: "review", sent: line })),
      subject && button("SaveReview", () => this.save(subject, reviews)),
    ];
    const { signal } = this.reviewing;
    const shown = showReviews(this.steps, reviews, { actions, status: () => this.status, signal });
    if (!subject) return;
    let { chosen } = shown.whereabouts();
    const follow = () => {
      if (chosen === shown.whereabouts().chosen) return;
      ({ chosen } = shown.whereabouts());
      this.check(reviews, subject, shown);
    };
    addEventListener("hashchange", follow, { signal });
    this.check(reviews, subject, shown);
  }

  /** @param {Stepping} shown @param {"Checking" | "Checked" | "CheckStopped"} key @param {import("web/dom.js").Child[]} parts */
  report(shown, key, ...parts) {
    this.status = h("p.checking", { "data-key": key }, ...parts);
    shown.draw();
  }

  /**
   * Gives each move that the chosen player is blamed for a second look, and then shows what still stands.
   * @param {Reviews} reviews
   * @param {Subject} subject
   * @param {Stepping} shown
   */
  async check(reviews, subject, shown) {
    const signal = this.pondering.renew();
    const unchecked = () => uncheckedOf(shown.whereabouts().chapter);
    const keys = unchecked();
    const count = (/** @type {number} */ done) => {
      const bar = h("progress", { value: done + 1, max: keys.length + 1 });
      this.report(shown, "Checking", bar, h("small", {}, label("Checking", done, keys.length)));
    };
    count(0);
    for await (const left of subject.check(keys, (question) => ponder("check", question, signal)))
      if (!signal.aborted) count(keys.length - left);
    const checked = keys.length > 0 && (await subject.renewed(reviews, shown.whereabouts().chapter, signal));
    if (signal.aborted) return;
    if (checked) {
      // The costliest decision may now be another, and the one that is being read must stay.
      history.replaceState(null, "", addressWith({ step: shown.whereabouts().current + 1 }));
      reviews.reviews = checked;
    }
    const [{ chapter }, again] = [shown.whereabouts(), () => this.check(reviews, subject, shown)];
    if (unchecked().length > 0)
      this.report(shown, "CheckStopped", h("small", {}, label("CheckStopped")), button("TryAgain", again));
    else if (chapter.drills.length === 0) this.report(shown, "Checked", h("small", {}, label("Checked")));
    else await this.offerDrills(shown, this.isOwnGame && reviews.reviews.length === 1);
  }

  /** A record does not say which player is the person, so its mistakes are kept only when they ask. @param {Stepping} shown @param {boolean} isWanted */
  async offerDrills(shown, isWanted) {
    if (isWanted) await keepMistakes(shown.whereabouts().chapter);
    const offer = isWanted
      ? h("small", {}, label("MistakesKept"))
      : button("KeepMistakes", () => this.offerDrills(shown, true));
    this.report(shown, "Checked", offer);
  }

  /** @param {Subject} subject @param {Reviews} reviews */
  save(subject, { reviews: [{ name }] }) {
    this.jobs.addIfIdle(async () => {
      const page = await ask("save", subject.question);
      if (page instanceof Refusal) notify(plain(page.complaint.message));
      else download({ name: name ?? "review", created: Date.now() }, "html", page);
    });
  }

  /** @param {string} line */
  playOn(line) {
    this.jobs.addIfIdle(() => goAndPlay({ do: "continue", seed: randomId(), line, level: terms().level }, this.signal));
  }

  /** Files that cannot be reviewed leave the open review alone. @param {RecordFile[]} files */
  open(files) {
    this.jobs.add(async () => {
      const reviews = await this.wait(ask("review", new Subject(files).question));
      // Too many games for one review are kept one by one.
      const first = !reviews && files.length > 1 && (await addEachGame(files));
      if (first && !this.signal.aborted) return location.assign(addressOf({ screen: "review", id: first.id }));
      const item = reviews && (await addRecord(files));
      if (reviews && item && !this.signal.aborted) {
        history.pushState(null, "", addressOf({ screen: "review", id: item.id }));
        this.followed = `${item.id} null null`;
        this.isOwnGame = false;
        this.show(reviews, Subject.of(await get(item.id)) ?? null);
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
