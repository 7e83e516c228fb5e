// How far each seat has asked the page to bid for it in the auction in hand. A reload keeps them.

import { recall, remember } from "../lib/store.js";

/** @param {Move} move */
const opensAuction = ({ events }) => events.some(({ kind }) => kind === "auction");

export class Limits {
  /** @param {string} game @param {Move[]} moves all so far */
  constructor(game, moves) {
    this.game = game;
    this.auction = this.nameFor(moves.findLast(opensAuction));
    const kept = recall("limits", { auction: "", bySeat: {} });
    /** @type {Record<number, number | undefined>} */
    this.bySeat = kept.auction === this.auction ? kept.bySeat : {};
  }

  /** A game may begin in an auction, which no move has opened. @param {Move} [opening] */
  nameFor(opening) {
    return `${this.game} ${opening?.version}`;
  }

  /** A limit never carries over to the next auction. @param {Move[]} moves */
  follow(moves) {
    const opening = moves.findLast(opensAuction);
    if (opening) Object.assign(this, { auction: this.nameFor(opening), bySeat: {} });
  }

  /** 0 leaves the auction, and undefined has the player asked again. @param {number} seat @param {number} [limit] */
  set(seat, limit) {
    this.bySeat[seat] = limit;
    remember("limits", { auction: this.auction, bySeat: this.bySeat });
  }
}
