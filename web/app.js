// The frame: the language, the tabs, and whichever screen the address names.

import { addressOf, addressWith, addressed } from "web/address.js";
import { ask, unlessRefused } from "web/ask.js";
import { ignoreSecondTaps } from "web/controls.js";
import { h, show } from "web/dom.js";
import { findFansWith } from "web/fans.js";
import { HandScreen } from "web/hand/screen.js";
import { LearnScreen } from "web/learn/screen.js";
import { askToKeep } from "web/library/keeping.js";
import { migrate } from "web/library/migration.js";
import { LibraryScreen } from "web/library/screen.js";
import { PlayScreen } from "web/play/screen.js";
import { preferences } from "web/preferences.js";
import { ReviewScreen } from "web/review/screen.js";
import { SheetScreen } from "web/sheet/screen.js";
import { label, learn, vocabulary } from "web/words.js";

/**
 * @typedef {object} Screen
 * @property {Label} name
 * @property {string} icon
 * @property {string[]} [keeps] The values of its address to which its tab leads back; by default all.
 * @property {new (root: HTMLElement, signal: AbortSignal) => {follow: () => void}} Shown It follows each new address.
 */

/** @type {Record<string, Screen>} */
const SCREENS = {
  hand: { name: "HandScreen", icon: "M6 3h12v18H6zM9 10h6v4H9zM12 7v10", keeps: ["line"], Shown: HandScreen },
  play: { name: "PlayScreen", icon: "M7 4v16l13-8z", keeps: ["id", "back"], Shown: PlayScreen },
  review: {
    name: "ReviewScreen",
    icon: "M3 18l6-7 4 4 8-10",
    keeps: ["id", "sent", "review", "step"],
    Shown: ReviewScreen,
  },
  learn: { name: "LearnScreen", icon: "M2 9l10-5 10 5-10 5zM6 12v5c3 3 9 3 12 0v-5", keeps: [], Shown: LearnScreen },
  sheet: {
    name: "SheetScreen",
    icon: "M4 4h16v16H4zM4 10h16M4 15h16M10 4v16",
    Shown: SheetScreen,
  },
  library: { name: "LibraryScreen", icon: "M5 4v16M10 4v16M15 5l4 15", keeps: [], Shown: LibraryScreen },
};

/** @type {Vocabulary[]} */
const languages = JSON.parse(document.getElementById("words")?.textContent ?? "");
/** Each screen's latest address. @type {Record<string, string>} */
const latest = {};
let current = { screen: "", leaving: new AbortController(), shown: { follow() {} } };

/** A hand that is being scored for a sheet. It takes the place of the person's own until its row is entered. @type {string | null} */
let scoring = null;

function rememberAddress() {
  const [{ screen }, sheet] = [current, addressed("for")];
  const kept = SCREENS[screen].keeps?.map((name) => [name, addressed(name)]);
  if (sheet !== null) {
    [scoring, latest.sheet] = [location.hash, addressWith({ line: addressed("line") }, sheet)];
  } else {
    latest[screen] = kept ? addressOf({ screen, ...Object.fromEntries(kept) }) : addressWith({ screen });
    if (screen === "sheet" && addressed("line") === null) scoring = null;
  }
}

function drawTabs() {
  const tabs = Object.entries(SCREENS).map(([screen, { name, icon }]) => {
    const onclick = (/** @type {{currentTarget: HTMLAnchorElement}} */ { currentTarget }) => {
      currentTarget.href = (screen === "hand" && scoring) || (latest[screen] ?? addressOf({ screen }));
    };
    const attributes = {
      href: addressOf({ screen }),
      "aria-current": screen === current.screen && "page",
      "data-key": screen,
      onclick,
    };
    return h(
      "a",
      attributes,
      h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: icon })),
      label(name),
    );
  });
  const nav = /** @type {HTMLElement} */ (document.getElementById("screens"));
  nav.setAttribute("aria-label", label("Screens"));
  show(nav, h("h1", {}, label("AppName")), tabs);
}

function screenInAddress() {
  const named = addressed("screen") ?? "";
  return Object.hasOwn(SCREENS, named) ? named : "hand";
}

function openScreen() {
  const [screen, leaving] = [screenInAddress(), new AbortController()];
  current.leaving.abort();
  document.title = `${label(SCREENS[screen].name)} · ${label("AppName")}`;
  // A screen that has been left may still get an answer, and then draws into an element that is gone.
  const root = Object.assign(document.createElement("main"), { className: `${screen}-screen` });
  document.querySelector("main")?.replaceWith(root);
  scrollTo(0, 0);
  current = { screen, leaving, shown: new SCREENS[screen].Shown(root, leaving.signal) };
  drawTabs();
  current.shown.follow();
}

function applyPreferences() {
  const wanted = String(preferences.lang ?? navigator.language);
  const [before, language] = [vocabulary.lang, languages.find(({ lang }) => wanted.startsWith(lang)) ?? languages[0]];
  learn(language);
  document.body.classList.toggle("indexed", preferences.indices ?? language.lang === "en");
  if (current.screen && before !== language.lang) openScreen();
}

applyPreferences();
ignoreSecondTaps();
findFansWith(async (key) => unlessRefused(await ask("fan", { key })));
addEventListener("added", askToKeep);
await migrate();
addEventListener("preferences", applyPreferences);
addEventListener("hashchange", () => (screenInAddress() === current.screen ? current.shown.follow() : openScreen()));
// Any click may be on a link that leaves the screen.
addEventListener("click", rememberAddress, { capture: true });
openScreen();
