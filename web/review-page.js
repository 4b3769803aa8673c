// Starts the self-contained page that `mahjong review --html` writes.

import { showReviews } from "./review.js";
import { label, learn } from "./words.js";

const embedded = JSON.parse(document.getElementById("data")?.textContent ?? "");
learn(embedded.vocabulary);
document.title = label("ReviewTitle");
showReviews(/** @type {HTMLElement} */ (document.querySelector("main")), embedded);
