// node bytecode.mjs PYODIDE SOURCES.zip BYTECODE.zip OPTIMIZE [STDLIB.zip]
// Runs bytecode.py in Pyodide, since only the site's own Python can write bytecode for it.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, sources, bytecode, optimize, stdLibURL] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
// Tracebacks keep their line numbers. Columns only underline a line of source, which the site does not ship.
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("/sources.zip", readFileSync(sources));
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
try {
  pyodide.globals.get("compile_archive")("/sources.zip", "/bytecode.zip", Number(optimize));
  writeFileSync(bytecode, pyodide.FS.readFile("/bytecode.zip"));
} catch (error) {
  // Node would print a line of Pyodide's source, a megabyte long.
  console.error(error.message);
  process.exitCode = 1;
}
