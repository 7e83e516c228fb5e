// The cash on one side of a deal being built. The game reads what is typed, so "1k" means what it does elsewhere.

import { sign } from "../art/art.js";
import { button, h, refill } from "../lib/dom.js";
import { messageOf } from "../lib/toast.js";
import { money, roundFigure } from "../lib/words.js";
import { cashSlip } from "./deal-parts.js";

/** About this many presses of the plus button make the starting cash. */
const STEPS = 28;
const THOUSAND = 1000;

export class CashField {
  /** The amount as it was understood, to stand among the side's goods. */
  slip = h("span", { class: "understood" });
  /** Settles once what was typed last has been read, with the reason if it could not be.
   * @type {Promise<string | null>} */
  reading = Promise.resolve(null);

  /** @param {GameScreen} screen @param {Transfer} side @param {() => void} onchange */
  constructor(screen, side, onchange) {
    this.screen = screen;
    this.side = side;
    this.onchange = onchange;
    this.step = roundFigure(screen.edition.figures.starting_cash / STEPS);
    // A phone's number pad has no k.
    const inputmode = this.step >= THOUSAND ? "text" : "numeric";
    const plain = { autocomplete: "off", autocapitalize: "off", maxlength: 20 };
    this.input = h("input", { inputmode, placeholder: "Cash", value: side.cash || "", ...plain });
    this.input.addEventListener("input", () => {
      this.reading = this.read(this.input.value);
      onchange();
    });
    this.set(side.cash);
  }

  /** @param {string} text */
  async read(text) {
    const { amount, fault } = await this.amountIn(text);
    if (text === this.input.value) this.set(amount);
    return fault;
  }

  /** @param {string} text */
  async amountIn(text) {
    if (/^\s*\d{0,9}\s*$/.test(text)) return { amount: Number(text), fault: null };
    try {
      /** @type {{ amount: number }} */
      const { amount } = await this.screen.session.ask("/amount", { text });
      return { amount, fault: null };
    } catch (error) {
      return { amount: 0, fault: messageOf(error) };
    }
  }

  /** @param {number} amount */
  set(amount) {
    this.side.cash = amount;
    refill(this.slip, cashSlip(this.screen.edition, amount));
  }

  /** @param {number} by */
  nudge(by) {
    const { side } = this;
    this.set(Math.max(0, Math.min(this.screen.scene.players[side.giver].cash, side.cash + by)));
    this.input.value = String(side.cash || "");
    this.reading = Promise.resolve(null);
    this.onchange();
  }

  /** Where all sums are in thousands, "50" was probably meant for 50k. */
  get doubt() {
    const { cash } = this.side;
    const { edition } = this.screen;
    if (!cash || cash >= THOUSAND || this.step < THOUSAND) return null;
    return `That is just ${money(edition, cash)}. For ${money(edition, cash * THOUSAND)}, type ${cash}k.`;
  }

  /** @param {number} index the side's place in the deal */
  draw(index) {
    const label = `Cash from ${this.screen.nameOf(this.side.giver)}`;
    this.input.setAttribute("aria-label", label);
    this.input.dataset.key = `cash-${index}`;
    /** @param {string} picture @param {string} word @param {number} by */
    const nudge = (picture, word, by) =>
      button(sign(picture), () => this.nudge(by), {
        "aria-label": `${word} ${label}`,
        "data-key": `${picture}-${index}`,
      });
    return h(
      "div",
      { class: "stepper" },
      nudge("minus", "Less", -this.step),
      this.input,
      nudge("plus", "More", this.step),
    );
  }
}
