// A sheet laid over the page, one at a time.

import { sign } from "../art/art.js";
import { button, h } from "./dom.js";

export function closeSheet() {
  document.querySelector("dialog")?.close();
  document.querySelector("dialog")?.remove();
}

/** @param {string} title @param {Child} content @param {{ kind?: string, look?: string }} [options] */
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
  // The second half of the double click that opened it must not close it.
  sheet.addEventListener("click", (event) => event.target === sheet && event.detail < 2 && closeSheet());
  sheet.addEventListener("close", () => sheet.remove());
  document.body.append(sheet);
  sheet.showModal();
  if (!sheet.querySelector("[autofocus]")) sheet.focus();
  return sheet;
}

/** @param {string} title @param {string} warning @param {string} yes @param {() => unknown} confirmed */
export function confirmFirst(title, warning, yes, confirmed) {
  /** @param {MouseEvent} event */
  const agree = (event) => {
    if (event.detail > 1) return;
    closeSheet();
    confirmed();
  };
  const answers = [button("Go back", closeSheet, { autofocus: true }), button(yes, agree, { class: "danger" })];
  openSheet(title, [h("p", {}, warning), h("div", { class: "row" }, answers)]);
}
