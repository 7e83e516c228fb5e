// A hint. It can tell of a player's chips, so it is fetched when asked for and leaves the page with the sheet.

import { button, h, refill } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { messageOf } from "../lib/toast.js";
import { counted, percent } from "../lib/words.js";

const MOST_CHOICES = 6;

/** The seat on this device that could use a hint now. @param {Table} table */
export function seatToAdvise(table) {
  const { actor, hints } = table.state;
  const asked = !table.playing && !table.taskIsShown && table.prompt.kind !== "automatic";
  return hints && asked && actor !== null && table.isMine(actor) ? actor : null;
}

/** A hint goes once its decision has. @param {Table} table */
export function dropStaleHint({ state }) {
  const shown = document.querySelector(".hint")?.getAttribute("data-for");
  if (shown && shown !== String(state.version)) closeSheet();
}

/** @param {Table} table @param {number} seat @param {Hint} hint */
function advice(table, seat, { best, reason, options }) {
  /** @param {MouseEvent} event */
  const play = (event) => {
    if (event.detail > 1) return;
    table.dock.isEcho(event, "dock");
    closeSheet();
    table.act(seat, best);
  };
  const odds = options.map(({ label, chance }) =>
    h(
      "li",
      {},
      h("span", {}, label),
      h("span", { class: "meter", vars: { share: chance } }),
      h("b", {}, percent(chance)),
    ),
  );
  /** @param {Child} rows */
  const list = (rows) => h("ol", { class: "odds", "data-seat": seat }, rows);
  const rest = odds.slice(MOST_CHOICES);
  return [
    button(options[0].label, play, { class: "primary" }),
    h("p", { class: "reason" }, reason),
    h("h3", {}, options.length > 1 ? "Your chance to win, with each choice" : "Your chance to win"),
    list(odds.slice(0, MOST_CHOICES)),
    rest.length > 0 && h("details", {}, h("summary", {}, counted(rest.length, "more choice")), list(rest)),
  ];
}

/** @param {Table} table */
export function openHint(table) {
  const seat = seatToAdvise(table);
  if (seat === null) return;
  const { version, view } = table.state;
  const body = h("div", { class: "stack hint", "data-for": version, "aria-live": "polite" });
  const ask = () => {
    refill(
      body,
      h("p", { class: "thinking" }, "Playing each choice out…"),
      h("progress", { "aria-label": "Thinking" }),
    );
    table.session.ask("/hint", { seat, version }).then(
      (hint) => refill(body, advice(table, seat, hint)),
      (error) => refill(body, h("p", {}, messageOf(error)), button("Try again", ask)),
    );
  };
  const shared = table.mySeats.length > 1;
  if (shared && typeof view.players[seat].chips === "number") {
    const show = button([table.faceOf(seat), `I am ${table.nameOf(seat)}`], ask);
    body.append(h("p", {}, "A hint goes by your secret chips. Everyone else, look away!"), show);
  } else ask();
  openSheet(shared ? `A hint for ${table.nameOf(seat)}` : "A hint", body);
}
