// Transactions over IndexedDB, or over memory where the browser blocks storage.

/** Two copies of the site on one host keep their games apart. */
export const DATABASE_NAME = `passgo:${new URL(".", location.href).pathname}`;
const DATABASE_VERSION = 1;
export const PARTS = /** @type {const} */ (["games", "editions", "beginnings", "moves", "boards", "states", "stories"]);

/**
 * Every row's key is a game's id (or an edition's digest) and a number, which is 0 where it has only one row.
 * @typedef {(typeof PARTS)[number]} Part
 * @typedef {object} Rows
 * @property {(part: Part, game: string) => Promise<any>} get
 * @property {(part: Part, game: string, after?: number, until?: number) => Promise<any[]>} range In order of number.
 * @property {(part: Part) => Promise<any[]>} all
 * @property {(part: Part, game: string, value: unknown, number?: number) => void} put
 * @property {(part: Part, game: string) => void} clear
 *
 * @typedef {<T>(mode: IDBTransactionMode, work: (rows: Rows) => Promise<T>) => Promise<T>} Transact
 * @typedef {{ lasting: boolean, transact: Transact }} Database
 */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction @returns {Rows} */
function rowsOf(transaction) {
  /** @param {string} game */
  const keys = (game, after = -1, until = Infinity) => IDBKeyRange.bound([game, after], [game, until], true);
  /** @param {Part} part */
  const store = (part) => transaction.objectStore(part);
  return {
    get: (part, game) => outcome(store(part).get([game, 0])),
    range: (part, game, after, until) => outcome(store(part).getAll(keys(game, after, until))),
    all: (part) => outcome(store(part).getAll()),
    put: (part, game, value, number = 0) => store(part).put(value, [game, number]),
    clear: (part, game) => store(part).delete(keys(game)),
  };
}

/** @implements {Database} */
class Indexed {
  lasting = true;
  /** @type {IDBDatabase | null} */
  connection = null;

  async connect() {
    const opening = indexedDB.open(DATABASE_NAME, DATABASE_VERSION);
    opening.onupgradeneeded = () => {
      for (const part of PARTS) opening.result.createObjectStore(part);
    };
    const connection = await outcome(opening);
    // A newer version of the site can change the layout only once this tab lets go.
    connection.onversionchange = () => connection.close();
    this.connection = connection;
    return connection;
  }

  /** Connects again if need be: a phone closes the connection of a tab that sleeps. @param {IDBTransactionMode} mode */
  async begin(mode) {
    try {
      if (this.connection) return this.connection.transaction(PARTS, mode);
    } catch {
      this.connection = null;
    }
    return (await this.connect()).transaction(PARTS, mode);
  }

  /** Resolves once all the work is stored. If it rejects, none of it is. @type {Transact} */
  async transact(mode, work) {
    const transaction = await this.begin(mode);
    const stored = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const worked = work(rowsOf(transaction));
    worked.catch(() => transaction.error || transaction.abort());
    return (await Promise.all([worked, stored]))[0];
  }
}

/** @returns {Database} */
function inMemory() {
  /** By part, then by game, then by number. @type {Record<string, Map<string, any[]>>} */
  const parts = Object.fromEntries(PARTS.map((part) => [part, new Map()]));
  /** @type {Rows} */
  const rows = {
    get: async (part, game) => parts[part].get(game)?.[0],
    // `flat` closes the gaps between numbers.
    range: async (part, game, after = -1, until = Infinity) =>
      parts[part]
        .get(game)
        ?.slice(after + 1, until + 1)
        .flat(0) ?? [],
    all: async (part) => [...parts[part].values()].flat(),
    put(part, game, value, number = 0) {
      const numbered = parts[part].get(game) ?? [];
      numbered[number] = value;
      parts[part].set(game, numbered);
    },
    clear: (part, game) => parts[part].delete(game),
  };
  return { lasting: false, transact: (_, work) => work(rows) };
}

/** @returns {Promise<Database>} */
export async function openDatabase() {
  const indexed = new Indexed();
  try {
    await indexed.connect();
  } catch (error) {
    // A newer version's games must not seem to have gone, so then every transaction fails and says why.
    if (!(error instanceof DOMException && error.name === "VersionError")) return inMemory();
  }
  return indexed;
}
