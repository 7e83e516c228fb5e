// The server's choices as buttons and as spaces to tap.

import { handOver } from "../friends/seats.js";
import { button, h } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { money } from "../lib/words.js";

/** "build" of "build 9", and "take" of "play take 9". @param {Choice} choice */
export const verbOf = ({ action }) => action.replace(/^play /, "").split(" ")[0];

/** @param {Table} table @param {number} seat @param {string[]} verbs */
export const choicesTo = (table, seat, ...verbs) =>
  table.choicesOf(seat).filter((choice) => verbs.includes(verbOf(choice)));

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, children);

/** A button in the dock: a double click presses it once.
 * @param {Table} table @param {Child} label @param {Child} consequence @param {() => unknown} press
 * @param {import("../lib/dom.js").Props} [props] */
export function control(table, label, consequence, press, props = {}) {
  const face = h("span", { class: "says" }, h("span", {}, label), consequence && h("small", {}, " ", consequence));
  const element = button(
    face,
    (event) => element.hasAttribute("aria-disabled") || table.dock.isEcho(event, "dock") || press(),
    props,
  );
  return element;
}

/** @param {Table} table @param {number} seat @param {Choice} choice @param {string} [kind] */
export function choiceButton(table, seat, { label, consequence, action }, kind = "") {
  const props = { class: kind, "data-action": action, "data-key": action };
  return control(table, label, consequence, () => table.act(seat, action), props);
}

/** The first is the obvious one. @param {Table} table @param {number} seat @param {Choice[]} choices */
export const choiceButtons = (table, seat, choices) =>
  choices.map((choice, index) => choiceButton(table, seat, choice, index ? "" : "primary"));

/** @param {Table} table @param {Choice} choice */
export const costBadge = ({ edition }, { cost }) =>
  cost ? (cost < 0 ? "+" : "") + money(edition, Math.abs(cost)) : "";

/** A pick for each space that the choices name; the first choice for a space speaks for it.
 * @param {Table} table @param {Choice[]} choices @param {(choice: Choice) => unknown} tap @param {number} [chosen] */
export function picksOf(table, choices, tap, chosen) {
  /** @type {Map<number, Pickable>} */
  const picks = new Map();
  for (const choice of choices.toReversed()) {
    const { number, label } = choice;
    picks.set(number, { badge: costBadge(table, choice), label, chosen: number === chosen, tap: () => tap(choice) });
  }
  return picks;
}

/** Says why an action cannot be played. @param {Table} table @param {number} seat @param {string} action */
export function explain(table, seat, action) {
  table.session.check(seat, action).then(({ detail }) => detail && toast(detail), toast);
}

/** For someone who has kept the table waiting too long. @param {Table} table @param {number} seat */
export function standInOffer(table, seat) {
  if (!table.clock.mayReplace || !table.mySeats.length) return null;
  const call = () => handOver(table, seat, true);
  return row(control(table, `Let a bot play for ${table.nameOf(seat)}`, "they can take the seat back", call));
}
