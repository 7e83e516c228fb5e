// A message that matters more than a toast: it stays, through changes of screen, until it is put away.

import { button, h } from "./dom.js";

const place = h("div", { class: "notices", role: "alert" });
document.body.append(place);

/** Shows it above any open sheet, which covers the rest of the page. @param {Element} element */
export function putOnTop(element) {
  const sheet = document.querySelector("dialog[open]");
  (sheet ?? document.body).append(element);
  sheet?.addEventListener("close", () => element.parentNode === sheet && document.body.append(element));
}

/** It takes the place of any that is showing, and gives a function that removes it.
 * @param {string} words @param {{ label: string, use(): unknown }} [action] what its one button does */
export function showNotice(words, action = { label: "OK", use() {} }) {
  const answer = () => {
    notice.remove();
    action.use();
  };
  const notice = h("div", {}, h("p", {}, words), button(action.label, answer));
  putOnTop(place);
  place.replaceChildren(notice);
  return () => notice.remove();
}
