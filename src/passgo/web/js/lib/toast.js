// A passing message, such as why something cannot be done.

import { h } from "./dom.js";

const SHOWN_FOR = 5000;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} message */
export function toast(message) {
  const note = h("p", { class: "toast" }, messageOf(message));
  // An open sheet covers the rest of the page, so it has a place of its own for these.
  const shelf = document.querySelector("dialog[open] .toasts") ?? document.getElementById("toasts");
  shelf?.replaceChildren(note);
  setTimeout(() => note.remove(), SHOWN_FOR);
}
