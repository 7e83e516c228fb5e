// What is on show. It follows events one at a time, then is set right from the state that they led to.

import { ownerOf } from "../board/standing.js";

/** @param {Player} player */
const chipCount = ({ chips = 0 }) => (Array.isArray(chips) ? chips.length : chips);

export class Scene {
  /** @type {(Player & { chips: number, faces: number[] | null })[]} */
  players = [];
  /** @type {Record<number, number>} */
  buildings = {};
  /** @type {Record<number, number>} */
  fortune = {};
  /** @type {number[]} */
  mortgaged = [];
  pile = 0;
  /** On Free Parking, under that house rule. @type {number | undefined} */
  pot;
  /** Who made the latest offer. @type {number | null} */
  proposer = null;
  turn = 0;
  dice = [5, 2];
  /** @type {{ name: string, seat: number, mover: number } | null} */
  card = null;
  /** The property in question. @type {number | null} */
  deed = null;
  /** @type {{ amount: number, bidder: number | null } | null} */
  auction = null;
  /** Each seat's throw for who starts, until play begins. @type {Record<number, number[]>} */
  opening = {};

  /** @param {View} view */
  settle(view) {
    const { decision } = view;
    this.players = view.players.map((player) => ({
      ...structuredClone(player),
      chips: chipCount(player),
      faces: Array.isArray(player.chips) ? [...player.chips] : null,
    }));
    this.buildings = { ...view.buildings };
    this.fortune = { ...view.fortune };
    this.mortgaged = view.mortgaged ?? [];
    this.pile = view.chips ?? 0;
    this.pot = view.pot;
    this.turn = view.turn;
    this.deed = decision && ["buy", "auction", "veto"].includes(decision.kind) ? decision.space : null;
    this.auction = decision?.kind === "auction" ? { amount: decision.amount ?? 0, bidder: decision.other } : null;
  }

  /** Puts the movers back to what they were before these events. @param {GameEvent[]} events */
  rewindMovers(events) {
    for (const { kind, seat, before } of events.toReversed()) if (kind === "mover") this.players[seat].mover = before;
  }

  /** @param {number} space */
  ownerOf(space) {
    return ownerOf(this, space);
  }

  /** @param {GameEvent} event */
  follow(event) {
    FOLLOWERS[event.kind]?.(this, event, this.players[event.seat]);
  }
}

/** @type {Record<string, (scene: Scene, event: GameEvent, player: Scene["players"][0]) => unknown>} */
const FOLLOWERS = {
  turn: (scene, { seat }) => Object.assign(scene, { turn: seat, deed: null, auction: null }),
  rolled(scene, { dice, purpose, seat }) {
    scene.dice = dice;
    scene.opening = purpose === "opening" ? { ...scene.opening, [seat]: dice } : {};
    if (purpose !== "card") Object.assign(scene, { card: null, deed: null });
  },
  moved: (_, { space }, player) => Object.assign(player, { at: space }),
  jailed: (_, { space }, player) => Object.assign(player, { at: space, jail: 0 }),
  freed: (_scene, _event, player) => Object.assign(player, { jail: null }),
  mover: (_, { level }, player) => Object.assign(player, { mover: level }),
  bid: (scene, { amount, seat }) => Object.assign(scene, { auction: { amount, bidder: seat } }),
  buildings: (scene, { space, level }) => Object.assign(scene.buildings, { [space]: level }),
  offered: (scene, { seat }) => Object.assign(scene, { proposer: seat }),
  paid(scene, { payer, payee, amount, reason }) {
    const { players } = scene;
    if (reason === "pot") scene.pot = 0;
    if (payer !== null) players[payer].cash -= amount;
    if (payee !== null) players[payee].cash += amount;
  },
  deed({ players }, { giver, taker, space }) {
    if (giver !== null) players[giver].owns = players[giver].owns.filter((owned) => owned !== space);
    if (taker !== null) players[taker].owns.push(space);
  },
  drew(scene, { card, seat, space }, player) {
    scene.card = { name: card, seat, mover: player.mover ?? 1 };
    delete scene.fortune[space];
  },
  chip(scene, { value }, player) {
    scene.pile -= 1;
    player.chips += 1;
    if (value !== null) player.faces?.push(value);
  },
  "chip-moved"({ players }, { giver, taker }) {
    if (giver !== null) players[giver].chips -= 1;
    if (taker !== null) players[taker].chips += 1;
  },
};
