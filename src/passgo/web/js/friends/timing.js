// Whether a game with friends is live or over days.

import { h, select } from "../lib/dom.js";

/** @typedef {Pick<State, "over_days" | "turn_days">} Timing */

/** @type {{ label: string, timing: Timing }[]} */
const TIMINGS = [
  { label: "Live, all at the same time", timing: { over_days: false, turn_days: null } },
  { label: "Over days: a day for each turn", timing: { over_days: true, turn_days: 1 } },
  { label: "Over days: three days for each turn", timing: { over_days: true, turn_days: 3 } },
  { label: "Over days: any time for a turn", timing: { over_days: true, turn_days: null } },
];

/** @param {Partial<Timing>} timing */
const indexOf = ({ over_days = false, turn_days = null }) =>
  TIMINGS.findIndex(({ timing }) => timing.over_days === over_days && timing.turn_days === turn_days);

/** @param {Timing} timing */
export const timingInWords = (timing) => TIMINGS[indexOf(timing)].label;

/** @param {Partial<Timing>} now @param {(timing: Timing) => unknown} choose */
export function timingField(now, choose) {
  const label = "When will you play?";
  /** @type {[number, string][]} */
  const options = TIMINGS.map((each, index) => [index, each.label]);
  const list = select(label, options, indexOf(now), (index) => choose(TIMINGS[Number(index)].timing));
  return h("label", { class: "field" }, label, list);
}
