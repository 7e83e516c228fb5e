// node run_python.mjs SITE RUNTIME.json SCRIPT.py
// Runs a script in the Python of a built site, with the files that web/js/site/python.js would give it.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";

const [site, listing, script] = process.argv.slice(2);
const runtime = JSON.parse(readFileSync(listing, "utf8"));
const { loadPyodide } = await import(pathToFileURL(join(site, runtime.pyodide, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ indexURL: join(site, runtime.pyodide), lockFileContents: runtime.lock });
pyodide.FS.mkdir("/site");
for (const name of Object.keys(runtime.sizes)) {
  if (!name.startsWith(runtime.pyodide))
    pyodide.FS.writeFile(`/site/${basename(name)}`, readFileSync(join(site, name)));
}
try {
  pyodide.runPython(runtime.start);
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
