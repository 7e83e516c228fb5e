// The boxes' part of a backup.

import { Refusal } from "../lib/transport.js";
import { describeBox } from "./files.js";
import { allBoxes, boxWith, isBox, keepBox } from "./store.js";

/** @typedef {"restored" | "here" | "damaged" | "unstored"} Outcome */

/** @param {number} count */
const boxes = (count) => (count === 1 ? "1 box" : `${count} boxes`);

/** @type {Record<Outcome, (count: number) => string>} */
const TOLD = {
  restored: (count) => `Restored ${boxes(count)}.`,
  here: (count) => `${boxes(count)} ${count === 1 ? "was" : "were"} here already.`,
  damaged: (count) => `${boxes(count)} could not be read by this version of passgo.`,
  unstored: (count) => `${boxes(count)} could not be kept, because this browser's storage is blocked or full.`,
};

/** It gets an id of its own, so it never replaces a box that has been changed since.
 * @param {unknown} box @returns {Promise<Outcome>} */
async function restoreOne(box) {
  if (!isBox(box)) return "damaged";
  const sound = await describeBox(box.content).catch((error) => {
    if (!(error instanceof Refusal && [413, 422].includes(error.status))) throw error;
  });
  if (!sound) return "damaged";
  if (boxWith(box.content) || boxWith(sound.content)) return "here";
  try {
    keepBox(sound.content, sound.edition);
    return "restored";
  } catch {
    return "unstored";
  }
}

/** @type {import("../site/backup.js").Part} */
export const boxesPart = {
  collect: () => (allBoxes().length ? allBoxes() : null),
  async restore(kept) {
    /** @type {Outcome[]} */
    const outcomes = [];
    // The oldest first, so that they stand in the same order.
    for (const box of [kept].flat().reverse()) outcomes.push(await restoreOne(box));
    return Object.entries(TOLD).flatMap(([outcome, tell]) => {
      const { length } = outcomes.filter((each) => each === outcome);
      return length ? tell(length) : [];
    });
  },
};
