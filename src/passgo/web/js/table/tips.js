// One sentence, the first time that something happens in this browser.

import { sign } from "../art/art.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/store.js";

/** Keyed by an event's kind, a payment's reason, or "ask-" and a prompt's kind. */
const BOTH = {
  doubles: "Doubles earn another roll, but three in a row mean Jail.",
  jailed: "Leave Jail by paying bail, playing a card or rolling doubles.",
  drew: "Some spaces draw a card; tap the card to read it up close.",
  offered: "Anyone can offer a trade: press Deal, then tap properties on the board.",
};

/** @type {Record<Edition["game"], Record<string, string>>} */
const TIPS = {
  millionaire: {
    ...BOTH,
    "ask-roll": "Roll to move, and tap any space to see what it does.",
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
    mover: "A grander mover earns a bigger salary.",
    played: "A kept card waits in your hand, and a button offers it when it can be played.",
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
    ride: "From a Bike Share, a player may pay to ride to any space.",
    buy: "The game ends when every Destination has been discovered.",
  },
};

const READING_TIME = 4500;
const SHOWN_FOR = 10_000;

export class Tips {
  element = h("p", { class: "tip", "aria-live": "polite" });
  /** The first is on show, until it has had time to be read. @type {string[]} */
  waiting = [];
  timer = 0;

  /** @param {Table} table */
  constructor(table) {
    this.edition = table.edition;
    this.key = `tips.${table.edition.game}`;
  }

  /** @returns {string[]} */
  get seen() {
    return recall(this.key, []);
  }

  /** @param {string} topic */
  isDue(topic) {
    const known = topic in TIPS[this.edition.game];
    return known && recall("tips", true) && !this.waiting.includes(topic) && !this.seen.includes(topic);
  }

  /** An event's tip waits for the one on show, but no longer: else it is left for the next time. @param {GameEvent} event */
  noticeEvent({ kind, reason, purpose, dice, space }) {
    let topic = kind === "paid" ? reason : kind;
    if (kind === "rolled" && purpose === "move" && dice[0] === dice[1]) topic = "doubles";
    if (kind === "drew" && this.edition.spaces[space].kind === "property") topic = "fortune";
    if (this.isDue(topic) && this.waiting.length < 2 && this.waiting.push(topic) === 1) this.show();
  }

  /** A question's tip is needed now, so the one on show comes back after it. @param {Prompt} prompt */
  noticePrompt({ kind }) {
    if (!this.isDue(`ask-${kind}`)) return;
    this.waiting = [`ask-${kind}`, ...this.waiting.slice(0, 1).filter((topic) => !topic.startsWith("ask-"))];
    this.show();
  }

  show() {
    const [topic] = this.waiting;
    clearTimeout(this.timer);
    if (!topic) {
      this.timer = setTimeout(() => this.element.replaceChildren(), SHOWN_FOR - READING_TIME);
      return;
    }
    remember(this.key, [...new Set([...this.seen, topic])]);
    this.element.replaceChildren(sign("rules"), TIPS[this.edition.game][topic]);
    this.timer = setTimeout(() => {
      this.waiting.shift();
      this.show();
    }, READING_TIME);
  }
}
