// Pages that share a place, with a tab for each.

import { button, h, refill } from "./dom.js";

/** @param {{ title: string, content: Child }[]} pages */
export function tabbed(pages) {
  const element = h("div", { class: "pages" });
  /** @param {(typeof pages)[0]} shown */
  const show = (shown) => {
    const tabs = pages.map((page) =>
      button(page.title, () => show(page), { "aria-pressed": String(page === shown), "data-key": page.title }),
    );
    const page = h("div", { class: "page", tabindex: 0, role: "group", "aria-label": shown.title }, shown.content);
    refill(element, page, h("div", { class: "row tabs" }, tabs));
  };
  show(pages[0]);
  return element;
}
