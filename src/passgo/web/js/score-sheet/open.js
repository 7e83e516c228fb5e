// The way to the score sheet, which is fetched only when it is wanted.

import { allBoxes } from "../boxes/store.js";
import { withStyles } from "../correcting/open.js";
import { playable } from "../home/start.js";
import { button } from "../lib/dom.js";
import { toast } from "../lib/toast.js";

/** A button for it, if any edition on offer ends with a count of chips. @param {Shelf} shelf */
export function scoreSheetButton({ editions }) {
  const counted = editions.filter(({ figures }) => figures.chips);
  const open = async () => {
    const own = allBoxes().filter(({ cover }) => counted.some(({ game }) => game === cover.game));
    const address = location.href;
    const { ScoreSheet } = await withStyles(import("./sheet.js"));
    if (address === location.href) await new ScoreSheet([...own.map(playable), ...counted]).show();
  };
  return counted.length > 0 && button("Score a finished game", () => open().catch(toast));
}
