// A deal being put together: who gives what to whom, and its notation.

/** @param {number} giver @param {number} taker @returns {Transfer} */
const nothing = (giver, taker) => ({ giver, taker, cash: 0, spaces: [], jail_cards: 0 });

/** @param {Transfer} side */
const isEmpty = ({ cash, spaces, jail_cards }) => !cash && !spaces.length && !jail_cards;

export class DealDraft {
  /** @param {number} seat @param {number} partner @param {Transfer[]} [transfers] terms to start from */
  constructor(seat, partner, transfers = []) {
    this.seat = seat;
    const others = transfers.flatMap(({ giver, taker }) => [giver, taker]).filter((party) => party !== seat);
    this.manySided = new Set(others).size > 1;
    const other = others[0] ?? partner;
    /** @param {number} giver @param {number} taker */
    const side = (giver, taker) => transfers.find((each) => each.giver === giver) ?? nothing(giver, taker);
    this.sides = structuredClone(this.manySided ? transfers : [side(seat, other), side(other, seat)]);
  }

  get partner() {
    return this.sides[1].giver;
  }

  set partner(seat) {
    this.sides[0].taker = seat;
    this.sides[1] = nothing(seat, this.seat);
  }

  /** @param {number} giver */
  addSide(giver) {
    this.manySided = true;
    this.sides.push(nothing(giver, giver === this.seat ? this.sides[0].taker : this.seat));
  }

  /** @param {number} space */
  has(space) {
    return this.sides.some(({ spaces }) => spaces.includes(space));
  }

  /** A property of someone new brings them in, in the partner's place unless `mayGrow` and the partner gives something.
   * @param {number} space @param {number} owner @param {boolean} mayGrow */
  toggle(space, owner, mayGrow) {
    if (this.has(space)) {
      for (const side of this.sides) side.spaces = side.spaces.filter((each) => each !== space);
      return;
    }
    if (!this.sides.some(({ giver }) => giver === owner)) {
      if (this.manySided || (mayGrow && !isEmpty(this.sides[1]))) this.addSide(owner);
      else this.partner = owner;
    }
    this.sides.findLast(({ giver }) => giver === owner)?.spaces.push(space);
  }

  /** Empty while there is nothing in the deal. */
  get action() {
    const parts = this.sides
      .filter((side) => !isEmpty(side))
      .map(({ giver, taker, cash, spaces, jail_cards }) => {
        const items = [...spaces.map((space) => `space=${space}`), ...Array(jail_cards).fill("card=jail-free")];
        return [`${giver}>${taker}`, ...(cash ? [`cash=${cash}`] : []), ...items].join(" ");
      });
    return parts.length ? `offer ${parts.join("; ")}` : "";
  }
}
