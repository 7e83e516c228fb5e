// Proposing a deal: properties are tapped on the board, and the server says whether it would stand.

import { art, sign } from "../art/art.js";
import { button, h, refill, select } from "../lib/dom.js";
import { messageOf } from "../lib/toast.js";
import { roundFigure } from "../lib/words.js";
import { deedSlip } from "../table/cards.js";
import { control, row } from "./controls.js";
import { DealDraft } from "./deal-draft.js";
import { sideHeading, warningNotes } from "./deal-parts.js";
import { seatSwitch } from "./manage.js";

const MOST_SIDES = 6;

/** @param {GameScreen} screen */
const seatsStillIn = (screen) => screen.scene.players.flatMap(({ out }, seat) => (out ? [] : [seat]));

class DealBuilder {
  endsCourtesy = false;
  verdict = h("div", { class: "verdict", role: "status" });
  sides = h("div", { class: "sides" });
  exhibit = h("div", { class: "deal" }, this.sides);
  checks = 0;

  /** @param {GameScreen} screen @param {number} seat @param {Transfer[]} [transfers] */
  constructor(screen, seat, transfers) {
    this.screen = screen;
    this.seat = seat;
    this.rivals = seatsStillIn(screen).filter((other) => other !== seat);
    this.mayGrow = screen.look.manySidedDeals && this.rivals.length > 1;
    this.draft = new DealDraft(seat, this.rivals[0], transfers);
    this.offer = control(screen, "Offer the deal", "", () => this.send(), { class: "primary", "data-key": "offer" });
  }

  /** @param {() => unknown} change */
  edit(change) {
    const before = this.draft.sides.length;
    change();
    this.screen.draw();
    if (this.draft.sides.length > before) this.sides.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  async send() {
    if (await this.screen.actions.play(this.seat, this.draft.action)) this.screen.tasks.finish();
  }

  async check() {
    const { action } = this.draft;
    const turn = ++this.checks;
    this.offer.disabled = true;
    if (!action) return refill(this.verdict);
    const { legal, detail, warnings } = await this.screen.session
      .check(this.seat, action)
      .catch((error) => ({ legal: false, detail: messageOf(error), warnings: [] }));
    if (turn !== this.checks) return;
    this.offer.disabled = !legal;
    refill(this.verdict, legal ? warningNotes(warnings) : h("p", { class: "warning refusal" }, detail));
  }

  /** @param {Transfer} side @param {number} index */
  cashStepper(side, index) {
    const { edition, scene } = this.screen;
    const step = roundFigure(edition.figures.starting_cash / 28);
    const label = `Cash from ${this.screen.nameOf(side.giver)}`;
    const props = { type: "number", min: 0, inputmode: "numeric", placeholder: "Cash", "data-key": `cash-${index}` };
    const field = h("input", { ...props, "aria-label": label, value: side.cash || "" });
    field.addEventListener("input", () => {
      side.cash = Math.max(0, Math.floor(field.valueAsNumber) || 0);
      this.check();
    });
    /** @param {string} picture @param {string} word @param {number} by */
    const nudge = (picture, word, by) => {
      const press = () => {
        side.cash = Math.max(0, Math.min(scene.players[side.giver].cash, side.cash + by));
        field.value = String(side.cash || "");
        this.check();
      };
      return button(sign(picture), press, { "aria-label": `${word} ${label}`, "data-key": `${picture}-${index}` });
    };
    return h("div", { class: "stepper" }, nudge("minus", "Less", -step), field, nudge("plus", "More", step));
  }

  /** Each press adds one, and one more than they hold takes them all back. @param {Transfer} side @param {number} index */
  jailCards(side, index) {
    const { edition, scene } = this.screen;
    const held = scene.players[side.giver].cards.filter((name) => edition.cards[name].keep === "jail-free").length;
    const press = () => this.edit(() => Object.assign(side, { jail_cards: (side.jail_cards + 1) % (held + 1) }));
    const label = [art("jail"), side.jail_cards > 1 ? `${side.jail_cards} Jail cards` : "Jail card"];
    const props = { "aria-pressed": String(side.jail_cards > 0), "data-key": `card-${index}` };
    return held > 0 && button(label, press, props);
  }

  /** @param {Transfer} side @param {number} index */
  partyLists(side, index) {
    /** @type {[number, string][]} */
    const names = seatsStillIn(this.screen).map((seat) => [seat, this.screen.nameOf(seat)]);
    const giver = select(`Giver ${index + 1}`, names, side.giver, (seat) =>
      this.edit(() => Object.assign(side, { giver: Number(seat), spaces: [], jail_cards: 0 })),
    );
    const taker = select(`Taker ${index + 1}`, names, side.taker, (seat) =>
      this.edit(() => Object.assign(side, { taker: Number(seat) })),
    );
    return h("p", { class: "parties" }, giver, " gives ", taker);
  }

  /** @param {Transfer} side @param {number} index */
  side(side, index) {
    const { screen } = this;
    const slips = side.spaces.map((number) => deedSlip(screen.edition.spaces[number]));
    return h(
      "div",
      { class: "side", "data-seat": side.giver },
      this.draft.manySided ? this.partyLists(side, index) : sideHeading(screen, side),
      h("div", { class: "goods" }, slips.length ? slips : h("small", {}, "Tap properties on the board")),
      row(this.cashStepper(side, index), this.jailCards(side, index)),
    );
  }

  picks() {
    const { screen, draft } = this;
    /** @type {Map<number, Pickable>} */
    const picks = new Map();
    for (const [owner, { owns }] of screen.scene.players.entries()) {
      for (const space of owns) {
        const chosen = draft.has(space);
        const tap = () => this.edit(() => draft.toggle(space, owner, this.mayGrow));
        picks.set(space, { badge: "", label: chosen ? "Take out of the deal" : "Add to the deal", chosen, tap });
      }
    }
    return picks;
  }

  parties() {
    const { screen, draft, rivals, seat } = this;
    /** @type {[number, string][]} */
    const names = rivals.map((rival) => [rival, `With ${screen.nameOf(rival)}`]);
    const newcomer = rivals.find((rival) => !draft.sides.some(({ giver }) => giver === rival)) ?? seat;
    const grow = () => this.edit(() => draft.addSide(newcomer));
    return [
      seatSwitch(screen, seat, (other) => beginDeal(screen, other)),
      rivals.length > 1 &&
        !draft.manySided &&
        select("Deal with", names, draft.partner, (rival) =>
          this.edit(() => Object.assign(draft, { partner: +rival })),
        ),
      this.mayGrow &&
        draft.sides.length < MOST_SIDES &&
        control(screen, "Add a side", "", grow, { "data-key": "side" }),
    ].filter(Boolean);
  }

  /** @returns {Prompt} */
  prompt() {
    const { screen } = this;
    const sides = this.draft.sides.map((side, index) => this.side(side, index));
    refill(this.sides, sides);
    const cancel = control(screen, "Cancel", "", () => screen.tasks.finish(), { "data-key": "cancel" });
    const parties = this.parties();
    this.check();
    return {
      kind: "propose",
      seat: this.seat,
      title: "Tap properties to give or get, and add cash.",
      picks: this.picks(),
      exhibit: this.exhibit,
      controls: [this.verdict, parties.length > 0 && row(parties), row(this.offer, cancel)],
      crowded: true,
    };
  }
}

/** @param {GameScreen} screen @param {number | null} [seat] @param {Transfer[]} [transfers] */
export function beginDeal(screen, seat = screen.seatInHand, transfers = undefined) {
  if (seat !== null) screen.tasks.begin(new DealBuilder(screen, seat, transfers));
}
