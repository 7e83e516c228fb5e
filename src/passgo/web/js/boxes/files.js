// Boxes coming and going: opened from an edition file, downloaded as one, and kept from a friend's game.

import { FINISH, isEditable, keepDraft, workOn } from "../editor/drafts.js";
import { button, h } from "../lib/dom.js";
import { offerFile } from "../lib/files.js";
import { boxAddress, go } from "../lib/routes.js";
import { openSheet } from "../lib/sheet.js";
import { ask } from "../lib/transport.js";
import { counted } from "../lib/words.js";
import { boxWith, keepBox, newBoxId } from "./store.js";

/** @typedef {import("./store.js").Content} Content @typedef {Api["SoundBox"]} SoundBox */

/** More than any edition file has. Of a larger file, the start is enough to be told what is wrong with it. */
const ENOUGH_TO_JUDGE = 300_000;

/** Has the engine check a box, and say what the shelf shows of it. @param {Content} box @returns {Promise<SoundBox>} */
export const describeBox = (box) => ask("boxes/describe", { body: { box } });

/** Puts a box on the shelf unless it is there already, and gives what to tell the player. @param {SoundBox} box */
export function shelve({ content, edition }) {
  const twin = boxWith(content);
  if (twin) return `${twin.cover.title} is on your shelf already.`;
  keepBox(content, edition);
  return `${edition.title} is on your shelf.`;
}

/** @param {Content} box */
export async function downloadBox(box) {
  /** @type {Api["WrittenFile"]} */
  const { name, text } = await ask("boxes/write", { body: { box } });
  offerFile(new Blob([text], { type: "application/toml" }), name);
}

/** @param {string} title @param {string} words @param {string[]} findings @param {Child} [action] */
function listFindings(title, words, findings, action) {
  const items = findings.map((finding) => h("li", {}, finding));
  openSheet(title, [h("p", {}, words), action, h("ul", { class: "bullets" }, items)], { kind: "of-box" });
}

/** It opens the editor at its last step, which lists the problems, each a tap from its field. @param {Content} draft */
function mendButton(draft) {
  const id = newBoxId();
  const mend = () => {
    keepDraft({ id, from: null, work: { ...workOn(draft), place: { step: FINISH } } });
    go(boxAddress(id));
  };
  return button("Put it right here", mend, { class: "primary" });
}

/** @param {File} file @param {string[]} problems @param {Content | null} draft */
export function listProblems(file, problems, draft) {
  const mend = draft && isEditable(draft) && mendButton(draft);
  const advice = mend ? "" : " Correct the file, and open it again.";
  const words = `${file.name} has ${counted(problems.length, "problem")}.${advice}`;
  listFindings("That box cannot be played", words, problems, mend);
}

/** For a box that is now on the shelf. @param {Content} content @param {string[]} warnings */
export function listWarnings(content, warnings) {
  const box = boxWith(content);
  const change = box && h("a", { class: "button primary", href: boxAddress(box.id) }, "Change this box");
  listFindings("Check this box", "It can be played, but its file may not say what was meant.", warnings, change);
}

/** @param {File} file @returns {Promise<Api["ReadFile"]>} */
export const readBox = (file) =>
  ask(`boxes/read?name=${encodeURIComponent(file.name)}`, { body: file.slice(0, ENOUGH_TO_JUDGE) });
