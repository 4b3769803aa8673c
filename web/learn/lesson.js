// One lesson: a row of steps on the table. Rust has said what comes of every answer.

import { button } from "web/controls.js";
import { h } from "web/dom.js";
import { plain, spoken } from "web/message.js";
import { announce } from "web/notice.js";
import { endOnTable } from "web/play/ending.js";
import { drawCalls } from "web/play/panel.js";
import { sound } from "web/play/sound.js";
import { drawClosing } from "web/table/closing.js";
import { table } from "web/table/table.js";
import { label } from "web/words.js";

/** @typedef {import("web/table/layout.js").Piece} Piece */

/** What the learner has done so far in one step. */
export class Trial {
  /** The slots of the tiles that have been rightly tapped. @type {string[]} */
  picked = [];
  /** @type {string | null} */
  lifted = null;
  /** What was wrong with the last try. @type {Message | null} */
  slip = null;
  /** The answer that has ended it. @type {Reply | null} */
  done = null;

  /** @param {StepView} step @param {() => unknown} changed */
  constructor(step, changed) {
    this.step = step;
    this.changed = changed;
  }

  /** To throw takes two taps, as in a game. @param {Piece} piece */
  tap({ code, slot }) {
    const { taps, replies } = this.step;
    const reply = replies.find(({ tile }) => tile === code);
    if (!reply || this.done || this.picked.includes(slot)) return;
    if (taps && !reply.slip) this.picked.push(slot);
    const isAnswer = taps ? reply.slip || this.picked.length === taps.length : this.lifted === slot;
    if (isAnswer) return this.answer(reply);
    Object.assign(this, { lifted: taps ? null : slot, slip: null }).changed();
  }

  /** @param {Reply} reply */
  answer(reply) {
    const { slip, scene } = reply;
    Object.assign(this, { lifted: null, slip, done: slip ? null : reply });
    if (!slip) sound(scene?.has_won ? "win" : reply.tile && scene ? "discard" : "call");
    announce(plain(slip ?? this.step.then ?? [label("RightAnswer")]));
    this.changed();
  }
}

/** @param {Trial} trial */
function drawTask(trial) {
  const { words, replies, scene } = trial.step;
  const calls = replies.flatMap(({ call }, at) => (call ? [{ choice: { kind: call[0], at }, words: call[1] }] : []));
  const choose = (/** @type {Call["choice"] & {at?: number}} */ { at }) => trial.answer(replies[Number(at)]);
  return [h("p.words", {}, spoken(words)), drawCalls({ calls }, scene.offer, choose)];
}

/** @param {Trial} trial @param {import("web/dom.js").Child} heading @param {() => unknown} goOn */
export function drawStep(trial, heading, goOn) {
  const { step, picked, lifted, slip, done } = trial;
  const scene = done?.scene ?? step.scene;
  const bubble = slip ?? (lifted && [label("TapAgain")]);
  const state = {
    scene,
    choosable: done ? [] : step.replies.flatMap(({ tile }) => tile ?? []),
    choose: (/** @type {Piece} */ piece) => trial.tap(piece),
    picked,
    lifted,
    isPlayed: true,
    note: bubble && h("p.bubble", { class: slip && "mistake" }, spoken(bubble)),
    changes: done?.closing?.changes,
    ...(scene.has_won && endOnTable(scene)),
  };
  const praise = [
    h("p.words", {}, h("b.gain", {}, step.then ? "✓ " : `✓ ${label("RightAnswer")}`), spoken(step.then ?? [])),
    button("GoOn", goOn, { class: "primary", "data-home": true }),
  ];
  const card = h("section.card.task", {}, heading, done ? praise : drawTask(trial));
  return h("div.game", {}, table(state), h("div.stack.aside", {}, card, done?.closing && drawClosing(done.closing)));
}
