// The control for each kind of fact. Typing changes only the draft; a pick also has the sheet drawn again.

import { sign } from "../art/art.js";
import { checked, figureInput, stepper } from "../editor/fields.js";
import { button, h, select } from "../lib/dom.js";
import { isEcho } from "../lib/taps.js";

/**
 * @typedef {import("./asking.js").Asking} Asking
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./draft.js").Fact} Fact
 * @typedef {object} Field
 * @property {Asking} asking
 * @property {Fact} fact
 * @property {string} label
 * @property {string} value
 * @property {(value: Figure) => void} type
 * @property {(value: string) => void} pick
 */

/** Where bail is in thousands, so is nearly every sum. */
const THOUSAND = 1000;
/** More than this many letters in all do not fit a row of buttons on a phone. */
const LETTERS_IN_A_ROW = 32;

/** @param {string} text */
const figureOf = (text) => (/^\d{1,15}$/.test(text) ? Number(text) : text);

/** A box for money. A number pad has no "k", so there is a button for it where it would be wanted.
 * @param {Edition} edition @param {string} label @param {string} value @param {(value: Figure) => void} type */
export function amountInput(edition, label, value, type) {
  const box = figureInput(label, figureOf(value), type);
  const thousands = () => {
    if (!/^\d{1,4}([.,]\d{1,2})?$/.test(box.value)) return box.focus();
    box.value += "k";
    type(box.value);
  };
  const k = edition.figures.bail >= THOUSAND && button("k", thousands, { "aria-label": `${label}: in thousands` });
  return h("div", { class: "amount" }, box, k);
}

/** @param {string} label @param {{ value: string, label: Child, name?: string }[]} options
 * @param {string} chosen @param {(value: string) => void} pick */
export function pills(label, options, chosen, pick) {
  const buttons = options.map(({ value, label: words, name }) =>
    button(words, () => pick(value), {
      "aria-pressed": String(value === chosen),
      "aria-label": name,
      "data-key": `${label} ${value}`,
    }),
  );
  return h("div", { class: "pills", role: "group", "aria-label": label }, buttons);
}

/** @param {Asking} asking @param {number} seat */
export const seatLabel = (asking, seat) => [asking.faceOf(seat), h("span", { class: "clip" }, asking.seats[seat].name)];

/** @param {Field} field */
function list({ fact, label, value, pick }) {
  const options = fact.options.map((option) => /** @type {[string, string]} */ ([option.value, option.label]));
  return select(label, options, value, pick);
}

/** @param {Field} field */
function keptCards({ fact, label, value, pick }) {
  const held = value === "none" ? [] : value.split(" ");
  const hold = (/** @type {string[]} */ cards) => pick(cards.join(" ") || "none");
  const slips = held.map((card, index) => {
    const name = fact.options.find((option) => option.value === card)?.label ?? card;
    const remove = (/** @type {MouseEvent} */ click) => isEcho(click) || hold(held.toSpliced(index, 1));
    return button([name, sign("close")], remove, { "aria-label": `Remove ${name}` });
  });
  const options = fact.options.map((option) => /** @type {[string, string]} */ ([option.value, option.label]));
  const more = select(label, [["", "Add a card"], ...options], "", (card) => card && hold([...held, card]));
  return h("div", { class: "stack held" }, more, slips);
}

/** @type {Record<Fact["kind"], (field: Field) => HTMLElement>} */
const CONTROLS = {
  amount: ({ asking, label, value, type }) => amountInput(asking.edition, label, value, type),
  count: ({ label, value, type }) => stepper(label, figureOf(value), type),
  switch: ({ fact, label, value, pick }) => pills(label, fact.options, value, pick),
  space: list,
  cards: keptCards,
  choice(field) {
    const { fact, label, value, pick } = field;
    const fits = fact.options.map((option) => option.label).join("").length <= LETTERS_IN_A_ROW;
    return fits ? pills(label, fact.options, value, pick) : list(field);
  },
  seat({ asking, fact, label, value, pick }) {
    const options = fact.options.map((option) =>
      option.value in asking.seats ? { ...option, label: seatLabel(asking, Number(option.value)) } : option,
    );
    return pills(label, options, value, pick);
  },
};

/** One fact's label and control, with the place for its refusal.
 * @param {Asking} asking @param {Draft} draft @param {Fact} fact @param {number | string} about
 * @param {() => void} redraw @param {string} [label] */
export function factRow(asking, draft, fact, about, redraw, label = fact.label) {
  if (fact.kind === "cards" && !fact.options.length) return null;
  const type = (/** @type {Figure} */ value) => draft.set(fact.what, about, value);
  const pick = (/** @type {string} */ value) => {
    type(value);
    redraw();
  };
  const control = CONTROLS[fact.kind]({ asking, fact, label, value: draft.get(fact.what, about) ?? "", type, pick });
  const isWide = fact.kind === "seat" || fact.by_colour;
  const row = h("div", { class: `fact ${isWide ? "wide" : ""}` }, h("span", {}, label), control);
  return checked([fact.what, about], "", [row, fact.hint && h("small", { class: "quiet" }, fact.hint)]);
}
