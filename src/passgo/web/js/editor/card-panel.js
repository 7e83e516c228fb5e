// One card: what it does, its words, and how many of it the deck has.

import { sign } from "../art/art.js";
import { button, h } from "../lib/dom.js";
import { isEcho } from "../lib/taps.js";
import { effectsIn, pickEffect, settingOf } from "./cards.js";
import { deckHeading, removeCard } from "./deck-panel.js";
import { effectFields, kindOf } from "./effect-picker.js";
import { checked, labelled, stepper, textInput } from "./fields.js";
import { deckStep } from "./walk.js";

/** @param {Editor} editor @param {Child} sentence @param {() => void} remove */
function effectRow(editor, sentence, remove) {
  const press = (/** @type {MouseEvent} */ click) => isEcho(click) || editor.change("the removal of an effect", remove);
  const cross = button(sign("close"), press, { class: "bare", "aria-label": "Remove this effect" });
  return h("div", { class: "effect" }, sentence, cross);
}

/** @param {Editor} editor @param {string} deck @param {string} id */
function effectRows(editor, deck, id) {
  const card = editor.content.decks[deck].cards[id];
  const [groups, setting] = [effectsIn(editor.form, deck), settingOf(editor)];
  const kept = card.keep && h("b", {}, kindOf(groups, card.keep, true)?.sentence ?? String(card.keep));
  const effects = (card.effects ?? []).map((/** @type {Entry} */ effect, /** @type {number} */ index) => {
    const kind = kindOf(groups, effect.do, false);
    const changed = (/** @type {Entry} */ next) => editor.type("the effect", () => card.effects.splice(index, 1, next));
    const path = ["decks", deck, "cards", id, "effects", index];
    const sentence = kind ? effectFields(kind, effect, setting, changed, path) : h("b", {}, String(effect.do));
    return effectRow(editor, sentence, () => card.effects.splice(index, 1));
  });
  return [kept && effectRow(editor, kept, () => delete card.keep), effects];
}

/** @param {Editor} editor @param {string} deck @param {string} id @returns {Panel} */
export function cardPanel(editor, deck, id) {
  const entry = editor.content.decks[deck];
  const card = entry.cards[id];
  const path = ["decks", deck, "cards", id];
  const write = (/** @type {string} */ text) => editor.type("the card's words", () => Object.assign(card, { text }));
  const count = (/** @type {Figure} */ copies) => editor.type("the copies", () => Object.assign(card, { copies }));
  const words = textInput("Words on the card", card.text, write, { placeholder: "If you like" });
  const copies = h("div", { class: "copies" }, "Copies in the deck", stepper("Copies", card.copies ?? 1, count));
  const more = card.effects?.length ? "It does more" : "Choose what it does";
  const done = () => editor.open({ step: deckStep(deck) });
  return {
    ...deckHeading(entry),
    body: [
      effectRows(editor, deck, id),
      !card.keep && button([sign("plus"), more], () => pickEffect(editor, deck, id), { class: "bare" }),
      labelled([...path, "text"], "Words on the card", words),
      checked([...path, "copies"], "Copies", copies),
      button([sign("bin"), "Remove this card"], () => removeCard(editor, deck, id), { class: "bare" }),
    ],
    actions: [button("Done", done), button("Add another card", () => pickEffect(editor, deck), { class: "primary" })],
    submit: () => /** @type {HTMLElement} */ (editor.actions.lastElementChild).focus(),
  };
}
