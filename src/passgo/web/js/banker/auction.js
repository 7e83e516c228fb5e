// An auction that was held aloud: its price on a keypad, and then its winner. Bots then have their say.

import { button, h } from "../lib/dom.js";
import { money } from "../lib/words.js";
import { choicesTo, control, row } from "../prompts/controls.js";
import { raisingCash } from "../prompts/debt.js";

const DIGITS = ["12345", "67890"];
const MOST_DIGITS = 9;
const THOUSAND = 1000;

/** Plays the result, unless a bot outbids the people, who may then go higher.
 * @param {BankerScreen} screen @param {Decision} decision @param {number | null} bidder @param {number} amount */
async function tellBestBid(screen, decision, bidder, amount) {
  const seen = screen.state;
  try {
    /** @type {AuctionResult} */
    const result = await screen.session.ask("/best-bid", { seat: bidder, amount });
    if (screen.state.version !== seen.version) return;
    if (result.outbid) screen.pencil({ outbid: result, digits: "" });
    else await screen.actions.play(decision.seat, result.action, seen);
  } catch (error) {
    screen.actions.report(error);
  }
}

/** @param {BankerScreen} screen @param {string} digits */
function keypad(screen, digits) {
  /** @param {string} digit */
  const key = (digit) =>
    button(digit, () => screen.pencil({ digits: (digits + digit).replace(/^0+/, "").slice(0, MOST_DIGITS) }), {
      "data-key": `digit-${digit}`,
    });
  return h(
    "div",
    { class: "keypad" },
    DIGITS.map((line) => row([...line].map(key))),
  );
}

/** @param {BankerScreen} screen @param {Decision} decision @returns {Partial<Prompt>} */
export function auctionPrompt(screen, decision) {
  const { digits = "", outbid, anyway } = screen.draft;
  const { step } = /** @type {NonNullable<Banker["auction"]>} */ (screen.banker.auction);
  const mayRaise = choicesTo(screen, decision.seat, "sell", "mortgage").length > 0;
  if (anyway && mayRaise) {
    const back = control(screen, "Back to the auction", "", () => screen.pencil({ anyway: false }));
    return { ...raisingCash(screen, decision.seat, [back]), picks: undefined, title: screen.state.question };
  }
  // Where every bid is in thousands, that is how they are called out.
  const amount = Number(digits) * (step % THOUSAND ? 1 : THOUSAND);
  const bidders = screen.mySeats
    .filter((seat) => !screen.state.view.players[seat].out)
    .map((seat) => {
      const props = { class: "opponent", disabled: !amount, "data-key": `bidder-${seat}` };
      const element = control(
        screen,
        screen.nameOf(seat),
        "",
        () => tellBestBid(screen, decision, seat, amount),
        props,
      );
      element.prepend(screen.faceOf(seat));
      return element;
    });
  const erase = button("Clear", () => screen.pencil({ digits: "" }), { class: "erase", "data-key": "erase" });
  const noMore = outbid
    ? control(screen, outbid.label, "", () => screen.actions.play(decision.seat, outbid.action), { class: "primary" })
    : control(screen, "Nobody bids", "", () => tellBestBid(screen, decision, null, 0));
  const isShort = mayRaise && screen.state.view.players[decision.seat].cash < (screen.banker.auction?.lowest ?? 0);
  const raise = () => screen.pencil({ anyway: true });
  const price = h(
    "output",
    { class: amount ? "price" : "price blank" },
    amount ? money(screen.edition, amount) : "Bid",
  );
  return {
    seat: undefined,
    whom: undefined,
    ...(outbid && { title: `${outbid.outbid} Anyone higher?` }),
    controls: [
      row(price, erase, noMore),
      keypad(screen, digits),
      h("div", { class: "row bidders" }, bidders),
      isShort && row(control(screen, `Raise cash for ${screen.nameOf(decision.seat)}`, "", raise)),
    ],
    crowded: true,
    tall: true,
  };
}
