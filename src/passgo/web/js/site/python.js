// Starts Python in a worker, from the files that the site's build lists in runtime.json.

/**
 * @typedef {object} Runtime
 * @property {string} pyodide the folder of Pyodide's own files
 * @property {object} lock Pyodide's list of packages, which is empty so that it never looks for one
 * @property {Record<string, number>} sizes the files to download
 * @property {string} start the Python that makes the other files importable, once they are in /site
 */

const SITE = new URL("../../../", import.meta.url);
const plainFetch = fetch.bind(globalThis);

/** A file of the site did not arrive whole. */
export class DownloadError extends Error {}

/**
 * Gives Pyodide, with passgo ready to import. Call it once in a worker: after a failure, start another.
 * @param {(loaded: number, total: number) => void} [onProgress] in bytes
 * @returns {Promise<any>}
 */
export async function loadPython(onProgress = () => {}) {
  /** @type {Runtime} */
  const runtime = await downloading(async () =>
    (await plainFetch(new URL("../../runtime.json", import.meta.url))).json(),
  );
  const files = startDownloads(runtime.sizes, onProgress);
  const [pyodide] = await Promise.all([startPyodide(runtime, files), ...files.values()]);
  pyodide.FS.mkdir("/site");
  for (const [name, content] of files) {
    if (name.startsWith(runtime.pyodide)) continue;
    pyodide.FS.writeFile(`/site/${name.split("/")[1]}`, await content, { canOwn: true });
  }
  pyodide.runPython(runtime.start);
  return pyodide;
}

/**
 * @template T
 * @param {() => Promise<T>} work
 */
async function downloading(work) {
  try {
    return await work();
  } catch (cause) {
    throw new DownloadError("The download was interrupted.", { cause });
  }
}

/**
 * @param {Record<string, number>} sizes
 * @param {(loaded: number, total: number) => void} onProgress
 */
function startDownloads(sizes, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  const advance = (/** @type {number} */ bytes) => {
    loaded += bytes;
    onProgress(loaded, total);
  };
  return new Map(Object.entries(sizes).map(([name, size]) => [name, downloading(() => download(name, size, advance))]));
}

/**
 * @param {string} name
 * @param {number} size
 * @param {(bytes: number) => void} advance
 */
async function download(name, size, advance) {
  const response = await plainFetch(new URL(name, SITE));
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const reader = response.body.getReader();
  const content = new Uint8Array(size);
  let filled = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    content.set(read.value, filled);
    filled += read.value.length;
    advance(read.value.length);
  }
  if (filled < size) throw new Error(`${name} is cut short`);
  return content;
}

/**
 * Left to itself, Pyodide reports no progress, needs the host to know the type of a .wasm file, and waits for ever
 * if that file fails to arrive or to start. So it is handed our downloads, through the two functions that it calls.
 * @param {Runtime} runtime
 * @param {Map<string, Promise<Uint8Array<ArrayBuffer>>>} files
 * @returns {Promise<any>}
 */
async function startPyodide(runtime, files) {
  const indexURL = new URL(`${runtime.pyodide}/`, SITE).href;
  const scripts = () => Promise.all([import(`${indexURL}pyodide.mjs`), import(`${indexURL}pyodide.asm.mjs`)]);
  const fileOf = (/** @type {string} */ name) => files.get(`${runtime.pyodide}/${name}`) ?? new Uint8Array();
  const compiled = Promise.resolve(fileOf("pyodide.asm.wasm")).then((content) => WebAssembly.compile(content));
  const [[{ loadPyodide }, asm], module, stdlib] = await Promise.all([
    downloading(scripts),
    compiled,
    fileOf("python_stdlib.zip"),
  ]);
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const started = WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }));
        started.catch(reject);
        return started;
      };
      loadPyodide({ indexURL, createPyodideModule: asm.default, lockFileContents: runtime.lock }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = plainFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
