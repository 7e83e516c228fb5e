// Saying so when the server cannot be heard.

import { h } from "../lib/dom.js";
import { shelfAddress } from "../lib/routes.js";

// A connection that comes straight back is not worth a word.
const GRACE = 900;
const WORDS = {
  live: "",
  lost: "Connection lost. Reconnecting… Your seat and the game are safe.",
  gone: "This game has been deleted.",
};

const banner = h("p", { class: "connection", role: "status" });
document.body.append(banner);
let shown = "live";
let timer = 0;

/** @param {keyof typeof WORDS} status */
export function showConnection(status) {
  if (status === shown) return;
  shown = status;
  clearTimeout(timer);
  const home = status === "gone" ? [" ", h("a", { href: shelfAddress() }, "Back to the games")] : [];
  const words = WORDS[status] ? [WORDS[status], ...home] : [];
  timer = setTimeout(() => banner.replaceChildren(...words), status === "lost" ? GRACE : 0);
}
