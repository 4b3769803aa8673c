// Asks the browser to keep the library, and tells the person where it will not.

import { button } from "web/controls.js";
import { saveLibrary } from "web/library/transfer.js";
import { notify } from "web/notice.js";
import { prefer, preferences } from "web/preferences.js";
import { label } from "web/words.js";

/** Safari clears a site that has not been used for seven days, unless it is on the home screen. */
export const MAY_BE_CLEARED = navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;

export async function askToKeep() {
  if (!preferences.has_asked_to_persist) {
    prefer({ has_asked_to_persist: true });
    navigator.storage?.persist?.().catch(() => {});
  }
  if (!MAY_BE_CLEARED || preferences.knows_of_clearing) return;
  await notify(label("MayBeCleared"), label("Close"), button("SaveLibrary", saveLibrary));
  prefer({ knows_of_clearing: true });
}
