// Bidding: a raise at a tap, a limit for the page to bid up to, or leaving.

import { h } from "../lib/dom.js";
import { money, roundFigure } from "../lib/words.js";
import { choicesTo, control, row } from "./controls.js";
import { raisingCash } from "./debt.js";

/** @param {GameScreen} screen @param {Decision} decision */
function termsOf(screen, { seat, space, amount }) {
  const step = screen.edition.figures.bid_step ?? 1;
  const price = screen.edition.spaces[space ?? 0].price ?? step;
  const { cash } = screen.state.view.players[seat];
  return {
    step,
    price,
    cash,
    standing: amount ?? 0,
    lowest: choicesTo(screen, seat, "bid").at(0)?.number,
    most: cash - (cash % step),
    /** A round raise of about this share of the list price. @param {number} share */
    raise: (share) => Math.ceil(roundFigure(price * share) / step) * step,
  };
}

/** The next move for a player who has set a limit. @param {GameScreen} screen @param {Decision} decision @param {number} limit */
export function bidWithin(screen, decision, limit) {
  const { lowest, standing, raise } = termsOf(screen, decision);
  if (lowest === undefined || lowest > limit) return { action: "pass", telling: "You are out of this auction." };
  const bid = Math.min(limit, Math.max(lowest, standing + raise(0.04)));
  return { action: `bid ${bid}`, telling: `Bidding for you, up to ${money(screen.edition, limit)}…` };
}

/** @param {GameScreen} screen @param {number} seat @param {number} [limit] */
function setLimit(screen, seat, limit) {
  screen.limits.set(seat, limit);
  screen.draw();
  screen.automatic.answer();
}

/** While a friend thinks, a player sees what the page will do for them, and can call it off. @param {GameScreen} screen */
export function limitsInForce(screen) {
  const buttons = screen.mySeats.flatMap((seat) => {
    const limit = screen.limits.bySeat[seat];
    if (limit === undefined) return [];
    const whose = screen.mySeats.length > 1 ? `${screen.nameOf(seat)}'s` : "my";
    const label = limit ? `Change ${whose} limit` : "Rejoin the auction";
    const now = limit ? `now ${money(screen.edition, limit)}` : screen.mySeats.length > 1 && screen.nameOf(seat);
    return [control(screen, label, now, () => setLimit(screen, seat))];
  });
  return buttons.length ? row(buttons) : null;
}

/** @param {GameScreen} screen @param {number} seat @param {ReturnType<typeof termsOf>} terms @param {number} lowest */
function limitRow(screen, seat, { step, price, cash, most, standing, raise }, lowest) {
  const { edition } = screen;
  const usual = standing < price ? Math.ceil(price / step) * step : standing + raise(0.2);
  const max = Math.min(most, Math.max(price * 4, standing * 2, lowest));
  const value = screen.draft.limit ?? Math.min(max, Math.max(lowest, usual));
  const slider = h("input", { type: "range", min: lowest, max, step, value, "aria-label": "Your limit" });
  const [label, leaves] = [h("span"), h("span")];
  const show = () => {
    screen.draft.limit = slider.valueAsNumber;
    label.textContent = `Bid up to ${money(edition, slider.valueAsNumber)}`;
    leaves.textContent = `leaves ${money(edition, cash - slider.valueAsNumber)} or more`;
    slider.setAttribute("aria-valuetext", money(edition, slider.valueAsNumber));
  };
  slider.addEventListener("input", show);
  show();
  const bid = () => setLimit(screen, seat, slider.valueAsNumber);
  return row(slider, control(screen, label, leaves, bid, { class: "primary", "data-key": "limit" }));
}

/** @type {import("./prompts.js").Asker} */
export function auctionPrompt(screen, decision) {
  const { seat } = decision;
  const terms = termsOf(screen, decision);
  const { lowest, standing, raise, most, price, cash } = terms;
  const say = (/** @type {number} */ amount) => money(screen.edition, amount);
  const title = `Auction! List price ${say(price)}, and you have ${say(cash)}.`;
  const leave = control(screen, "Leave", "", () => setLimit(screen, seat, 0), { "data-key": "leave" });
  if (lowest === undefined) {
    const raising = raisingCash(screen, seat);
    return { ...raising, title, controls: [raising.controls, row(leave)] };
  }
  const amounts = new Set([lowest, standing + raise(0.1), standing + raise(0.4)].filter((amount) => amount <= most));
  const bids = [...amounts].map((amount) =>
    control(screen, `Bid ${say(amount)}`, "", () => screen.actions.play(seat, `bid ${amount}`), {
      "data-action": `bid ${amount}`,
    }),
  );
  return { title, crowded: true, controls: [row(bids, leave), limitRow(screen, seat, terms, lowest)] };
}
