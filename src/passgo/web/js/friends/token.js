// This device's token for a game. It is made here and stored before any request carries it, so a seat that is
// taken with it cannot be lost with the answer, and asking twice gives the same seat.

import { toast } from "../lib/toast.js";
import { ask, Refusal, transport } from "../lib/transport.js";

/** 128 random bits. */
export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The token that this browser has for the game, or else a new one. @param {string} id */
export function ownToken(id) {
  const token = transport.keyring.tokenFor(id) ?? randomText();
  transport.keyring.keep({ id, token });
  return token;
}

/** Takes the seat that a private link brings, if the address has one. @param {string} id */
export async function claimSeat(id) {
  const code = location.hash.match(/^#claim=([\w-]+)/)?.[1];
  if (!code) return;
  try {
    await ask(`games/${id}/claim`, { body: { code, token: ownToken(id) } });
  } catch (error) {
    // Until the server has said yes or no, the code stays in the address for another try.
    if (!(error instanceof Refusal && [403, 404, 409, 422].includes(error.status))) throw error;
    toast(error);
  }
  history.replaceState(history.state, "", location.pathname);
}

/** Has the session use a token that another tab comes by.
 * @param {import("../table/session.js").Session} session @param {AbortSignal} signal */
export function followOtherTabs(session, signal) {
  const adopt = () => {
    const token = transport.keyring.tokenFor(session.id);
    if (token && token !== session.token) session.sitDown(token);
  };
  addEventListener("storage", adopt, { signal });
}
