// Taking a file from the player, and giving them one.

import { button, h } from "./dom.js";
import { toast } from "./toast.js";

/** A button that asks for a file. A phone greys out any kind that it does not know, so for those `accept` is empty.
 * @param {Child} label @param {(file: File) => Promise<unknown>} use */
export function fileButton(label, use, accept = ".json,application/json") {
  const input = h("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", async () => {
    if (input.files?.length) await use(input.files[0]).catch(toast);
    // Choosing the same file again is then a change too.
    input.value = "";
  });
  return [button(label, () => input.click(), { class: "bare" }), input];
}

/** @param {Blob} file @param {string} name */
export function offerFile(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
