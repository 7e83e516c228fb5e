// The last step: the box's title and owner, what is still wrong, and putting it on the shelf.

import { sign } from "../art/art.js";
import { downloadBox } from "../boxes/files.js";
import { findBox, keepBox } from "../boxes/store.js";
import { openTrial } from "../boxes/trial.js";
import { playBox } from "../home/start.js";
import { button, h, redraw } from "../lib/dom.js";
import { boxAddress, go, shelfAddress } from "../lib/routes.js";
import { confirmFirst } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { counted } from "../lib/words.js";
import { FINISH } from "./drafts.js";
import { labelled, textInput } from "./fields.js";
import { WHOLES } from "./findings.js";
import { sketchSpaces } from "./sketch.js";
import { spaceOfStep } from "./spaces.js";
import { deckOfStep, unmatched } from "./walk.js";

/** @typedef {{ box: BoxContent, edition: Edition }} Sound */

/** @param {Editor} editor @param {string} step */
function stepName({ content, form }, step) {
  const [number, deck] = [spaceOfStep(step), deckOfStep(step)];
  if (number !== null) return sketchSpaces(content, form)[number].name;
  return deck === null
    ? { money: "Money", chips: "Chips", board: "Board", decks: "Cards" }[step]
    : content.decks[deck].name;
}

/** What is wrong elsewhere, each a tap from its field. @param {Editor} editor */
function findingList(editor) {
  const items = editor.findings
    .filter(({ step }) => step !== FINISH)
    .map(({ step, card, message, warning }) => {
      const open = () => (WHOLES.includes(step) ? editor.openSection(step) : editor.open({ step, card }));
      const words = h("span", {}, h("b", {}, stepName(editor, step), ": "), message);
      return h("li", {}, button(words, open, { class: warning ? "mild" : "" }));
    });
  return items.length > 0 && h("ul", { class: "stack to-mend" }, items);
}

/** @param {Editor} editor */
function leftToMatch(editor) {
  const left = unmatched(editor.work);
  if (!left.length) return h("p", { class: "all-matched" }, "You have been through the whole box.");
  const carryOn = button(`Go to ${stepName(editor, left[0])}`, () => editor.open({ step: left[0] }));
  const words = `${counted(left.length, "step")} still to match. You can play now, and do the rest another day.`;
  return [h("p", {}, words), carryOn];
}

/** A press that needs a sound box. A second press while it is at work does nothing.
 * @param {Editor} editor @param {(sound: Sound) => unknown} use */
function whenSound(editor, use) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    try {
      const { box, edition, findings = [] } = (await editor.checker.now()) ?? {};
      if (box && edition) await use({ box, edition });
      else if (findings.length) toast("Put right what is marked in red first.");
      else if (editor.checker.failure) toast(editor.checker.failure);
    } catch (error) {
      toast(error);
    } finally {
      busy = false;
    }
  };
}

/** @param {Editor} editor @param {Sound} sound */
function shelve({ draft }, { box, edition }) {
  const kept = keepBox(box, edition, draft.id);
  draft.drop();
  // The Back button then returns to this box, and not to a fresh copy of the edition that it began as.
  history.replaceState(null, "", boxAddress(draft.id));
  return kept;
}

/** @param {Editor} editor */
function discardButton({ draft }) {
  const [title, warning] = findBox(draft.id)
    ? ["Discard these changes?", "The box on your shelf stays as it is."]
    : ["Discard this box?", "All that you have entered is lost."];
  const discard = () => {
    draft.drop();
    go(shelfAddress());
  };
  return button([sign("bin"), "Discard"], () => confirmFirst(title, warning, "Discard", discard), { class: "bare" });
}

/** @param {Editor} editor @returns {Panel} */
export function finishPanel(editor) {
  /** @param {string} key @param {string} label @param {string} placeholder */
  const field = (key, label, placeholder) => {
    const typed = (/** @type {string} */ text) =>
      editor.type(`the ${key}`, ({ content }) => Object.assign(content, { [key]: text }));
    return labelled([key], label, textInput(label, editor.content[key], typed, { placeholder }));
  };
  const state = h("div", { class: "stack" });
  const save = whenSound(editor, (sound) => {
    shelve(editor, sound);
    go(shelfAddress());
  });
  const play = whenSound(editor, (sound) => playBox(shelve(editor, sound)));
  const trial = whenSound(editor, ({ box }) => openTrial(box));
  const download = whenSound(editor, ({ box }) => downloadBox(box));
  const playButton = button([sign("play"), "Save and play"], play, { class: "primary" });
  return {
    title: "Your box",
    body: [
      field("title", "Title", ""),
      field("owner", "Whose box it is", "Friends see this name"),
      state,
      h("div", { class: "row" }, button("Try the balance", trial), button([sign("download"), "Download"], download)),
      discardButton(editor),
    ],
    actions: [button("Put on the shelf", save), playButton],
    submit: () => editor.actions.querySelector("button")?.focus(),
    refresh: () => redraw(state, editor.findings, () => [findingList(editor), leftToMatch(editor)]),
  };
}
