// Keeping a game's figures and cards in one of this browser's boxes, for next time.

import { allBoxes, findBox, keepBox } from "../boxes/store.js";
import { findDraft, keepDraft } from "../editor/drafts.js";
import { button, h } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { isEcho } from "../lib/taps.js";
import { toast } from "../lib/toast.js";
import { ask } from "../lib/transport.js";
import { findUnsent, keepUnsent } from "./unsent.js";

/**
 * @typedef {import("./asking.js").Asking} Asking
 * @typedef {import("../boxes/store.js").Box} Box
 * @typedef {{ box: string, kept: string[] }} Link The box that a game's changes last went to, and which those were.
 */

/** The latest keeping. Each waits for the one before, so that two can never make two boxes. @type {Promise<unknown>} */
let underWay = Promise.resolve();

/** @param {Asking} asking @returns {Link | null} */
const linkOf = ({ session }) => findUnsent("kept-in", session.id);

/** @param {Asking} asking */
const boxesFor = ({ edition }) => allBoxes().filter(({ cover }) => cover.game === edition.game);

/** The box that was kept in before, or else the one that the game is played with. @param {Asking} asking */
function usualBox(asking) {
  const namesakes = boxesFor(asking).filter(({ cover }) => cover.name === asking.edition.name);
  return findBox(linkOf(asking)?.box ?? "") ?? (namesakes.length === 1 ? namesakes[0] : null);
}

/** @param {Asking} asking @param {object | null} box @param {string[]} kept @returns {Promise<Api["KeptBox"]>} */
function withChanges({ session }, box, kept) {
  const titles = allBoxes().map(({ cover }) => cover.title);
  return ask("boxes/keep", { body: { game: session.id, box, kept, titles } });
}

/** Unfinished changes in the editor will replace the box, so they need the same. Gives whether they have it.
 * @param {Asking} asking @param {string} id @param {string[]} kept */
async function keepInDraft(asking, id, kept) {
  const draft = findDraft(id);
  if (!draft) return true;
  const answer = await withChanges(asking, { ...draft.work.content, confirmed: draft.work.matched }, kept).catch(
    () => null,
  );
  if (!answer || JSON.stringify(findDraft(id)) !== JSON.stringify(draft)) return false;
  const { confirmed = [], ...content } = /** @type {Entry} */ (answer.content);
  keepDraft({ ...draft, work: { ...draft.work, content: { decks: {}, ...content }, matched: confirmed } });
  return true;
}

/** @param {Asking} asking @param {Box | null} box null makes a new one @param {string} before @returns {Promise<void>} */
async function keepNow(asking, box, before) {
  const link = linkOf(asking);
  const kept = (box && link?.box === box.id && link.kept) || [];
  const answer = await withChanges(asking, box?.content ?? null, kept);
  const latest = box && findBox(box.id);
  const wasEdited = JSON.stringify(latest) !== JSON.stringify(box);
  if (wasEdited) return keepNow(asking, latest, before);
  const { id, cover } = keepBox(answer.content, answer.edition, box?.id);
  keepUnsent("kept-in", asking.session.id, { box: id, kept: answer.kept });
  const done = `${before} ${box ? `Kept in ${cover.title}.` : `Kept in ${cover.title}, a new box on your shelf.`}`;
  const remarks = answer.left_out.map((change) => `Your box has no place for this any more. ${change}`);
  if (!(await keepInDraft(asking, id, kept))) {
    remarks.push("Your unfinished changes to that box lack these. Keep them again once you have finished.");
  }
  const items = remarks.map((remark) => h("li", {}, remark));
  if (!items.length) toast(done.trim());
  else openSheet("Not all was kept", [h("p", {}, done), h("ul", { class: "bullets" }, items)], { kind: "of-box" });
}

/** @param {Asking} asking @param {() => Box | null} box is asked when its turn comes @param {string} [before] is said first */
function keep(asking, box, before = "") {
  underWay = underWay.then(() => keepNow(asking, box(), before)).catch(toast);
  return underWay;
}

/** Lists the game's changes, and asks which box they are for. @param {Asking} asking */
export function keepSheet(asking) {
  const { changes } = asking.form;
  if (!changes.length) return toast("This game has no figures or cards of yours to keep.");
  const usual = usualBox(asking);
  const boxes = boxesFor(asking).sort((a, b) => Number(b.id === usual?.id) - Number(a.id === usual?.id));
  const choices = [...boxes, null].map((box, index) => {
    const press = (/** @type {MouseEvent} */ click) => {
      if (isEcho(click)) return;
      closeSheet();
      keep(asking, () => box && findBox(box.id));
    };
    return button(box ? `Keep in ${box.cover.title}` : "Keep in a new box", press, { class: index ? "" : "primary" });
  });
  const items = changes.map((change) => h("li", {}, change));
  openSheet("Keep for next time", [h("ul", { class: "bullets" }, items), choices], { kind: "of-box" });
}

/** A switch for a sheet that changes the box. Once it has been used in a game, it is on. @param {Asking} asking */
export function keepSwitch(asking) {
  const usual = usualBox(asking);
  const on = h("input", { type: "checkbox", checked: usual !== null && usual.id === linkOf(asking)?.box });
  const label = `Keep this game's changes in ${usual?.cover.title ?? "my box"}, for next time`;
  return {
    element: h("label", { class: "switch" }, label, on),
    /** @param {Api["Outcome"] | null} outcome */
    async after(outcome) {
      if (!outcome || !on.checked) return;
      try {
        await asking.refresh();
      } catch (error) {
        return toast(error);
      }
      if (!asking.form.changes.length) return;
      if (!usualBox(asking) && boxesFor(asking).length) keepSheet(asking);
      else await keep(asking, () => usualBox(asking), outcome.note);
    },
  };
}
