// One sentence, the first time that something happens in this browser.

import { sign } from "../art/art.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/store.js";

const READING_TIME = 4500;
const SHOWN_FOR = 10_000;

export class Tips {
  element = h("p", { class: "tip", "aria-live": "polite" });
  /** The first is on show, until it has had time to be read. @type {string[]} */
  waiting = [];
  timer = 0;

  /** @param {GameScreen} screen */
  constructor({ edition, signal, state }) {
    // They speak of the screen's own dice and board.
    this.silent = Boolean(state.banker);
    this.edition = edition;
    this.key = `tips.${edition.game}`;
    signal.addEventListener("abort", () => clearTimeout(this.timer));
  }

  /** @returns {string[]} */
  get seen() {
    return recall(this.key, []);
  }

  /** @param {string} topic */
  isDue(topic) {
    const known = !this.silent && topic in this.edition.tips;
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
    this.element.replaceChildren(sign("rules"), this.edition.tips[topic]);
    this.timer = setTimeout(() => {
      this.waiting.shift();
      this.show();
    }, READING_TIME);
  }
}
