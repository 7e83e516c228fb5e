// Over days: a line and the link, to send to whoever is to move.

import { button, h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { copyable } from "./share.js";

/** @param {GameScreen} screen @param {string} names */
export async function openNudge({ session, edition, signal }, names) {
  /** @type {Link} */
  const { url } = await session.ask("/invitation");
  if (signal.aborted) return;
  const text = `${names}, it is your move in ${edition.title}: ${url}`;
  // Closing the system's list of apps counts as a failure, and needs no word.
  const share = () => navigator.share({ text }).catch(() => {});
  openSheet("Nudge", [
    h("p", {}, "Send this wherever you chat."),
    copyable(text, "The line to send"),
    "share" in navigator && button("Share", share, { class: "primary" }),
  ]);
}
