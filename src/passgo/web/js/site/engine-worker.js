// The worker that hosts this device's games. All that it does is in passgo/site/engine.py.

import { Calls } from "./calls.js";
import { loadPython } from "./python.js";

/** @type {any} */
let pyodide;
/** @type {any} */
let engine;

/** Python's side of each call is JSON text, so that no object of one language is kept alive by the other.
 * @param {string} name @param {string} args */
async function callPage(name, args) {
  const answer = await page.call(name, ...JSON.parse(args)).then(
    (result) => ({ result: result ?? null }),
    ({ message }) => ({ error: message }),
  );
  return JSON.stringify(answer);
}

/** @type {Calls} */
const page = new Calls(self, {
  async start() {
    pyodide = await loadPython((loaded, total) => page.call("loading", loaded, total));
    // Pydantic would search for plug-ins, which takes time and can find none here.
    pyodide.runPython('import os; os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"');
    engine = pyodide.pyimport("passgo.site.engine").Engine(callPage);
  },
  /** @param {string} method @param {string} path @param {Uint8Array} body */
  async ask(method, path, body) {
    const bytes = pyodide.toPy(body);
    try {
      return await engine.ask(method, path, bytes);
    } finally {
      bytes.destroy();
    }
  },
  /** @param {number} listener @param {string} game @param {number} since */
  listen: (listener, game, since) => engine.listen(listener, game, since),
  /** @param {number} listener */
  hangUp: (listener) => engine.hang_up(listener),
  /** @param {string} game */
  changed: (game) => engine.changed(game),
  /** @param {number} job @param {number} done */
  progress: (job, done) => engine.progress(job, done),
});
