// The drawings, loaded once and shown by name.

import { h, svg } from "../lib/dom.js";

const SPRITES = ["pieces", "spaces", "places", "controls"];

export async function loadArt() {
  const sprites = await Promise.all(
    SPRITES.map(async (name) => {
      const text = await (await fetch(new URL(`../../art/${name}.svg`, import.meta.url))).text();
      return [...new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("symbol")];
    }),
  );
  document.body.append(h("div", { class: "unseen", "aria-hidden": "true" }, svg("svg", {}, sprites)));
}

/** @param {string} name */
export const hasArt = (name) => document.getElementById(name) instanceof SVGSymbolElement;

/** @param {string} name @param {string} [kind] */
export function art(name, kind = "art") {
  return svg("svg", { class: kind, "aria-hidden": "true" }, svg("use", { href: `#${name}` }));
}

/** A line drawing for a button. @param {string} name */
export const sign = (name) => art(`i-${name}`, "sign");

/** The shape that stands for a seat wherever its colour does. @param {number} seat */
export const mark = (seat) => h("span", { class: "mark", "data-seat": seat }, art(`seat-${seat}`, "shape"));
