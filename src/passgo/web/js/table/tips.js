// One sentence, the first time that something happens in this browser.

import { sign } from "../art/art.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/store.js";

/** Keyed by an event's kind, a payment's reason, or "ask-" and a prompt's kind. */
const BOTH = {
  doubles: "Doubles earn another roll, but three in a row mean Jail.",
  jailed: "Leave Jail by paying bail, playing a card or rolling doubles.",
  "ask-deal": "Nothing changes hands unless everyone in the deal accepts.",
};

/** @type {Record<Edition["game"], Record<string, string>>} */
const TIPS = {
  millionaire: {
    ...BOTH,
    "ask-roll": "Race to the goal in cash; tap any space to see what it does.",
    "ask-buy": "Rivals pay rent on what you own, and a whole colour lets you build.",
    "ask-auction": "Set your limit and the page bids for you, a little at a time.",
    "ask-salary": "A grander mover earns more on every lap and from most cards.",
    "ask-debt": "Raise the cash, and the debt is paid as soon as you can cover it.",
    "ask-veto": "A Veto stops one Take or Swap, and is then used up.",
    "ask-manage": "You may build and play cards before anyone's roll.",
    fortune: "The first to land on a property turns over its Fortune card.",
    rent: "Landing on a rival's property costs the rent shown on it.",
    auction: "A property that is not bought goes to auction, open to everyone.",
    salary: "Passing GO pays a salary.",
    mortgage: "A mortgaged property earns no rent until it is paid off.",
    buildings: "Each house raises the rent, and the fifth is a hotel.",
    bankrupt: "A player who cannot cover a debt is out of the game.",
  },
  millennials: {
    ...BOTH,
    "ask-roll": "Collect Experience, not cash; tap any space to see what it does.",
    "ask-buy": "A Destination scores Experience at the end, and more in a pair.",
    "ask-ride": "A ride can take you straight to a Destination that you want.",
    "ask-debt": "Nobody goes bankrupt here: sell or deal until you can pay.",
    visit: "A visitor pays the owner, and both take an Experience chip.",
    chip: "Chips are secret Experience, and a few are negative; peek under Chips.",
    salary: "Passing GO pays a salary, unless you are on a bike.",
    buy: "The game ends when every Destination has been discovered.",
  },
};

const READING_TIME = 4000;
const SHOWN_FOR = 10_000;

export class Tips {
  element = h("p", { class: "tip", "aria-live": "polite" });
  shownAt = -Infinity;
  timer = 0;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** A tip that would cut another short waits for its next chance. @param {string} topic @param {GameEvent} [event] */
  notice(topic, event) {
    const { game, spaces } = this.table.edition;
    if (event?.kind === "rolled" && event.purpose === "move" && event.dice[0] === event.dice[1]) topic = "doubles";
    if (event?.kind === "drew" && spaces[event.space].kind === "property") topic = "fortune";
    const text = TIPS[game][topic];
    /** @type {string[]} */
    const seen = text ? recall(`tips.${game}`, []) : [];
    if (!text || seen.includes(topic) || !recall("tips", true)) return;
    if (event && performance.now() - this.shownAt < READING_TIME) return;
    remember(`tips.${game}`, [...seen, topic]);
    this.element.replaceChildren(sign("rules"), text);
    this.shownAt = performance.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.element.replaceChildren(), SHOWN_FOR);
  }
}
