// The boxes that are being made in this browser. A draft may be half made; only a sound box goes on the shelf.
// Each has a key of its own in localStorage, so tabs with different drafts never undo each other.

const FORMAT_VERSION = 1;
const PREFIX = "passgo.draft.";
/** The editor's last step. */
export const FINISH = "finish";

/**
 * @typedef {object} StoredDraft
 * @property {string} id That of the box which it will be, or will replace.
 * @property {string | null} from For a new box, the name of the edition that it started as.
 * @property {Work} work
 */

/** Stands in where the browser refuses storage. @type {Map<string, string>} */
const unstored = new Map();

/** @param {string} id */
function textOf(id) {
  try {
    return unstored.get(id) ?? localStorage.getItem(PREFIX + id);
  } catch {
    return null;
  }
}

/** Whether a newer passgo wrote the draft, so that this one must leave it alone. @param {string} id */
export const isNewer = (id) => parsed(id)?.format_version > FORMAT_VERSION;

/** @param {string} id */
function parsed(id) {
  try {
    return JSON.parse(textOf(id) ?? "null");
  } catch {
    return null;
  }
}

/** @param {any} value */
const isTable = (value) => value?.constructor === Object;

/** @param {any} table @param {(entry: any) => boolean} [test] */
const holdsTables = (table, test = () => true) =>
  isTable(table) && Object.values(table).every((entry) => isTable(entry) && test(entry));

/** Whether the editor has a field for each part of it, whatever is wrong with the values. @param {any} content */
export function isEditable(content) {
  const { board, colours, decks = {}, money } = content ?? {};
  const isCard = (/** @type {Entry} */ { effects = [] }) => Array.isArray(effects) && effects.every(isTable);
  const isSpace = (/** @type {Entry} */ { colour, name = "" }) =>
    typeof name === "string" && (!colour || (typeof colour === "string" && Object.hasOwn(colours, colour)));
  return (
    isTable(money) &&
    holdsTables(colours) &&
    holdsTables(board, isSpace) &&
    "0" in board &&
    Object.keys(board).every((key, number) => key === String(number)) &&
    holdsTables(decks, ({ cards }) => holdsTables(cards, isCard))
  );
}

/** The work on a box before any change. @param {BoxContent} box @returns {Work} */
export function workOn({ confirmed = [], ...content }) {
  const matched = [confirmed].flat().map(String);
  const first = Object.keys(content.board).find((number) => content.board[number].colour) ?? 0;
  return { content: { decks: {}, ...content }, matched, place: { step: `board/${first}` } };
}

/** @param {string} id @returns {StoredDraft | null} */
export function findDraft(id) {
  const stored = parsed(id);
  const { content, matched, place } = stored?.work ?? {};
  const whole = isEditable(content) && Array.isArray(matched) && place?.step;
  return whole && stored.format_version === FORMAT_VERSION ? { id, from: stored.from, work: stored.work } : null;
}

function storedIds() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/** Every unfinished box, by id. @returns {(StoredDraft & { title: string, game: string })[]} */
export function draftList() {
  const drafts = [...new Set([...storedIds(), ...unstored.keys()])].sort().flatMap((id) => findDraft(id) ?? []);
  return drafts.map((draft) => ({ ...draft, title: draft.work.content.title, game: draft.work.content.game }));
}

/** Gives whether it will outlast the page. @param {StoredDraft} draft */
export function keepDraft({ id, from, work }) {
  const text = JSON.stringify({ format_version: FORMAT_VERSION, from, work });
  try {
    localStorage.setItem(PREFIX + id, text);
    unstored.delete(id);
    return true;
  } catch {
    unstored.set(id, text);
    return false;
  }
}

/** @param {string} id */
export function dropDraft(id) {
  unstored.delete(id);
  if (textOf(id) !== null) localStorage.removeItem(PREFIX + id);
}

/** Calls `changed` when another tab changes or drops the draft.
 * @param {string} id @param {() => void} changed @param {AbortSignal} signal */
export function watchDraft(id, changed, signal) {
  addEventListener("storage", ({ key }) => key === PREFIX + id && changed(), { signal });
}
