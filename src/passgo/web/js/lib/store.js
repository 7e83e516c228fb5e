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

/** Whether it will outlast the page. @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`passgo.${key}`, JSON.stringify(value));
    fallback.delete(key);
    return true;
  } catch {
    fallback.set(key, JSON.stringify(value));
    return false;
  }
}
