// A card that we lack: the players say what it does, and it is played.

import { sign } from "../art/art.js";
import { effectFields, effectPicker, usualEffect } from "../editor/effect-picker.js";
import { labelled, textInput } from "../editor/fields.js";
import { button, h } from "../lib/dom.js";
import { isEcho } from "../lib/taps.js";
import { toast } from "../lib/toast.js";
import { mainButton } from "./asking.js";
import { keepSwitch } from "./keep.js";

/**
 * @typedef {import("./asking.js").Asking} Asking
 * @typedef {import("../editor/effect-picker.js").EffectKind} EffectKind
 * @typedef {{ kind: EffectKind, effect: Entry }} Part
 * @typedef {{ parts: Part[], text: string, keeping: ReturnType<typeof keepSwitch> }} Described
 */

/** @param {Asking} asking */
export function cardSheet(asking) {
  if (asking.form.effects.length) pick(asking, { parts: [], text: "", keeping: keepSwitch(asking) });
  else toast("No card is being drawn now.");
}

/** Asks what the card does, or what else. A move stays last, where the rules want it.
 * @param {Asking} asking @param {Described} card */
function pick(asking, card) {
  const { parts } = card;
  const endsInMove = Boolean(parts.at(-1)?.kind.moves);
  const fits = (/** @type {EffectKind} */ { keep, moves }) => !(keep && parts.length) && !(moves && endsInMove);
  const groups = asking.form.effects.map((group) => ({ ...group, kinds: group.kinds.filter(fits) }));
  const picker = effectPicker(groups, (kind) => {
    const part = { kind, effect: usualEffect(kind) };
    parts.splice(endsInMove ? -1 : parts.length, 0, part);
    fillIn(asking, card, parts.indexOf(part));
  });
  const other = button(parts.length ? "Nothing else" : "It does nothing, or none of these", () => fillIn(asking, card));
  asking.open(parts.length ? "What else does it do?" : "What does the card do?", picker, other, "tall");
}

/** @param {Asking} asking @param {Described} card @param {Part} part @param {number} index */
function partRow(asking, card, part, index) {
  const { kind, effect } = part;
  const change = (/** @type {Entry} */ next) => Object.assign(part, { effect: next });
  const remove = (/** @type {MouseEvent} */ click) => {
    if (isEcho(click)) return;
    card.parts.splice(index, 1);
    (card.parts.length ? fillIn : pick)(asking, card);
  };
  const sentence = kind.keep
    ? h("b", {}, kind.sentence)
    : effectFields(kind, effect, asking.edition, change, ["effects", index]);
  const cross = button(sign("close"), remove, { class: "bare", "aria-label": "Remove this effect" });
  return h("div", { class: "effect" }, sentence, cross);
}

/** As an edition file has it. @param {Described} card */
function entryOf({ parts, text }) {
  const kept = parts.find(({ kind }) => kind.keep);
  return kept ? { text, keep: kept.kind.id } : { text, effects: parts.map(({ effect }) => effect) };
}

/** @param {Asking} asking @param {Described} card @param {number} [added] the part whose first blank takes the focus */
function fillIn(asking, card, added = -1) {
  const { parts, keeping } = card;
  const rows = parts.map((part, index) => partRow(asking, card, part, index));
  const more = button([sign("plus"), parts.length ? "It does more" : "Choose what it does"], () => pick(asking, card), {
    class: "bare",
  });
  const write = (/** @type {string} */ text) => Object.assign(card, { text });
  const words = textInput("Words on the card", card.text, write, { placeholder: "If you like" });
  const body = [
    rows.length ? rows : h("p", {}, "Nothing will happen. If the card does something, play it and then correct that."),
    !parts.some(({ kind }) => kind.keep) && more,
    labelled(["text"], "Words on the card", words),
    keeping.element,
  ];
  const send = async () => keeping.after(await asking.send("/card", { card: entryOf(card) }));
  asking.open("Your card", body, mainButton("Play this card", send));
  /** @type {HTMLElement | null | undefined} */ (rows[added]?.querySelector(".sentence input"))?.focus();
}
