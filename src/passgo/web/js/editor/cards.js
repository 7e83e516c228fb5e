// A draft's cards: what each does in words, and adding to them.

import { closeSheet, openSheet } from "../lib/sheet.js";
import { effectInWords, effectPicker, kindOf, usualEffect } from "./effect-picker.js";
import { sketchSpaces } from "./sketch.js";

/** @typedef {import("./effect-picker.js").EffectKind} EffectKind */

/** What a card of this deck may do. @param {BoxForm} form @param {string} deck */
export const effectsIn = ({ effects, dealt_decks }, deck) =>
  Object.hasOwn(dealt_decks, deck) ? dealt_decks[deck] : effects;

/** @param {Entry} table @param {string} stem */
export function freeId(table, stem) {
  let number = 1;
  while (Object.hasOwn(table, `${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

/** The draft's own sign for money, and the places where a card may send a player.
 * @param {Editor} editor @returns {import("./effect-picker.js").Setting} */
export function settingOf({ content, currency, form }) {
  const spaces = sketchSpaces(content, form);
  const numbered = spaces.map(({ number, name }) => {
    const isShared = spaces.some((other) => other.name === name && other.number !== number);
    return { value: number, label: isShared ? `${name} (space ${number})` : name };
  });
  const kinds = [...new Set(spaces.map(({ kind }) => kind))].map((kind) => {
    const alike = spaces.filter((space) => space.kind === kind);
    if (alike.length === 1) return { value: kind, label: alike[0].name, unlisted: true };
    return {
      value: kind,
      label: `the next ${form.kinds[kind] ?? (kind === "card" ? "card space" : form.property_word)}`,
    };
  });
  return { ...currency, places: [...numbered, ...kinds] };
}

/** @param {Entry} card @param {Api["EffectGroup"][]} groups @param {import("./effect-picker.js").Setting} setting */
export function cardInWords({ keep, effects = [] }, groups, setting) {
  if (keep) return kindOf(groups, keep, true)?.sentence ?? String(keep);
  const sentences = effects.map((/** @type {Entry} */ effect) => {
    const kind = kindOf(groups, effect.do, false);
    return kind ? effectInWords(kind, effect, setting) : String(effect.do);
  });
  return sentences.join(" ") || "Nothing happens.";
}

/** A move stays last, where the rules want it. @param {Entry} card @param {EffectKind} kind @param {boolean} endsInMove */
function addEffect(card, kind, endsInMove) {
  if (kind.keep) card.keep = kind.id;
  else card.effects = (card.effects ?? []).toSpliced(endsInMove ? -1 : Infinity, 0, usualEffect(kind));
}

/** Asks what a card does, or what else, and then opens it at its first blank. Without an `id` it is a new card.
 * @param {Editor} editor @param {string} deck @param {string} [id] */
export function pickEffect(editor, deck, id) {
  const { cards } = editor.content.decks[deck];
  const all = effectsIn(editor.form, deck);
  const effects = (id && cards[id].effects) || [];
  const endsInMove = Boolean(kindOf(all, effects.at(-1)?.do, false)?.moves);
  const fits = (/** @type {EffectKind} */ { keep, moves }) => !(keep && effects.length) && !(moves && endsInMove);
  /** @param {EffectKind} kind */
  const picked = (kind) => {
    const card = id ?? freeId(cards, "card");
    closeSheet();
    editor.change(id ? "the effect" : "the new card", (work) => {
      cards[card] ??= {};
      addEffect(cards[card], kind, endsInMove);
      work.place = { ...work.place, card };
    });
    scrollTo(0, 0);
    const added = editor.body.querySelectorAll(".effect")[effects.length - Number(endsInMove)];
    const blank = added?.querySelector(".sentence input") ?? editor.heading;
    /** @type {HTMLElement} */ (blank).focus();
  };
  const groups = all.map((group) => ({ ...group, kinds: group.kinds.filter(fits) }));
  openSheet(effects.length ? "What else does it do?" : "What does the card do?", effectPicker(groups, picked), {
    kind: "tall",
  });
}

/** The cards in a deck, copies included. @param {Entry} deck */
export const sizeOf = ({ cards }) =>
  Object.values(cards).reduce((size, { copies = 1 }) => size + (Number.isInteger(copies) ? copies : 0), 0);
