// Opening a game by its address: the room until every seat is taken, then the table.

import { Room } from "../friends/room.js";
import { claimSeat } from "../friends/seats.js";
import { ask } from "../lib/api.js";
import { closeSheet } from "../lib/sheet.js";
import { keepTicket, tickets } from "../lib/store.js";
import { GameScreen } from "./game-screen.js";
import { Session } from "./session.js";

/** @param {string} id */
export async function openGame(id) {
  const token = (await claimSeat(id)) ?? tickets().find((ticket) => ticket.id === id)?.token ?? null;
  /** @type {[Edition, State]} */
  const [edition, state] = await Promise.all([
    ask(`games/${id}/edition`, { token }),
    ask(`games/${id}?since=-1`, { token }),
  ]);
  if (token) keepTicket({ id, token });
  document.body.dataset.look = edition.game;
  const session = new Session(id, token, state);
  const { signal } = new AbortController();
  session.listen();
  if (!state.started) await new Room(edition, session, signal).waitForPlay();
  closeSheet();
  new GameScreen(edition, session, signal).open();
}
