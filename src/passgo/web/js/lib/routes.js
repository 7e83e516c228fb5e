// The address of each screen, and moving between screens without loading the page again.

import { transport } from "./transport.js";

/**
 * @typedef {{ start: string, name: string }} Editing "from" and an edition's name, or "box" and a box's id.
 * @typedef {{ game?: string, editing?: Editing, replay?: { id: string, step: number }, puzzle?: string }} Route
 *   With none of them, it is the shelf.
 */

/** What comes before "/g/ID": nothing on a server, and "#" where the page is only a file. */
let prefix = "";
/** @type {(signal: AbortSignal, route: Route) => unknown} */
let show = () => {};
let screen = new AbortController();

export const shelfAddress = () => `${prefix}/`;

/** @param {string} id */
export const gameAddress = (id) => `${prefix}/g/${id}`;

/** The editor, on a new box that starts as one of the host's editions. @param {string} edition its `name` */
export const newBoxAddress = (edition) => `${prefix}/edit/from/${encodeURIComponent(edition)}`;

/** The editor, on a box that this browser keeps. @param {string} id */
export const boxAddress = (id) => `${prefix}/edit/box/${encodeURIComponent(id)}`;

/** A finished game, to step through. @param {string} id @param {number} [step] */
export const replayAddress = (id, step) => `${prefix}/replay/${id}${step ? `/${step}` : ""}`;

/** @param {string} [first] the id of a saved puzzle to begin with */
export const puzzleAddress = (first) => `${prefix}/puzzles${first ? `/${first}` : ""}`;

/** An address that was typed may have a stray "%". @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** @param {string} path @returns {Route} */
function routeOf(path) {
  const [, id, step = 0] = path.match(/^\/replay\/(\w+)(?:\/(\d+))?/) ?? [];
  if (id) return { replay: { id, step: Number(step) } };
  const puzzles = path.match(/^\/puzzles\b\/?([\w-]*)/);
  if (puzzles) return { puzzle: puzzles[1] };
  const [, start, name] = path.match(/^\/edit\/(from|box)\/([^/]+)/) ?? [];
  return start ? { editing: { start, name: decoded(name) } } : { game: path.match(/^\/g\/([\w-]+)/)?.[1] };
}

/** Leaves the screen that is showing, and shows the one that the address names. */
export function showAfresh() {
  screen.abort();
  screen = new AbortController();
  show(screen.signal, routeOf(prefix ? location.hash.slice(prefix.length) : location.pathname));
}

/** @param {string} address */
export function go(address) {
  if (new URL(address, location.href).href !== location.href) history.pushState(null, "", address);
  showAfresh();
}

/** Goes to a game that has been asked for. If the player has gone elsewhere by then, it only joins their games.
 * @param {Ticket | Promise<Ticket>} asked */
export async function goToGame(asked) {
  const { signal } = screen;
  const ticket = await asked;
  transport.keyring.keep(ticket);
  if (!signal.aborted) go(gameAddress(ticket.id));
}

/** @param {string} address */
const isScreen = (address) =>
  address === shelfAddress() ||
  [gameAddress(""), `${prefix}/edit/`, replayAddress(""), puzzleAddress()].some((start) => address.startsWith(start));

/** A click that asks for a new tab or window is left to the browser. @param {MouseEvent} event */
function followLink(event) {
  const address = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
  const plain = !(event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!plain || !address || !isScreen(address)) return;
  event.preventDefault();
  go(address);
}

/** @param {typeof show} showScreen is given a signal that is aborted on leaving @param {boolean} inFragment */
export function followAddress(showScreen, inFragment) {
  show = showScreen;
  prefix = inFragment ? "#" : "";
  addEventListener("click", followLink);
  addEventListener("popstate", showAfresh);
  // A page that the Back button brings out of the browser's cache may be stale, and so may its version of the site.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  showAfresh();
}
