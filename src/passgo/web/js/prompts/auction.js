// Bidding: a raise at a tap, a limit for the page to bid up to, or leaving.

import { h } from "../lib/dom.js";
import { money, roundFigure } from "../lib/words.js";
import { answerForPlayer } from "./automatic.js";
import { choicesTo, control, row } from "./controls.js";
import { raisingCash } from "./debt.js";

/** @param {Table} table @param {Decision} decision */
function termsOf(table, { seat, space, amount }) {
  const step = table.edition.figures.bid_step ?? 1;
  const price = table.edition.spaces[space ?? 0].price ?? step;
  const { cash } = table.state.view.players[seat];
  return {
    step,
    price,
    cash,
    standing: amount ?? 0,
    lowest: choicesTo(table, seat, "bid").at(0)?.number,
    most: cash - (cash % step),
    /** A round raise of about this share of the list price. @param {number} share */
    raise: (share) => Math.ceil(roundFigure(price * share) / step) * step,
  };
}

/** The next move for a player who has set a limit. @param {Table} table @param {Decision} decision @param {number} limit */
export function bidWithin(table, decision, limit) {
  const { lowest, standing, raise } = termsOf(table, decision);
  if (lowest === undefined || lowest > limit) return { action: "pass", telling: "You are out of this auction." };
  const bid = Math.min(limit, Math.max(lowest, standing + raise(0.04)));
  return { action: `bid ${bid}`, telling: `Bidding for you, up to ${money(table.edition, limit)}…` };
}

/** @param {Table} table @param {number} seat @param {number} [limit] */
function setLimit(table, seat, limit) {
  table.limits.set(seat, limit);
  table.draw();
  answerForPlayer(table);
}

/** While a friend thinks, a player sees what the page will do for them, and can call it off. @param {Table} table */
export function limitsInForce(table) {
  const buttons = table.mySeats.flatMap((seat) => {
    const limit = table.limits.bySeat[seat];
    if (limit === undefined) return [];
    const whose = table.mySeats.length > 1 ? `${table.nameOf(seat)}'s` : "my";
    const label = limit ? `Change ${whose} limit` : "Rejoin the auction";
    const now = limit ? `now ${money(table.edition, limit)}` : table.mySeats.length > 1 && table.nameOf(seat);
    return [control(table, label, now, () => setLimit(table, seat))];
  });
  return buttons.length ? row(buttons) : null;
}

/** @param {Table} table @param {number} seat @param {ReturnType<typeof termsOf>} terms @param {number} lowest */
function limitRow(table, seat, { step, price, cash, most, standing, raise }, lowest) {
  const { edition } = table;
  const usual = standing < price ? Math.ceil(price / step) * step : standing + raise(0.2);
  const max = Math.min(most, Math.max(price * 4, standing * 2, lowest));
  const value = table.draft.limit ?? Math.min(max, Math.max(lowest, usual));
  const slider = h("input", { type: "range", min: lowest, max, step, value, "aria-label": "Your limit" });
  const [label, leaves] = [h("span"), h("span")];
  const show = () => {
    table.draft.limit = slider.valueAsNumber;
    label.textContent = `Bid up to ${money(edition, slider.valueAsNumber)}`;
    leaves.textContent = `leaves ${money(edition, cash - slider.valueAsNumber)} or more`;
    slider.setAttribute("aria-valuetext", money(edition, slider.valueAsNumber));
  };
  slider.addEventListener("input", show);
  show();
  const bid = () => setLimit(table, seat, slider.valueAsNumber);
  return row(slider, control(table, label, leaves, bid, { class: "primary", "data-key": "limit" }));
}

/** @type {import("./prompts.js").Asker} */
export function auctionPrompt(table, decision) {
  const { seat } = decision;
  const terms = termsOf(table, decision);
  const { lowest, standing, raise, most, price, cash } = terms;
  const say = (/** @type {number} */ amount) => money(table.edition, amount);
  const title = `Auction! List price ${say(price)}, and you have ${say(cash)}.`;
  const leave = control(table, "Leave", "", () => setLimit(table, seat, 0), { "data-key": "leave" });
  if (lowest === undefined) {
    const raising = raisingCash(table, seat);
    return { ...raising, title, controls: [raising.controls, row(leave)] };
  }
  const amounts = new Set([lowest, standing + raise(0.1), standing + raise(0.4)].filter((amount) => amount <= most));
  const bids = [...amounts].map((amount) =>
    control(table, `Bid ${say(amount)}`, "", () => table.act(seat, `bid ${amount}`), {
      "data-action": `bid ${amount}`,
    }),
  );
  return { title, crowded: true, controls: [row(bids, leave), limitRow(table, seat, terms, lowest)] };
}
