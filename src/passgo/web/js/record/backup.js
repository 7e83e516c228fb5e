// The record and the saved puzzles, as a part of the site's backup and as a file of their own.

import { offerFile } from "../lib/files.js";
import { showNotice } from "../lib/notice.js";
import { showAfresh } from "../lib/routes.js";
import { counted } from "../lib/words.js";
import { savedBoxes, savedPuzzles } from "../puzzles/saved.js";
import { entries, mergedEntry } from "./entries.js";

const FORMAT = "passgo record";
const FORMAT_VERSION = 1;
const MOST_MEGABYTES = 16;
const NO_RECORD = "That file is not a record from passgo, or it is damaged.";
const NEWER = "That record is from a newer version of passgo. Keep the file, and open it there.";

/** @typedef {"restored" | "here" | "damaged" | "unstored"} Outcome */

/**
 * @template {{ format_version: number, id: string }} T
 * @param {import("./collection.js").Collection<T>} collection @param {unknown} kept @param {(here: T, other: T) => T} merge
 * @returns {Outcome[]}
 */
function restoreTo(collection, kept, merge) {
  return [kept ?? []].flat().map((item) => {
    if (!collection.isSound(item)) return "damaged";
    const here = collection.find(item.id);
    const merged = here ? merge(here, item) : item;
    if (JSON.stringify(merged) === JSON.stringify(here)) return "here";
    return collection.put(merged) ? "restored" : "unstored";
  });
}

/** @param {Outcome[]} outcomes @param {Outcome} outcome */
const count = (outcomes, outcome) => outcomes.filter((each) => each === outcome).length;

/** @type {import("../site/backup.js").Part} */
export const recordPart = {
  collect() {
    // A running game with nothing to remember is entered again when it is next opened.
    const games = entries.all().filter(({ result, hints, uploaded }) => result || hints.length || uploaded);
    const puzzles = savedPuzzles.all();
    return games.length || puzzles.length ? { games, puzzles, boxes: savedBoxes.all() } : null;
  },
  async restore(/** @type {any} */ kept) {
    const games = restoreTo(entries, kept?.games, mergedEntry);
    const boxes = restoreTo(savedBoxes, kept?.boxes, (here) => here);
    const puzzles = restoreTo(savedPuzzles, kept?.puzzles, (here, other) =>
      other.answered > here.answered ? other : here,
    );
    const all = [...games, ...boxes, ...puzzles];
    const results = games.filter((outcome, index) => outcome === "restored" && [kept.games].flat()[index].result);
    const [damaged, unstored, added] = [count(all, "damaged"), count(all, "unstored"), count(puzzles, "restored")];
    const told = [
      results.length > 0 && `Restored ${counted(results.length, "game")} to your record.`,
      added > 0 && `Restored ${counted(added, "puzzle")}.`,
      damaged > 0 && `${counted(damaged, "part")} of the record could not be read by this version of passgo.`,
      unstored > 0 && "Some of the record could not be kept, because this browser's storage is blocked or full.",
    ];
    return told.flatMap((sentence) => sentence || []);
  },
};

export function downloadRecord() {
  const file = JSON.stringify({ format: FORMAT, format_version: FORMAT_VERSION, record: recordPart.collect() });
  const today = new Date().toLocaleDateString("sv");
  offerFile(new Blob([file], { type: "application/json" }), `passgo-record-${today}.json`);
}

/** Judges by how it begins. @param {File} file */
export const isRecordFile = async (file) => (await file.slice(0, 100).text()).includes(`"${FORMAT}"`);

/** Adds a file's record to this browser's, and draws the shelf again. @param {File} file */
export async function openRecordFile(file) {
  if (file.size > MOST_MEGABYTES << 20) throw new Error(`That file is too large: the limit is ${MOST_MEGABYTES} MB.`);
  const content = await new Response(file).json().catch(() => null);
  if (content?.format !== FORMAT) throw new Error(NO_RECORD);
  if (content.format_version > FORMAT_VERSION) throw new Error(NEWER);
  const told = await recordPart.restore(content.record);
  showAfresh();
  showNotice(told.join(" ") || "All of that record was here already.");
}

/** It keeps only what is known of games that are still being played, or they would later count for more than they are. */
export function eraseRecord() {
  for (const id of entries.ids()) if (entries.find(id)?.result !== null) entries.remove(id);
  for (const collection of [savedPuzzles, savedBoxes]) for (const id of collection.ids()) collection.remove(id);
}
