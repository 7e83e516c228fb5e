// All that this device keeps, in one file, and bringing it back. passgo/site/backups.py reads the file.

import { sign } from "../art/art.js";
import { boxesPart } from "../boxes/backup.js";
import { button, h } from "../lib/dom.js";
import { fileButton, offerFile } from "../lib/files.js";
import { showNotice } from "../lib/notice.js";
import { showAfresh } from "../lib/routes.js";
import { toast } from "../lib/toast.js";
import { ask } from "../lib/transport.js";
import { recordPart } from "../record/backup.js";

/**
 * @typedef {object} Part Something that the page keeps, other than games.
 * @property {() => unknown} collect Gives it as plain data, or null if there is none. It needs no engine.
 * @property {(kept: unknown) => Promise<string[]>} restore Adds a backup's copy, which is input, to what is here, and
 *   gives sentences for the player. It takes nothing away, and doing it again changes nothing.
 */

/** By their names in the file. A new one needs no new version of the format. @type {Record<string, Part>} */
const PARTS = { boxes: boxesPart, record: recordPart };

const UNKNOWN = "The backup holds more, which needs a newer version of passgo. Keep the file.";

function collectParts() {
  const parts = Object.entries(PARTS).map(([name, part]) => [name, part.collect()]);
  return Object.fromEntries(parts.filter(([, kept]) => kept !== null));
}

/** It needs no engine, so it works even when nothing else does. @param {import("./stored-games.js").StoredGames} stored */
async function backUp(stored) {
  const games = await stored.everything();
  const backup = { format: "passgo backup", format_version: 1, games, parts: collectParts() };
  const today = new Date().toLocaleDateString("sv");
  offerFile(new Blob([JSON.stringify(backup)], { type: "application/json" }), `passgo-backup-${today}.json`);
}

/** @param {File} file @param {Element} shelf a part of the shelf, which is drawn again if it is still showing */
async function restore(file, shelf) {
  toast("Restoring…");
  /** @type {{ told: string, parts: Record<string, unknown> }} */
  const { told, parts } = await ask("backup", { body: file });
  const sentences = new Set([told]);
  for (const [name, kept] of Object.entries(parts)) {
    const more = Object.hasOwn(PARTS, name) ? await PARTS[name].restore(kept) : [UNKNOWN];
    for (const sentence of more) sentences.add(sentence);
  }
  if (shelf.isConnected) showAfresh();
  showNotice([...sentences].join(" "));
}

/** @param {import("./stored-games.js").StoredGames} stored @param {boolean} anyGames */
export function backupButtons(stored, anyGames) {
  const anyParts = Object.keys(collectParts()).length > 0;
  const label = anyParts ? "Back up everything" : "Back up all games";
  /** @type {HTMLElement} */
  const row = h(
    "div",
    { class: "backups" },
    (anyGames || anyParts) && button([sign("download"), label], () => backUp(stored).catch(toast), { class: "bare" }),
    fileButton([sign("open"), "Restore a backup"], (file) => restore(file, row)),
  );
  return row;
}
