// Keys that a phone's number pad lacks, in a strip above it. An iPhone's has no Enter, and none has a "k".

import { button, h, setVars } from "../lib/dom.js";

/** In pixels. A browser's own bars hide less of the page than this. */
const LEAST_KEYBOARD = 150;
const MARGIN = 8;

/** @param {HTMLInputElement} field */
function addThousands(field) {
  field.value = `${field.value.replaceAll(",", "")}000`;
  field.dispatchEvent(new Event("input"));
}

/** @param {HTMLInputElement} field */
const pressEnter = (field) => field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));

/**
 * The strip, which shows while a figure is being typed on a keyboard that covers part of the page.
 * @param {HTMLElement} root holds the fields @param {boolean} inThousands whether to offer "000" @param {AbortSignal} signal
 */
export function padKeys(root, inThousands, signal) {
  const inUse = () => /** @type {HTMLInputElement | null} */ (root.querySelector("input.figure:focus"));
  /** @param {string} label @param {(field: HTMLInputElement) => void} press @param {string} [kind] */
  const key = (label, press, kind) => {
    const onclick = () => {
      const field = inUse();
      if (field) press(field);
    };
    return button(label, onclick, { class: kind, tabindex: -1 });
  };
  const keys = [inThousands && key("000", addThousands), key("Enter", pressEnter, "primary")];
  const strip = h("div", { class: "pad-keys", hidden: true }, keys);
  // The field must keep the focus, or the keyboard would close.
  strip.addEventListener("mousedown", (event) => event.preventDefault());
  const place = () => {
    if (!visualViewport) return;
    const { height, offsetTop, scale } = visualViewport;
    strip.hidden = !inUse() || document.documentElement.clientHeight - height * scale < LEAST_KEYBOARD;
    setVars(strip, { keyboard: `${offsetTop + height}px` });
  };
  // A phone scrolls a field clear of its keyboard, but knows nothing of the strip.
  const placeAndUncover = () => {
    place();
    const covered = (inUse()?.getBoundingClientRect().bottom ?? 0) - strip.getBoundingClientRect().top;
    if (!strip.hidden && covered > 0) scrollBy(0, covered + MARGIN);
  };
  visualViewport?.addEventListener("resize", placeAndUncover, { signal });
  visualViewport?.addEventListener("scroll", place, { signal });
  root.addEventListener("focusin", placeAndUncover);
  root.addEventListener("focusout", place);
  return strip;
}
