// Opening a game by its address: the room until every seat is taken, then the table.

import { Room } from "../friends/room.js";
import { claimSeat, followOtherTabs } from "../friends/token.js";
import { closeSheet } from "../lib/sheet.js";
import { ask, transport } from "../lib/transport.js";
import { GameScreen } from "./game-screen.js";
import { Session } from "./session.js";

/** Most visits have no real board, so its screen is fetched only now. */
async function bankerScreen() {
  const missing = new Error("Some of the page did not arrive. Check the connection, and try again.");
  return (await import("../banker/screen.js").catch(() => Promise.reject(missing))).BankerScreen;
}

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
  const Screen = state.banker ? await bankerScreen() : GameScreen;
  signal.throwIfAborted();
  document.body.dataset.look = edition.game;
  const session = new Session(id, token, state);
  session.listen(signal);
  followOtherTabs(session, signal);
  if (!state.started) await new Room(edition, session, signal).waitForPlay();
  closeSheet();
  new Screen(edition, session, signal).open();
}
