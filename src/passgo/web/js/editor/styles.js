// The editor's style sheet, which also dresses its fields wherever else they are used.

import { h } from "../lib/dom.js";

/** @type {Promise<unknown> | null} */
let loading = null;

export function loadStyles() {
  loading ??= new Promise((onload, fail) => {
    const onerror = () => {
      link.remove();
      loading = null;
      fail(new Error("Some of the page did not arrive. Check the connection, and try again."));
    };
    const href = new URL("../../css/editor.css", import.meta.url).href;
    const link = h("link", { rel: "stylesheet", href, onload, onerror });
    document.head.append(link);
  });
  return loading;
}
