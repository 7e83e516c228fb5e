// The middle of the board: the dice, the card just drawn and the property in question.

import { art, mark } from "../art/art.js";
import { headline } from "../art/looks.js";
import { whoseFigures } from "../boxes/sources.js";
import { pauseRequest } from "../friends/pausing.js";
import { h, redraw, refill } from "../lib/dom.js";
import { animate } from "../lib/motion.js";
import { money } from "../lib/words.js";
import { openCard, openSpace } from "../sheets/space.js";
import { deckCard, deedCard } from "./cards.js";
import { Dice, dieFace } from "./dice.js";

/** @param {string} picture @param {string} text */
const counter = (picture, text) => h("span", { class: "counter" }, art(picture), text);

/** Lies over a card, to look at it more closely. @param {string} label @param {() => void} onclick */
const lens = (label, onclick) => h("button", { type: "button", class: "lens", "aria-label": label, onclick });

export class Stage {
  dice = new Dice();
  counters = h("div", { class: "counters" });
  card = h("div", { class: "slot" });
  deed = h("div", { class: "slot" });
  plaque = h("div", { class: "plaque" });
  exhibit = h("div", { class: "exhibit" });
  aside = h("div", { class: "aside row" });

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.screen = screen;
    const { edition } = screen;
    const masthead = h(
      "div",
      { class: "masthead" },
      h("p", { class: "wordmark", vars: { letters: headline(edition).length } }, headline(edition)),
      h("p", {}, edition.built_in ? edition.motto : whoseFigures(edition)),
    );
    const cards = h("div", { class: "on-show" }, this.card, this.deed);
    const props = h("div", { class: "props" }, masthead, cards, this.dice.element, this.plaque);
    const floor = h("div", { class: "floor" }, props, this.exhibit);
    this.element = h("div", { class: "stage" }, screen.tips.element, this.counters, floor, this.aside);
  }

  draw() {
    const { screen } = this;
    const { scene, edition, prompt } = screen;
    const { card, auction, opening } = scene;
    const deed = prompt.deed ?? scene.deed;
    const owners = scene.players.map(({ owns }) => owns);
    this.dice.show(scene.dice);
    redraw(this.counters, [screen.state.bank, scene.pile, owners, screen.state.view.round], () => [
      screen.state.practice && h("span", { class: "counter round" }, "Practice"),
      this.round(),
      this.stock(),
    ]);
    redraw(this.card, card, () => card && this.drawnCard(card));
    redraw(
      this.deed,
      [deed, owners, scene.buildings, scene.mortgaged, screen.state.rents],
      () => deed !== null && this.deedOf(edition.spaces[deed]),
    );
    redraw(this.plaque, [auction, opening], () => (auction ? this.standingBid(auction) : this.openingThrows()));
    if (this.exhibit.firstChild !== (prompt.exhibit ?? null)) refill(this.exhibit, prompt.exhibit);
    this.element.classList.toggle("showing", Boolean(card) || deed !== null);
    this.element.classList.toggle("auction", Boolean(auction));
    this.element.classList.toggle("exhibiting", Boolean(prompt.exhibit));
  }

  /** Called with each new prompt, and not with each event, so that no press is lost. */
  drawAside() {
    refill(this.aside, this.screen.prompt.aside, pauseRequest(this.screen));
  }

  /** @param {{ name: string, seat: number, mover: number }} drawn */
  drawnCard({ name, seat, mover }) {
    const card = this.screen.edition.cards[name];
    const face = deckCard(card, mover, [mark(seat), this.screen.nameOf(seat)]);
    return [face, lens("Read the card", () => openCard(card, mover))];
  }

  /** @param {Space} space */
  deedOf(space) {
    return [deedCard(this.screen, space), lens(`About ${space.name}`, () => openSpace(this.screen, space))];
  }

  round() {
    const { round, rules } = this.screen.state.view;
    const words = round === rules?.round_limit ? "Last round" : `Round ${round} of ${rules?.round_limit}`;
    return round !== undefined && h("span", { class: "counter round" }, words);
  }

  stock() {
    const { edition, look, scene, state } = this.screen;
    return look.stock(edition, scene, state).map(({ picture, text }) => counter(picture, text));
  }

  /** @param {{ amount: number, bidder: number | null }} auction */
  standingBid({ amount, bidder }) {
    const { screen } = this;
    const lead =
      bidder === null ? "Who will open?" : [mark(bidder), h("span", { class: "clip" }, screen.nameOf(bidder))];
    const figure = h("b", {}, bidder === null ? "No bid" : money(screen.edition, amount));
    return h("div", { class: "standing-bid" }, art("gavel"), figure, h("span", { class: "lead" }, lead));
  }

  openingThrows() {
    const throws = Object.entries(this.screen.scene.opening).map(([seat, dice]) =>
      h("li", {}, this.screen.faceOf(Number(seat)), dice.map(dieFace)),
    );
    return throws.length > 0 && h("ol", { class: "opening", "aria-hidden": "true" }, throws);
  }

  turnCardOver() {
    const card = this.card.firstElementChild;
    const frames = [{ transform: "translateY(30%) rotateY(180deg) scale(0.5)" }, { transform: "rotateY(0deg)" }];
    return card && animate(card, frames, 450, "ease-in-out");
  }
}
