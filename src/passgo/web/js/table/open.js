// Opening a game by its address: the room until every seat is taken, then the table.

import { Room } from "../friends/room.js";
import { claimSeat, followOtherTabs } from "../friends/token.js";
import { closeSheet } from "../lib/sheet.js";
import { ask, transport } from "../lib/transport.js";
import { GameScreen } from "./game-screen.js";
import { Session } from "./session.js";

/** @param {string} id @param {AbortSignal} signal aborted when the player leaves */
export async function openGame(id, signal) {
  const { keyring } = transport;
  await claimSeat(id);
  const token = keyring.tokenFor(id);
  /** @type {[Edition, State]} */
  const [edition, state] = await Promise.all([
    ask(`games/${id}/edition`, { token }),
    ask(`games/${id}?since=-1`, { token }),
  ]);
  if (token) keyring.keep({ id, token });
  signal.throwIfAborted();
  document.body.dataset.look = edition.game;
  const session = new Session(id, token, state);
  session.listen(signal);
  followOtherTabs(session, signal);
  if (!state.started) await new Room(edition, session, signal).waitForPlay();
  closeSheet();
  new GameScreen(edition, session, signal).open();
}
