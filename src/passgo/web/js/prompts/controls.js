// The server's choices as buttons and as spaces to tap.

import { button, h } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { money } from "../lib/words.js";

/** "build" of "build 9", and "take" of "play take 9". @param {Choice} choice */
export const verbOf = ({ action }) => action.replace(/^play /, "").split(" ")[0];

/** @param {GameScreen} screen @param {number} seat @param {string[]} verbs */
export const choicesTo = (screen, seat, ...verbs) =>
  screen.choicesOf(seat).filter((choice) => verbs.includes(verbOf(choice)));

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, children);

/** A button in the dock: a double click presses it once.
 * @param {GameScreen} screen @param {Child} label @param {Child} consequence @param {() => unknown} press
 * @param {import("../lib/dom.js").Props} [props] */
export function control(screen, label, consequence, press, props = {}) {
  const face = h("span", { class: "says" }, h("span", {}, label), consequence && h("small", {}, " ", consequence));
  const element = button(
    face,
    (event) => element.hasAttribute("aria-disabled") || (screen.dock.accepts(event) && press()),
    props,
  );
  return element;
}

/** @param {GameScreen} screen @param {number} seat @param {Choice} choice @param {string} [kind] */
export function choiceButton(screen, seat, { label, consequence, action }, kind = "") {
  const props = { class: kind, "data-action": action, "data-key": action };
  return control(screen, label, consequence, () => screen.actions.play(seat, action), props);
}

/** The first is the obvious one. @param {GameScreen} screen @param {number} seat @param {Choice[]} choices */
export const choiceButtons = (screen, seat, choices) =>
  choices.map((choice, index) => choiceButton(screen, seat, choice, index ? "" : "primary"));

/** @param {GameScreen} screen @param {Choice} choice */
export const costBadge = ({ edition }, { cost }) =>
  cost ? (cost < 0 ? "+" : "") + money(edition, Math.abs(cost)) : "";

/** A pick for each space that the choices name; the first choice for a space speaks for it.
 * @param {GameScreen} screen @param {Choice[]} choices @param {(choice: Choice) => unknown} tap @param {number} [chosen] */
export function picksOf(screen, choices, tap, chosen) {
  /** @type {Map<number, Pickable>} */
  const picks = new Map();
  for (const choice of choices.toReversed()) {
    const { number, label } = choice;
    picks.set(number, { badge: costBadge(screen, choice), label, chosen: number === chosen, tap: () => tap(choice) });
  }
  return picks;
}

/** Says why an action cannot be played. @param {GameScreen} screen @param {number} seat @param {string} action */
export function explain(screen, seat, action) {
  screen.session.check(seat, action).then(({ detail }) => detail && toast(detail), toast);
}
