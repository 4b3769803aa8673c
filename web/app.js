// The frame: the language, the tabs, and whichever screen the address names.

import { addressed } from "./address.js";
import { h, show, svg } from "./dom.js";
import { handScreen } from "./hand-screen.js";
import { playScreen } from "./play-screen.js";
import { reviewScreen } from "./review-screen.js";
import { sheetScreen } from "./sheet-screen.js";
import { Slot } from "./store.js";
import { label, learn, vocabulary } from "./words.js";

/** @type {Record<string, {name: string, icon: string, open: (root: HTMLElement, signal: AbortSignal) => unknown}>} */
const SCREENS = {
  hand: { name: "HandScreen", icon: "M6 3h12v18H6zM9 10h6v4H9zM12 7v10", open: handScreen },
  play: { name: "PlayScreen", icon: "M7 4v16l13-8z", open: playScreen },
  review: { name: "ReviewScreen", icon: "M3 18l6-7 4 4 8-10", open: reviewScreen },
  sheet: { name: "SheetScreen", icon: "M4 4h16v16H4zM4 10h16M4 15h16M10 4v16", open: sheetScreen },
};

/** @type {import("./words.js").Vocabulary[]} */
const languages = JSON.parse(document.getElementById("words")?.textContent ?? "");
/** @type {Slot<{lang: string}>} */
const preferences = new Slot("preferences");
/** Each screen's latest address, so that its tab leads back to it. @type {Record<string, string>} */
const latest = {};
let current = { screen: "", leaving: new AbortController() };

/** @param {string} tag Such as "zh-CN". */
function language(tag) {
  return languages.find(({ lang }) => tag.startsWith(lang)) ?? languages[0];
}

function switchLanguage() {
  learn(languages.find(({ lang }) => lang !== vocabulary.lang) ?? languages[0]);
  preferences.read();
  preferences.write({ lang: vocabulary.lang });
  openScreen();
}

function drawTabs() {
  const tabs = Object.entries(SCREENS).map(([screen, { name, icon }]) => {
    const onclick = (/** @type {{currentTarget: HTMLAnchorElement}} */ { currentTarget }) => {
      latest[current.screen] = location.hash;
      currentTarget.href = latest[screen] || `#screen=${screen}`;
    };
    return h("a", { href: `#screen=${screen}`, "aria-current": screen === current.screen && "page", "data-key": screen, onclick },
      svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: icon })), label(name));
  });
  const nav = /** @type {HTMLElement} */ (document.getElementById("screens"));
  nav.ariaLabel = label("Screens");
  show(nav, h("h1", {}, label("AppName")), tabs,
    h("button", { class: "quiet", "data-key": "language", onclick: switchLanguage }, label("OtherLanguage")));
}

function screenInAddress() {
  const named = addressed("screen") ?? "";
  return Object.hasOwn(SCREENS, named) ? named : "hand";
}

function openScreen() {
  current.leaving.abort();
  current = { screen: screenInAddress(), leaving: new AbortController() };
  const { name, open } = SCREENS[current.screen];
  document.title = `${label(name)} · ${label("AppName")}`;
  drawTabs();
  // A screen that has been left may still get an answer, and then draws into an element that is gone.
  const root = h("main", { class: `${current.screen}-screen` });
  document.querySelector("main")?.replaceWith(root);
  scrollTo(0, 0);
  open(root, current.leaving.signal);
}

learn(language(navigator.language));
learn(language(preferences.read()?.lang ?? navigator.language));
addEventListener("hashchange", () => screenInAddress() !== current.screen && openScreen());
openScreen();
