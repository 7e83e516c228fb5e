// Saying what a card does: a list of sentences to pick from, and one sentence with its blanks to fill.
// Both take plain values and callbacks, and know nothing of the screen that they are on.
//
//   effectPicker(groups, (kind) => { effect = usualEffect(kind); });
//   effectFields(kind, effect, edition, (changed) => { effect = changed; });

import { button, h, refill, select } from "../lib/dom.js";
import { money } from "../lib/words.js";
import { checked, figureInput } from "./fields.js";

/**
 * @typedef {Api["EffectGroup"]} EffectGroup
 * @typedef {EffectGroup["kinds"][0]} EffectKind An effect, or a card to keep.
 * @typedef {EffectKind["blanks"][0]} Blank
 * @typedef {Blank["options"][0] & { unlisted?: boolean }} Option One that is `unlisted` shows only while it is chosen.
 * @typedef {Pick<Edition, "symbol" | "money"> & { places?: Option[] }} Setting
 *   An edition will do. `places` stand in for the spaces that the catalogue has.
 */

/** @param {EffectGroup[]} groups @param {string} id @param {boolean} keep */
export const kindOf = (groups, id, keep) =>
  groups.flatMap(({ kinds }) => kinds).find((kind) => kind.id === id && kind.keep === keep);

/** An effect as an edition file has it, with each blank filled in. @param {EffectKind} kind @returns {Entry} */
export const usualEffect = ({ id, blanks }) => ({
  do: id,
  ...Object.fromEntries(blanks.map((blank) => [blank.key, blank.default])),
});

/** @param {EffectKind} kind @param {(blank: Blank) => Child} fill @returns {Child[]} */
function filled({ sentence, blanks }, fill) {
  return sentence.split(/(\{\w+\})/).map((part) => {
    const blank = blanks.find(({ key }) => part === `{${key}}`);
    return blank ? fill(blank) : part;
  });
}

/** @param {Blank} blank @param {Setting} setting @returns {Option[]} */
const optionsOf = ({ type, options }, { places }) => (type === "space" && places) || options;

/** @param {Blank} blank @param {Entry} effect @returns {Figure[]} */
const valuesOf = ({ key, type, default: usual }, effect) => [effect[key] ?? (type === "choice" ? usual : "")].flat();

/** @param {Blank} blank @param {Figure[]} values @param {Setting} setting */
function inWords(blank, values, setting) {
  const words = values.map((value) => {
    if (blank.type === "amount" && typeof value === "number") return money(setting, value);
    const option = optionsOf(blank, setting).find((each) => each.value === value);
    return option?.label ?? (blank.type === "space" ? "…" : String(value));
  });
  return (
    (blank.type === "space"
      ? new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words)
      : words.join(" / ")) || "…"
  );
}

/** An effect's sentence, as text. @param {EffectKind} kind @param {Entry} effect @param {Setting} setting */
export const effectInWords = (kind, effect, setting) =>
  filled(kind, (blank) => inWords(blank, valuesOf(blank, effect), setting)).join("");

/** A blank that is yet to be filled. A short list of options is spelt out, so that each can be found.
 * @param {Blank} blank */
function emptyBlank({ type, options }) {
  const isShort = type === "choice" && options.length <= 3;
  return h("span", { class: "blank" }, isShort ? options.map(({ label }) => label).join(" / ") : "…");
}

/** Every sentence, by group, with buttons that narrow the list to one group.
 * @param {EffectGroup[]} groups @param {(kind: EffectKind) => void} onpick */
export function effectPicker(groups, onpick) {
  const element = h("div", { class: "effect-picker" });
  const offered = groups.filter(({ kinds }) => kinds.length);
  /** @param {EffectGroup} group */
  const section = ({ title, kinds }) => {
    const sentences = kinds.map((kind) => button(filled(kind, emptyBlank), () => onpick(kind), { "data-do": kind.id }));
    return h("section", {}, h("h3", {}, title), sentences);
  };
  /** @param {EffectGroup} [only] */
  const show = (only) => {
    const filters = offered.map((group) =>
      button(group.title, () => show(group === only ? undefined : group), {
        "aria-pressed": String(group === only),
        "data-key": group.title,
      }),
    );
    refill(element, h("div", { class: "pills" }, filters), (only ? [only] : offered).map(section));
  };
  show();
  return element;
}

/** @type {Record<string, string>} */
const LABELS = { amount: "Amount", hotel: "For a hotel", spaces: "Spaces", to: "Space", needs: "Throw" };

/** @param {string} label @param {Blank} blank @param {Figure[]} values @param {Setting} setting
 * @param {(value: Figure) => void} onchange */
function optionList(label, blank, values, setting, onchange) {
  const isChosen = (/** @type {Option} */ { value }) => values.length === 1 && values[0] === value;
  const options = optionsOf(blank, setting).filter((option) => !option.unlisted || isChosen(option));
  const chosen = options.findIndex(isChosen);
  const items = options.map((option, index) => /** @type {[number, string]} */ ([index, option.label]));
  // What a file gave may be several spaces, or one that has gone.
  if (chosen < 0) items.unshift([chosen, inWords(blank, values, setting)]);
  const list = select(label, items, chosen, (index) => onchange(options[Number(index)].value));
  list.options[0].disabled = chosen < 0;
  return list;
}

/** @param {Blank} blank @param {Figure[]} values @param {Setting} setting @param {(value: Figure | Figure[]) => void} onchange */
function blankControls(blank, values, setting, onchange) {
  const name = LABELS[blank.key] ?? `Choice of ${blank.key}`;
  if (blank.type === "space") return optionList(name, blank, values, setting, onchange);
  return values.map((value, level) => {
    const label = values.length > 1 ? `${name}, mover ${level + 1}` : name;
    const set = (/** @type {Figure} */ figure) => {
      values[level] = figure;
      onchange(values.length > 1 ? [...values] : figure);
    };
    const control =
      blank.type === "choice" ? optionList(label, blank, [value], setting, set) : figureInput(label, value, set);
    return [level > 0 && " / ", control];
  });
}

/**
 * An effect's sentence, with a field in each blank. A figure that is not plain digits is given as it was typed.
 * @param {EffectKind} kind @param {Entry} effect @param {Setting} setting @param {(effect: Entry) => void} onchange
 * @param {FieldPath} [path] of the effect, for `showFindings`
 */
export function effectFields(kind, effect, setting, onchange, path = []) {
  const element = h("div");
  const levelled = kind.blanks.filter(({ levels }) => levels > 1);
  const [amounts, throws] = ["amount", "choice"].map((wanted) => levelled.filter(({ type }) => type === wanted));
  let current = effect;
  /** @param {Entry} changes */
  const change = (changes) => {
    current = { ...current, ...changes };
    onchange(current);
  };
  /** Amounts and throws have a switch each, since a card may vary in one and not the other.
   * @param {string} label @param {string} key @param {Blank[]} blanks */
  function moverSwitch(label, key, blanks) {
    const isOn = blanks.some((blank) => valuesOf(blank, current).length > 1);
    const toggle = () => {
      const values = blanks.map((blank) => {
        const [first] = valuesOf(blank, current);
        return [blank.key, isOn ? first : Array(blank.levels).fill(first)];
      });
      change(Object.fromEntries(values));
      draw();
    };
    const box = h("input", { type: "checkbox", checked: isOn, onchange: toggle, "data-key": key });
    return blanks.length > 0 && h("label", { class: "switch quiet" }, label, box);
  }
  function draw() {
    const sentence = filled(kind, (blank) =>
      blankControls(blank, valuesOf(blank, current), setting, (value) => change({ [blank.key]: value })),
    );
    const switches = [
      moverSwitch("An amount for each mover", "by mover", amounts),
      moverSwitch("A throw for each mover", "throw by mover", throws),
    ];
    refill(element, checked(path, "", h("p", { class: "sentence" }, sentence)), switches);
  }
  draw();
  return element;
}
