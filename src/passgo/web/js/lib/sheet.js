// A sheet laid over the page, one at a time.

import { sign } from "../art/art.js";
import { button, h } from "./dom.js";
import { isEcho } from "./taps.js";

const shownSheet = () => document.querySelector("dialog");

/** The sheet, if any, that was open at the latest tap that was meant. @type {Element | null} */
let tappedSheet = null;

/** If a sheet came or went in the middle of a double tap, the second half would land on something not yet seen.
 * @param {MouseEvent} click */
function dropStrayEcho(click) {
  if (!isEcho(click)) tappedSheet = shownSheet();
  else if (tappedSheet !== shownSheet()) {
    click.preventDefault();
    click.stopPropagation();
  }
}

addEventListener("click", dropStrayEcho, { capture: true });

export function closeSheet() {
  shownSheet()?.close();
  shownSheet()?.remove();
}

/** A tap outside closes the sheet. A drag that began inside, to select text or move a slider, does not.
 * @param {HTMLDialogElement} sheet */
function closeOnTapOutside(sheet) {
  let beganInside = false;
  sheet.addEventListener("pointerdown", ({ target }) => {
    beganInside = target !== sheet;
  });
  sheet.addEventListener("click", ({ target }) => target === sheet && !beganInside && closeSheet());
}

/** Opens a sheet in place of any other, and gives its element.
 * @param {string} title @param {Child} content @param {{ kind?: string, look?: string }} [options] */
export function openSheet(title, content, { kind = "", look } = {}) {
  closeSheet();
  const sheet = h(
    "dialog",
    { class: `sheet ${kind}`, "aria-labelledby": "sheet-title", tabindex: -1, "data-look": look },
    h(
      "header",
      {},
      h("h2", { id: "sheet-title" }, title),
      button(sign("close"), closeSheet, { class: "bare", "aria-label": "Close" }),
    ),
    h("div", { class: "sheet-body", tabindex: 0 }, content),
    h("div", { class: "toasts", role: "status" }),
  );
  closeOnTapOutside(sheet);
  sheet.addEventListener("close", () => sheet.remove());
  document.body.append(sheet);
  sheet.showModal();
  if (!sheet.querySelector("[autofocus]")) sheet.focus();
  return sheet;
}

/** Asks before something that cannot be undone.
 * @param {string} title @param {string} warning @param {string} yes @param {() => unknown} confirmed */
export function confirmFirst(title, warning, yes, confirmed) {
  const agree = () => {
    closeSheet();
    confirmed();
  };
  const answers = [button("Go back", closeSheet, { autofocus: true }), button(yes, agree, { class: "danger" })];
  openSheet(title, [h("p", {}, warning), h("div", { class: "row" }, answers)]);
}
