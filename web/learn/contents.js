// The list of the lessons and drills, and what follows a lesson.

import { addressOf } from "web/address.js";
import { button, link } from "web/controls.js";
import { h } from "web/dom.js";
import { isDue } from "web/learn/mistakes.js";
import { label, vocabulary } from "web/words.js";

/** @typedef {import("web/library/library.js").Mistake} Mistake */

/** An address on the Learn screen. @param {import("web/address.js").Values} [values] */
export const place = (values) => addressOf({ screen: "learn", ...values });

/** @param {Practice[]} drills */
function drawPractice(drills) {
  const linkTo = (/** @type {Practice} */ { name, kind, fan }) =>
    h(
      "a.button",
      { href: place({ drill: kind, fan }), "data-key": kind },
      fan ? `${name} · ${vocabulary.fans[fan]}` : name,
    );
  return (
    drills.length > 0 && h("section.card", {}, h("h2", {}, label("Drills")), h("div.practice", {}, drills.map(linkTo)))
  );
}

/** @param {Mistake[]} mistakes */
function drawMistakes(mistakes) {
  const due = mistakes.filter(isDue).length;
  const practise = link("PractiseMistakes", place({ drill: "mistakes" }), { class: due > 0 && "primary" });
  return h(
    "section.card",
    {},
    h("h2", {}, label("YourMistakes")),
    h("p", {}, label("MistakesDue", due, mistakes.length)),
    practise,
  );
}

/** @param {LessonView | undefined} next */
function drawNext(next) {
  if (!next) return h("p", {}, label("CourseDone"));
  return h(
    "a.button.primary",
    { href: place({ lesson: next.key }), "data-key": "NextLesson" },
    label("StartLesson", next.title),
  );
}

/** @param {Syllabus} syllabus @param {string[]} done The keys of the lessons that are. @param {Mistake[]} mistakes */
export function drawContents({ lessons, drills }, done, mistakes) {
  const lesson = (/** @type {LessonView} */ { key, title }) => {
    const tick = done.includes(key) && h("b.gain", { role: "img", "aria-label": label("LessonDone") }, " ✓");
    return h("li", {}, h("a", { href: place({ lesson: key }), "data-key": key }, title, tick));
  };
  const next = drawNext(lessons.find(({ key }) => !done.includes(key)));
  return [
    mistakes.length > 0 && drawMistakes(mistakes),
    h("section.card", {}, h("h2", {}, label("Lessons")), next, h("ol.lessons", {}, lessons.map(lesson))),
    drawPractice(drills),
    link("Progress", place({ progress: 1 })),
    link("AllFans", place({ fans: 1 })),
  ];
}

/** @param {LessonView} lesson @param {LessonView | undefined} next @param {(fan: string) => unknown} practise */
export function drawFinish({ title, fan, drills }, next, practise) {
  return [
    h(
      "section.card",
      {},
      h("h2", {}, title, h("b.gain", {}, " ✓")),
      fan && button("PracticeHand", () => practise(fan), { class: "primary" }),
      drawNext(next),
      !next && link("NewGame", addressOf({ screen: "play", id: "new" }), { class: "primary" }),
    ),
    drawPractice(drills),
  ];
}
