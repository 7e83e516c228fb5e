// How an answer did, and why. A tap on any other answer says why that one does as it does.

import { button, h, refill } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { counted, percent } from "../lib/words.js";

/**
 * @typedef {object} Outcome
 * @property {Api["Marked"]} marked
 * @property {string} given The player's answer.
 * @property {string | undefined} played Their choice in the game, if the puzzle is from one.
 * @property {boolean} comesBack
 */

/** @param {Outcome} outcome @param {number} seat
 * @param {(answer: string) => Promise<Api["Marked"]>} mark @param {() => void} next */
export function openMarked({ marked, given, played, comesBack }, seat, mark, next) {
  const reason = h("p", { class: "reason", role: "status" }, marked.reason);
  const lists = h("div", { class: "stack" });
  let explained = given;

  /** @param {string} action */
  const explain = async (action) => {
    explained = action;
    reason.textContent = "Playing that out…";
    const other = await mark(action).catch(toast);
    if (explained !== action) return;
    reason.textContent = (other ?? marked).reason;
    const closer = other?.answers.find((answer) => answer.action === action);
    if (closer) marked.answers = marked.answers.map((each) => (each.action === action && each.rough ? closer : each));
    draw();
    reason.scrollIntoView({ block: "nearest" });
  };

  /** @param {Api["MarkedAnswer"]} answer */
  const row = ({ action, label, chance }) => {
    const tags = [action === given && "your answer", action === played && "played in the game"].filter(Boolean);
    const words = h("span", {}, label, tags.length > 0 && h("small", {}, " ", tags.join(", and ")));
    const props = { type: "button", onclick: () => explain(action), "aria-current": String(action === explained) };
    const meter = h("span", { class: "meter", vars: { share: chance } });
    return h("li", {}, h("button", { ...props, "data-key": action }, words, meter, h("b", {}, percent(chance))));
  };

  /** @param {Api["MarkedAnswer"][]} answers */
  const list = (answers) => h("ol", { class: "marked", "data-seat": seat }, answers.map(row));
  const draw = () => {
    const rough = marked.answers.filter((answer) => answer.rough);
    const more = h("summary", {}, `${counted(rough.length, "more choice")}, roughly`);
    const measured = marked.answers.filter((answer) => !answer.rough);
    refill(lists, list(measured), rough.length > 0 && h("details", {}, more, list(rough)));
  };
  draw();

  const body = [
    h("p", { class: "graded" }, marked.verdict, comesBack && " This one will come back."),
    reason,
    h("h3", {}, "Your chance to win, with each choice"),
    lists,
    marked.answers.length > 2 && h("p", { class: "quiet" }, "Tap a choice to see why."),
    button("Next puzzle", next, { class: "primary", autofocus: true }),
  ];
  const title = marked.grade === "worse" ? "Not this time" : "Well chosen";
  openSheet(title, h("div", { class: "stack hint" }, body))
    .querySelector(".sheet-body")
    ?.scrollTo(0, 0);
}
