// Bidding: a raise at a tap, a limit to have bids made up to, passing once, or leaving.

import { h } from "../lib/dom.js";
import { money, roundFigure } from "../lib/words.js";
import { choiceButton, choicesTo, control, row } from "./controls.js";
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

/** For each seat on this device that has left or set a limit, a button that calls it off. @param {GameScreen} screen */
export function limitsInForce(screen) {
  return screen.mySeats.flatMap((seat) => {
    const { limit } = screen.state.mine[seat];
    if (limit === null) return [];
    const who = screen.mySeats.length > 1 ? screen.nameOf(seat) : "";
    const label = limit ? "Change limit" : "Rejoin";
    const now = [who, limit ? money(screen.edition, limit) : ""].filter(Boolean).join(", ");
    return [control(screen, label, now, () => screen.actions.limitBids(seat, null), { "data-key": `limit-${seat}` })];
  });
}

/** While the next bid or pass is about to be made for the player.
 * @param {GameScreen} screen @param {number} seat @param {number} limit @returns {Prompt} */
export function withinLimitPrompt(screen, seat, limit) {
  const title = limit ? `Bidding for you, up to ${money(screen.edition, limit)}…` : "You have left this auction.";
  return { kind: "automatic", title, seat, aside: limitsInForce(screen) };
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
  const bid = () => screen.actions.limitBids(seat, slider.valueAsNumber);
  return row(slider, control(screen, label, leaves, bid, { class: "primary", "data-key": "limit" }));
}

/** @param {GameScreen} screen @param {number} seat */
function leaveButton(screen, seat) {
  const { label, consequence } = screen.edition.auction.leave;
  return control(screen, label, consequence, () => screen.actions.limitBids(seat, 0), { "data-key": "leave" });
}

/** In a live game with friends, this device's seat that could set a limit while another player bids.
 * @param {GameScreen} screen @param {Decision} decision */
function earlyBidder(screen, decision) {
  const { online, over_days, mine, view } = screen.state;
  if (!online || over_days || screen.isMine(decision.seat)) return undefined;
  return screen.mySeats.find((seat) => {
    const { most, standing, step } = termsOf(screen, { ...decision, seat });
    return mine[seat].limit === null && !view.players[seat].out && most >= standing + step;
  });
}

/** What a waiting player can do about their limit. @param {GameScreen} screen @param {Decision} decision */
export function limitsWhileWaiting(screen, decision) {
  if (earlyBidder(screen, decision) === undefined) return limitsInForce(screen);
  return [...limitsInForce(screen), control(screen, "Set a limit", "", () => screen.pencil({ early: true }))];
}

/** Asks how far a player would go, out of turn: over days of every bidder at once, and live of one who wishes it.
 * @param {GameScreen} screen @param {Decision} decision @returns {Prompt | null} */
export function privateLimitPrompt(screen, decision) {
  const { edition, state } = screen;
  const early = screen.draft.early ? earlyBidder(screen, decision) : undefined;
  const seat = state.over_days ? state.waiting_for.find((each) => screen.isMine(each)) : early;
  if (seat === undefined) return null;
  const terms = termsOf(screen, { ...decision, seat });
  const lowest = terms.standing + terms.step;
  // Someone who must raise cash to bid gets the usual prompt, in their turn.
  if (terms.most < lowest) return null;
  const [price, cash] = [terms.price, terms.cash].map((amount) => money(edition, amount));
  const title = `Auction! List price ${price}, and you have ${cash}. Nobody sees your limit.`;
  const notNow = seat === early && control(screen, "Not now", "", () => screen.pencil({ early: false }));
  const controls = [limitRow(screen, seat, terms, lowest), row(leaveButton(screen, seat), notNow)];
  return { kind: "private-limit", title, seat, controls, crowded: true, aside: limitsInForce(screen) };
}

/** @type {import("./prompts.js").Asker} */
export function auctionPrompt(screen, decision) {
  const { seat } = decision;
  const terms = termsOf(screen, decision);
  const { lowest, standing, raise, most, price, cash } = terms;
  const say = (/** @type {number} */ amount) => money(screen.edition, amount);
  const title = `Auction! List price ${say(price)}, and you have ${say(cash)}.`;
  const [pass] = choicesTo(screen, seat, "pass");
  const waysOut = [choiceButton(screen, seat, pass), leaveButton(screen, seat)];
  for (const way of waysOut) way.title = screen.edition.auction.explanation;
  const aside = limitsInForce(screen);
  if (lowest === undefined) return { aside, ...raisingCash(screen, seat, waysOut) };

  const amounts = new Set([lowest, standing + raise(0.1), standing + raise(0.4)].filter((amount) => amount <= most));
  const bids = [...amounts].map((amount) =>
    control(screen, `Bid ${say(amount)}`, "", () => screen.actions.play(seat, `bid ${amount}`), {
      class: "bid",
      "data-action": `bid ${amount}`,
    }),
  );
  return { title, aside, crowded: true, controls: [row(bids, waysOut), limitRow(screen, seat, terms, lowest)] };
}
