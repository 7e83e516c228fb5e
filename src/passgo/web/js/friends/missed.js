// Over days: what has happened since this device last looked.

import { button, h } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { recall, remember } from "../lib/store.js";
import { logLine } from "../table/log.js";

/** An auction's result says enough, without each of its bids and passes. */
const TRIFLES = ["bid", "passed"];

/** @param {GameScreen} screen */
export function noteAsSeen({ session, state }) {
  if (state.over_days && !document.hidden) remember(`seen.${session.id}`, state.version);
}

/** On a device that has not seen the game before, they begin after its player's last move. @param {GameScreen} screen */
export function missedEvents({ session, state, mySeats }) {
  if (!state.over_days || state.over || !mySeats.length) return [];
  const ownLast = state.moves.findLast(({ seat }) => seat !== null && mySeats.includes(seat));
  const seen = recall(`seen.${session.id}`, ownLast?.version ?? 0);
  const events = state.moves.filter(({ version }) => version > seen).flatMap((move) => move.events);
  return events.filter(({ kind, text }) => text && !TRIFLES.includes(kind));
}

/** @param {GameEvent[]} events */
export function openMissed(events) {
  const lines = h("ol", {}, events.map(logLine));
  const carryOn = button("Carry on", closeSheet, { class: "primary" });
  const scroller = h("div", { class: "lines missed", tabindex: 0, role: "group", "aria-label": "Moves" }, lines);
  openSheet("Since you left", [scroller, carryOn]);
}
