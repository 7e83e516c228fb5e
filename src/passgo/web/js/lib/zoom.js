// Undoing a fault of Safari's: in a font size, it applies the page's zoom to container units twice.
//
// The fault is measured, so a browser that does not have it is left alone. base.css uses the result.

import { h, setVars } from "./dom.js";

/** Keeps `--unzoom` true as the zoom changes. */
export function watchZoom() {
  // Its style makes the letter exactly as wide as the ruler, unless the browser errs.
  const letter = h("div");
  const ruler = h("div", { class: "zoom-ruler" }, letter);
  document.body.append(ruler);
  const measure = () => setVars(document.documentElement, { unzoom: ruler.offsetWidth / letter.offsetWidth });
  measure();
  new ResizeObserver(measure).observe(letter);
}
