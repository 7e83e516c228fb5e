// A worker that does long thinking, one job at a time. All that it does is in passgo/site/jobs.py.

import { Calls } from "./calls.js";
import { loadPython } from "./python.js";

const loaded = loadPython(() => {}).then((pyodide) => pyodide.pyimport("passgo.site.jobs"));
// A failure is told to whoever asks for a job.
loaded.catch(() => {});

/** @type {Calls} */
const page = new Calls(self, {
  /** @param {number} number @param {string} job */
  async think(number, job) {
    return (await loaded).run(job, (/** @type {number} */ done) => void page.call("progress", number, done));
  },
});
