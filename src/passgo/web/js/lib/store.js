// What this browser remembers: its games, its settings and the tips it has shown.

/** Stands in where the browser refuses storage. @type {Map<string, string>} */
const fallback = new Map();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  try {
    return JSON.parse(fallback.get(key) ?? localStorage.getItem(`passgo.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`passgo.${key}`, JSON.stringify(value));
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}

/** Latest first. @returns {Ticket[]} */
export const tickets = () => recall("games", []);

/** @param {string} id */
export function dropTicket(id) {
  remember(
    "games",
    tickets().filter((ticket) => ticket.id !== id),
  );
}

/** @param {Ticket} ticket */
export function keepTicket({ id, token }) {
  dropTicket(id);
  remember("games", [{ id, token }, ...tickets()]);
}

/** @param {Ticket} ticket */
export function goToGame(ticket) {
  keepTicket(ticket);
  location.assign(`/g/${ticket.id}`);
}
