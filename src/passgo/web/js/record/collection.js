// Things of one kind in localStorage. Each has a key of its own, so two tabs never undo each other's changes.

/** @template {{ format_version: number, id: string }} T */
export class Collection {
  /** @param {string} name @param {number} formatVersion @param {(item: any) => boolean} hasItsShape */
  constructor(name, formatVersion, hasItsShape) {
    this.prefix = `passgo.${name}.`;
    this.formatVersion = formatVersion;
    this.hasItsShape = hasItsShape;
  }

  /** Whether this version can use it. @param {any} item @returns {item is T} */
  isSound(item) {
    const named = typeof item?.id === "string" && /^[a-z0-9-]{1,64}$/.test(item.id);
    return named && item.format_version === this.formatVersion && this.hasItsShape(item);
  }

  /** Whatever is stored, sound or not. @param {string} id @returns {any} */
  stored(id) {
    try {
      return JSON.parse(localStorage.getItem(this.prefix + id) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string} id @returns {T | null} */
  find(id) {
    const item = this.stored(id);
    return this.isSound(item) && item.id === id ? item : null;
  }

  ids() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
      return keys.map((key) => key.slice(this.prefix.length)).sort();
    } catch {
      return [];
    }
  }

  /** @returns {T[]} */
  all() {
    return this.ids().flatMap((id) => this.find(id) ?? []);
  }

  /** Whether it was stored. It is not if storage is blocked or full, or a newer passgo has its own there.
   * @param {T} item */
  put(item) {
    if (this.stored(item.id)?.format_version > this.formatVersion) return false;
    try {
      localStorage.setItem(this.prefix + item.id, JSON.stringify(item));
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} id */
  remove(id) {
    localStorage.removeItem(this.prefix + id);
  }
}

/** Whether each of an object's fields has that type. @param {any} item @param {Record<string, string>} types */
export const hasFields = (item, types) =>
  Object.entries(types).every(([key, type]) =>
    type === "number" ? Number.isFinite(item?.[key]) : typeof item?.[key] === type && item[key] !== null,
  );

/** @param {unknown} list @param {(item: any) => boolean} isSound */
export const isListOf = (list, isSound) => Array.isArray(list) && list.every(isSound);
