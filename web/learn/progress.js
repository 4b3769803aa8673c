// Each player's progress over the latest games and records of the library.

import { addressOf } from "web/address.js";
import { ask, unlessRefused } from "web/ask.js";
import { link, menu } from "web/controls.js";
import { h } from "web/dom.js";
import { figureTable, row } from "web/figures.js";
import { get, list } from "web/library/library.js";
import { spoken } from "web/message.js";
import { Subject } from "web/review/checks.js";
import { label, percent } from "web/words.js";

const ITEMS_COUNTED = 50;

/** The figures so far, and whose are shown. */
export class Counting {
  /** @type {Progressed | undefined} */
  latest;
  /** @type {string | null} */
  player = null;
  /** @type {string[]} */
  unread = [];
  done = 0;
  /** Until the library has been listed, there is something left to count. */
  total = 1;

  /** @param {Subject | null} [subject] With none, it only shows another player. */
  async add(subject, is_own = false) {
    const { files = [], checks = "" } = subject?.question ?? {};
    const question = { files, checks, is_own, so_far: this.latest?.so_far ?? null, player: this.player };
    const answer = unlessRefused(await ask("progress", question));
    this.latest = answer ?? this.latest;
    return answer;
  }

  /** Counts one item, once its mistakes have been checked. @param {import("web/library/library.js").Summary} item */
  async *countOne({ id, kind, name }) {
    const subject = Subject.of(await get(id));
    let answer = await this.add(subject, kind === "game");
    if (subject && answer?.unchecked.length) {
      yield* subject.check(answer.unchecked, (question) => ask("check", question));
      answer = await this.add(subject, kind === "game");
    }
    if (answer?.unchecked.length !== 0) this.unread.push(name);
  }

  /** Counts the items one by one, the oldest first, and yields before each and at the end. */
  async *count() {
    const items = (await list(["game", "record"])).slice(0, ITEMS_COUNTED).sort((a, b) => a.created - b.created);
    this.total = items.length;
    for (const item of items) {
      yield;
      yield* this.countOne(item);
      this.done++;
    }
    yield;
  }
}

/** @param {number[]} trend */
function drawTrend(trend) {
  const most = Math.max(...trend, 1);
  const bar = (/** @type {number} */ lost, /** @type {number} */ at) => [
    h("rect", { x: 15 * at + 1, y: 70 - (60 * lost) / most, width: 13, height: (60 * lost) / most + 1 }),
    h("text", { x: 15 * at + 7.5, y: 68 - (60 * lost) / most }, lost.toFixed(1)),
  ];
  const attributes = {
    viewBox: `0 0 ${15 * Math.max(trend.length, 12)} 72`,
    role: "img",
    "aria-label": trend.join(", "),
  };
  return [h("small", {}, label("Trend")), h("svg.trend", attributes, trend.flatMap(bar))];
}

/** @param {Label[]} headings @param {[Message, ...string[]][]} rows */
function figures(headings, rows) {
  return (
    rows.length > 0 &&
    figureTable(
      headings,
      rows.map(([name, ...cells]) => row(spoken(name), cells)),
    )
  );
}

/** @param {ProgressView} view */
function drawView({ heading, results, fans, themes, verdict, examples, drill, trend }) {
  const example = (/** @type {[Message, string]} */ [words, line]) =>
    h("a.button", { href: addressOf({ screen: "hand", line }) }, h("span", {}, spoken(words)));
  return [
    h("section.card", {}, h("h2", {}, spoken(heading)), h("p", {}, spoken(results)), drawTrend(trend)),
    h(
      "section.card",
      {},
      h("p", {}, spoken(verdict)),
      examples.map(example),
      drill && link("Practise", addressOf({ screen: "learn", drill }), { class: "primary" }),
      figures(
        ["Theme", "LostAHand"],
        themes.map(([name, lost]) => [name, lost.toFixed(2)]),
      ),
      figures(
        ["MainFan", "YourWins", "BotsWins"],
        fans.map(([name, ...shares]) => [name, ...shares.map(percent)]),
      ),
    ),
  ];
}

/** @param {Counting} counting @param {(player: string) => unknown} choose */
export function drawProgress({ latest, unread, done, total }, choose) {
  const [player, view] = latest?.shown ?? [""];
  /** @type {[string, string][]} */
  const players = latest?.players.map((name) => [name, name]) ?? [];
  return [
    done < total && h("progress", { value: done, max: total }),
    ...unread.map((name) => h("p.problem", {}, label("NotCounted", name))),
    players.length > 1 && menu("WhoseProgress", players, player, choose),
    ...(view ? drawView(view) : [done === total && h("p", {}, label("NoGamesYet"))]),
  ];
}
