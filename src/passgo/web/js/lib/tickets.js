// The games that this browser plays on a server: the id of each, and the token that holds its seats.

import { showNotice } from "./notice.js";
import { recall, remember } from "./store.js";
import { ask } from "./transport.js";

// The most that the server will sum up at once.
const LISTED = 200;
const NOT_KEPT =
  "This browser's storage is blocked or full, so it will forget your game when this tab closes. " +
  "Keep the tab open until the end, or use the menu to take the game with you.";

/** Latest first. @returns {Ticket[]} */
const kept = () => recall("games", []);

/** @param {string} id */
const allBut = (id) => kept().filter((ticket) => ticket.id !== id);

let warned = false;

/** @type {import("./transport.js").Keyring} */
export const tickets = {
  tokenFor: (id) => [...kept(), history.state?.ticket].find((ticket) => ticket?.id === id)?.token ?? null,
  keep({ id, token }) {
    if (remember("games", [{ id, token }, ...allBut(id)])) return;
    // The tab's history needs no leave to store, and lasts through a reload.
    history.replaceState({ ticket: { id, token } }, "");
    if (!warned) showNotice(NOT_KEPT);
    warned = true;
  },
  drop: (id) => remember("games", allBut(id)),
  async summaries() {
    const games = kept().slice(0, LISTED);
    return games.length ? ask("games/summaries", { body: { games } }) : [];
  },
};
