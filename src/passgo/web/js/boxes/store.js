// This browser's boxes: editions that its owner has made or been given. A server keeps no list of them.
// Each has a key of its own in localStorage, so two tabs that change different boxes never undo each other.

const FORMAT_VERSION = 1;
const PREFIX = "passgo.box.";
const NOT_KEPT = "This browser's storage is blocked or full, so the box was not saved.";

/**
 * @typedef {Record<string, any>} Content The whole of an edition file, as plain data.
 * @typedef {Pick<Edition, "name" | "title" | "game" | "money" | "pitch" | "sources" | "house_rules"> & { owner?: string | null }} Cover
 *   What the shelf shows of a box, so that it needs no engine and no request.
 * @typedef {{ format_version: number, id: string, made: number, content: Content, cover: Cover }} Box
 */

/** @param {Cover} edition @returns {Cover} */
function coverOf({ name, title, game, money, pitch, sources, house_rules, owner }) {
  return { name, title, game, money, pitch, sources, house_rules, owner };
}

/** Whether this version can show it. Any other is left in storage as it is. @param {any} box @returns {box is Box} */
export function isBox(box) {
  const cover = box?.cover;
  return (
    box?.format_version === FORMAT_VERSION &&
    typeof box.id === "string" &&
    /^[a-z0-9]{1,32}$/.test(box.id) &&
    Number.isFinite(box.made) &&
    box.content?.constructor === Object &&
    ["name", "title", "game", "pitch"].every((key) => typeof cover?.[key] === "string") &&
    Boolean(cover.money) &&
    [cover.sources, cover.house_rules].every((list) => Array.isArray(list) && list.every(Boolean))
  );
}

/** @param {string} id @returns {Box | null} */
export function findBox(id) {
  try {
    const box = JSON.parse(localStorage.getItem(PREFIX + id) ?? "null");
    return isBox(box) && box.id === id ? box : null;
  } catch {
    return null;
  }
}

/** The latest to be made comes first. @returns {Box[]} */
export function allBoxes() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap((key) => findBox(key.slice(PREFIX.length)) ?? []).sort((a, b) => b.made - a.made);
  } catch {
    return [];
  }
}

export const newBoxId = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");

/** Stores a box as it is. If it cannot, it throws, and what was stored stays. @param {Box} box */
export function putBox(box) {
  try {
    localStorage.setItem(PREFIX + box.id, JSON.stringify(box));
  } catch {
    throw new Error(NOT_KEPT);
  }
  return box;
}

/** Puts a sound box on the shelf, in place of any with that id. If it cannot, it throws words for the player.
 * @param {Content} content @param {Cover} edition as the engine describes that content @param {string} [id] */
export function keepBox(content, edition, id = newBoxId()) {
  const made = findBox(id)?.made ?? Date.now();
  return putBox({ format_version: FORMAT_VERSION, id, made, content, cover: coverOf(edition) });
}

/** @param {string} id */
export const removeBox = (id) => localStorage.removeItem(PREFIX + id);

/** JSON in which the order of keys does not count. @param {Content} content */
function canonical(content) {
  return JSON.stringify(content, (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** The box on the shelf that holds just this, if any. @param {Content} content */
export function boxWith(content) {
  const wanted = canonical(content);
  return allBoxes().find((box) => canonical(box.content) === wanted);
}

/** Calls `changed` whenever another tab changes a box. @param {() => void} changed @param {AbortSignal} signal */
export function watchBoxes(changed, signal) {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && changed(), { signal });
}
