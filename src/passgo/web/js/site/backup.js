// All of this device's games in one file, and bringing them back. passgo/site/backups.py reads the file.

import { sign } from "../art/art.js";
import { button, h } from "../lib/dom.js";
import { fileButton, offerFile } from "../lib/files.js";
import { showNotice } from "../lib/notice.js";
import { showAfresh } from "../lib/routes.js";
import { toast } from "../lib/toast.js";
import { ask } from "../lib/transport.js";

/** It needs no engine, so it works even when nothing else does. @param {import("./stored-games.js").StoredGames} stored */
async function backUp(stored) {
  const backup = { format: "passgo backup", format_version: 1, games: await stored.everything() };
  const today = new Date().toLocaleDateString("sv");
  offerFile(new Blob([JSON.stringify(backup)], { type: "application/json" }), `passgo-backup-${today}.json`);
}

/** @param {File} file @param {Element} shelf a part of the shelf, which is drawn again if it is still showing */
async function restore(file, shelf) {
  toast("Restoring…");
  /** @type {{ told: string }} */
  const { told } = await ask("backup", { body: file });
  if (shelf.isConnected) showAfresh();
  showNotice(told);
}

/** @param {import("./stored-games.js").StoredGames} stored @param {boolean} anyGames */
export function backupButtons(stored, anyGames) {
  /** @type {HTMLElement} */
  const row = h(
    "div",
    { class: "backups" },
    anyGames && button([sign("download"), "Back up all games"], () => backUp(stored).catch(toast), { class: "bare" }),
    fileButton([sign("open"), "Restore a backup"], (file) => restore(file, row)),
  );
  return row;
}
