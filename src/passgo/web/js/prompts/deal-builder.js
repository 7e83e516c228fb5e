// Proposing a deal: properties are tapped on the board, and the server says whether it would stand.

import { art } from "../art/art.js";
import { button, h, refill, select } from "../lib/dom.js";
import { messageOf } from "../lib/toast.js";
import { deedSlip } from "../table/cards.js";
import { control, row } from "./controls.js";
import { CashField } from "./deal-cash.js";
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
  /** @type {WeakMap<Transfer, CashField>} */
  cashFields = new WeakMap();
  offerLabel = h("span", {});
  checks = 0;

  /** @param {GameScreen} screen @param {number} seat @param {Transfer[]} [transfers] */
  constructor(screen, seat, transfers) {
    this.screen = screen;
    this.seat = seat;
    this.rivals = seatsStillIn(screen).filter((other) => other !== seat);
    this.mayGrow = screen.edition.figures.deal_sides > 2 && this.rivals.length > 1;
    this.draft = new DealDraft(seat, this.rivals[0], transfers);
    this.offer = control(screen, this.offerLabel, "", () => this.send(), { class: "primary", "data-key": "offer" });
  }

  /** @param {() => unknown} change */
  edit(change) {
    const before = this.draft.sides.length;
    change();
    this.screen.draw();
    if (this.draft.sides.length > before) this.sides.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** On a real board, people have said yes before anyone enters a deal. */
  get isAgreed() {
    return this.screen.agreesAloud(this.draft.sides.flatMap(({ giver, taker }) => [giver, taker]));
  }

  get action() {
    return this.isAgreed ? this.draft.action.replace(/^offer/, "agree") : this.draft.action;
  }

  async send() {
    if (await this.screen.actions.play(this.seat, this.action)) this.screen.tasks.finish();
  }

  /** Asks whether the deal would stand. Until the answer comes, it cannot be offered. */
  async check() {
    const turn = ++this.checks;
    this.offer.disabled = true;
    this.offerLabel.textContent = this.isAgreed ? "Make the deal" : "Offer the deal";
    const { legal, detail, warnings } = await this.judge();
    if (turn !== this.checks) return;
    this.offer.disabled = !legal;
    refill(this.verdict, legal ? warningNotes(warnings) : detail && h("p", { class: "warning refusal" }, detail));
  }

  /** @returns {Promise<Pick<Verdict, "legal" | "detail" | "warnings">>} */
  async judge() {
    const fields = this.draft.sides.map((side) => this.cashField(side));
    const fault = (await Promise.all(fields.map(({ reading }) => reading))).find(Boolean) ?? null;
    const { action } = this;
    if (fault || !action) return { legal: false, detail: fault, warnings: [] };
    try {
      const verdict = await this.screen.session.check(this.seat, action);
      return { ...verdict, warnings: [...fields.flatMap(({ doubt }) => doubt ?? []), ...verdict.warnings] };
    } catch (error) {
      return { legal: false, detail: messageOf(error), warnings: [] };
    }
  }

  /** Each side keeps its field, and so what was typed in it, from one drawing to the next. @param {Transfer} side */
  cashField(side) {
    const field = this.cashFields.get(side) ?? new CashField(this.screen, side, () => this.check());
    this.cashFields.set(side, field);
    return field;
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
    const cash = this.cashField(side);
    const slips = side.spaces.map((number) => deedSlip(screen.edition.spaces[number], screen));
    return h(
      "div",
      { class: "side", "data-seat": side.giver },
      this.draft.manySided ? this.partyLists(side, index) : sideHeading(screen, side),
      h("div", { class: "goods" }, slips, cash.slip, h("small", {}, "Tap properties on the board")),
      row(cash.draw(index), this.jailCards(side, index)),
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
    const focused = document.activeElement;
    const sides = this.draft.sides.map((side, index) => this.side(side, index));
    refill(this.sides, sides);
    // A cash field has just moved to its new side, and lost the focus on the way.
    if (focused instanceof HTMLInputElement && focused.isConnected) focused.focus();
    this.sides.classList.toggle("many", this.draft.manySided);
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
      // Terms that took some taps to put together are not lost to one key.
      cancel: () => this.draft.action || screen.tasks.finish(),
    };
  }
}

/**
 * @param {GameScreen} screen @param {number | null} [seat] @param {Transfer[]} [transfers] terms to start from
 * @param {State} [state] the one that it is meant for, if that is not yet on show
 */
export function beginDeal(screen, seat = screen.seatInHand, transfers = undefined, state = undefined) {
  if (seat !== null) screen.tasks.begin(new DealBuilder(screen, seat, transfers), state);
}
