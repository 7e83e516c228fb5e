// Bid limits that an earlier version of the page kept in the browser, when it did the bidding itself.

import { recall, remember } from "../lib/store.js";

/** Hands the game any limits that were set for its auction in hand, and forgets them. @param {GameScreen} screen */
export function handOverStoredLimits(screen) {
  const { session, state } = screen;
  /** `auction` is the game's id and the version that opened the auction, if a move did.
   * @type {{ auction: string, bySeat: Record<number, number | undefined> }} */
  const stored = recall("limits", { auction: "", bySeat: {} });
  if (!stored.auction.startsWith(`${session.id} `)) return;
  remember("limits", null);
  const opening = state.moves.findLast(({ events }) => events.some(({ kind }) => kind === "auction"));
  if (stored.auction !== `${session.id} ${opening?.version}` || state.view.decision?.kind !== "auction") return;
  for (const seat of screen.mySeats) {
    const limit = stored.bySeat[seat];
    if (limit !== undefined) screen.actions.limitBids(seat, limit);
  }
}
