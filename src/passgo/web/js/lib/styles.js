// Style sheets that are fetched when they are wanted.

import { h } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** @param {string} name */
function fetchStyles(name) {
  return new Promise((onload, fail) => {
    const onerror = () => {
      link.remove();
      loading.delete(name);
      fail(new Error("Some of the page did not arrive. Check the connection, and try again."));
    };
    const href = new URL(`../../css/${name}.css`, import.meta.url).href;
    const link = h("link", { rel: "stylesheet", href, onload, onerror });
    document.head.append(link);
  });
}

/** @param {string[]} names of files in css, in the order of the cascade */
export function loadStyles(...names) {
  for (const name of names) if (!loading.has(name)) loading.set(name, fetchStyles(name));
  return Promise.all(names.map((name) => loading.get(name)));
}
