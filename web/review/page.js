// Starts the self-contained page that `mahjong review --html` writes.

import { findFansWith } from "web/fans.js";
import { showReviews } from "web/review/steps.js";
import { label, learn } from "web/words.js";

/** @type {Reviews & {vocabulary: Vocabulary, fans: FanView[]}} */
const embedded = JSON.parse(document.getElementById("data")?.textContent ?? "");

learn(embedded.vocabulary);
findFansWith(async (key) => embedded.fans.find((fan) => fan.key === key));
document.title = label("ReviewTitle");
document.body.classList.toggle("indexed", embedded.lang === "en");
showReviews(/** @type {HTMLElement} */ (document.querySelector("main")), embedded);
