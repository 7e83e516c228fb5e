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
export class DownloadError extends Error {
  name = "DownloadError";
}

/**
 * Gives Pyodide, with passgo ready to import. Call it once in a worker: after a failure, start another.
 * @param {(loaded: number, total: number) => void} [onProgress] in bytes
 * @returns {Promise<any>}
 */
export async function loadPython(onProgress = () => {}) {
  /** @type {Runtime} */
  const runtime = await downloading(async () => (await get(new URL("../../runtime.json", import.meta.url))).json());
  const downloads = new Downloads(runtime.sizes, onProgress);
  const ours = Object.keys(runtime.sizes).filter((name) => !name.startsWith(runtime.pyodide));
  const [pyodide, ...contents] = await Promise.all([
    startPyodide(runtime, downloads),
    ...ours.map((name) => downloads.bytes(name)),
  ]);
  pyodide.FS.mkdir("/site");
  for (const [index, name] of ours.entries()) {
    pyodide.FS.writeFile(`/site/${name.split("/")[1]}`, contents[index], { canOwn: true });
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

/** @param {URL} url */
async function get(url) {
  const response = await plainFetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

/** Fetches files whose sizes are known, and reports on them all together. */
class Downloads {
  loaded = 0;

  /**
   * @param {Record<string, number>} sizes
   * @param {(loaded: number, total: number) => void} onProgress
   */
  constructor(sizes, onProgress) {
    this.sizes = sizes;
    this.total = Object.values(sizes).reduce((sum, size) => sum + size);
    this.onProgress = onProgress;
  }

  /** @param {string} name */
  bytes(name) {
    return downloading(async () => this.read(name, await get(new URL(name, SITE))));
  }

  /**
   * Compiles the response itself if the host gave it the right type, as a browser then keeps the code for next time.
   * @param {string} name
   */
  async compiled(name) {
    const response = await downloading(() => get(new URL(name, SITE)));
    const arrived = downloading(() => this.read(name, response.clone()));
    const streamed = WebAssembly.compileStreaming(response).catch(() => null);
    const content = await arrived;
    return (await streamed) ?? WebAssembly.compile(content);
  }

  /**
   * @param {string} name
   * @param {Response} response
   */
  async read(name, response) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    const content = new Uint8Array(this.sizes[name]);
    let filled = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      content.set(read.value, filled);
      filled += read.value.length;
      this.advance(read.value.length);
    }
    if (filled < content.length) throw new Error(`${name} is cut short`);
    return content;
  }

  /** Reports each twentieth, since hundreds of reports would slow a start from the device. @param {number} bytes */
  advance(bytes) {
    const step = () => Math.floor((20 * this.loaded) / this.total);
    const before = step();
    this.loaded += bytes;
    if (step() > before) this.onProgress(this.loaded, this.total);
  }
}

/**
 * Left to itself, Pyodide reports no progress, needs the host to know the type of a .wasm file, and waits for ever
 * if that file fails to arrive or to start. So it is handed our downloads, through the two functions that it calls.
 * @param {Runtime} runtime
 * @param {Downloads} downloads
 * @returns {Promise<any>}
 */
async function startPyodide(runtime, downloads) {
  const indexURL = new URL(`${runtime.pyodide}/`, SITE).href;
  const [module, stdlib, { loadPyodide }, asm] = await Promise.all([
    downloads.compiled(`${runtime.pyodide}/pyodide.asm.wasm`),
    downloads.bytes(`${runtime.pyodide}/python_stdlib.zip`),
    downloading(() => import(`${indexURL}pyodide.mjs`)),
    downloading(() => import(`${indexURL}pyodide.asm.mjs`)),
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
