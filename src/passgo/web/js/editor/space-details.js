// What is seldom changed about a space: its kind, its colour and its place on the board.

import { sign } from "../art/art.js";
import { colourOf } from "../art/spaces.js";
import { button, h, select } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { isEcho } from "../lib/taps.js";
import { toast } from "../lib/toast.js";
import { capital } from "../lib/words.js";
import { checked, followEnter, textInput } from "./fields.js";
import { sketchSpaces } from "./sketch.js";
import {
  addSpace,
  groupOf,
  makeProperty,
  removeSpace,
  renameColour,
  setColour,
  setSort,
  spaceStep,
  swapSpaces,
  unmatch,
} from "./spaces.js";

/** Every board starts with it, so it stays what and where it is. */
const FIRST = 0;

/** @param {Editor} editor @param {number} number */
export function kindField(editor, number) {
  const { content, form } = editor;
  const { colour, deck, kind } = content.board[number];
  const start = form.edition.spaces[FIRST].kind;
  if (number === FIRST && kind === start) return null;
  const decks = Object.keys(content.decks).filter((id) => !Object.hasOwn(form.dealt_decks, id));
  const kinds = Object.entries(form.kinds).filter(([id]) => (id === start) === (number === FIRST));
  /** @type {{ label: string, sort: Entry | null, current: boolean }[]} */
  const choices = [
    { label: capital(form.property_word), sort: null, current: Boolean(colour) },
    ...decks.map((id) => ({ label: content.decks[id].name || id, sort: { deck: id }, current: id === deck })),
    ...kinds.map(([id, label]) => ({ label, sort: { kind: id }, current: id === kind })),
  ];
  /** @param {string} index */
  const choose = (index) =>
    editor.change("the kind of space", (work) => {
      const { sort } = choices[Number(index)];
      if (sort) return setSort(work.content, number, sort);
      makeProperty(work.content, number, form);
      // Its figures are a neighbour's, which the owner has not vouched for here.
      unmatch(work, spaceStep(number));
    });
  const current = choices.findIndex((choice) => choice.current);
  const options = choices.map(({ label }, index) => /** @type {[number, string]} */ ([index, label]));
  const list = select("Kind", options, current, choose);
  list.selectedIndex = current;
  return h("label", { class: "field" }, "Kind", list);
}

/** @param {Editor} editor @param {number} number */
function nameColour(editor, number) {
  const { content, form } = editor;
  const { colour } = content.board[number];
  const box = textInput("The colour's name", "", () => {}, { placeholder: "purple", autofocus: true, maxlength: 60 });
  /** @param {(name: string) => void} use */
  const withName = (use) => () => {
    const name = box.value.trim().toLowerCase();
    if (!name) return toast("Type the colour's name first.");
    if (groupOf(content, name).length) return toast(`The board has ${name} already.`);
    closeSheet();
    editor.change("the colour", () => use(name));
  };
  const rename = withName((name) => renameColour(content, colour, name));
  const add = withName((name) => setColour(editor.work, number, name, form.deed));
  const choices = [button("For this space only", add), button(`For all of ${colour}`, rename, { class: "primary" })];
  followEnter(openSheet("Another colour", [box, h("div", { class: "row" }, choices)]), rename);
}

/** @param {Editor} editor @param {number} number */
export function colourFields(editor, number) {
  const { content, form } = editor;
  const swatches = [...new Set([...form.colours, ...Object.keys(content.colours)])].map((colour) => {
    const isChosen = colour === content.board[number].colour;
    const choose = () => isChosen || editor.change("the colour", (work) => setColour(work, number, colour, form.deed));
    const group = [...groupOf(content, colour), number];
    return button(null, choose, {
      class: "swatch",
      title: colour,
      "aria-label": colour,
      "aria-pressed": String(isChosen),
      "data-key": `colour ${colour}`,
      vars: { colour: colourOf({ number, name: "", kind: "property", about: "", colour, group }) },
    });
  });
  const other = button("Another colour", () => nameColour(editor, number));
  const list = h("div", { class: "swatches", role: "group", "aria-label": "Colour" }, swatches, other);
  return checked(["board", number, "colour"], "Colour", list);
}

/** @param {Editor} editor @param {number} number */
export function placeButtons(editor, number) {
  const spaces = sketchSpaces(editor.content, editor.form);
  /** @param {string} what @param {number} next the space to have open afterwards @param {(work: Work) => void} edit */
  const rearrange = (what, next, edit) =>
    editor.change(what, (work) => {
      edit(work);
      work.place = { step: spaceStep(next) };
    });
  const swap = (/** @type {number} */ other) => rearrange("the move", other, (work) => swapSpaces(work, number, other));
  const add = () => rearrange("the new space", number + 1, (work) => addSpace(work, number + 1, { kind: "idle" }));
  const remove = (/** @type {MouseEvent} */ click) => {
    if (isEcho(click)) return;
    rearrange(`the removal of ${spaces[number].name}`, number - 1, (work) => removeSpace(work, number));
    toast(`${spaces[number].name} is off the board. Undo puts it back.`);
  };
  const addButton = button([sign("plus"), "Add a space"], (click) => isEcho(click) || add(), { "data-key": "add" });
  if (number === FIRST) return addButton;
  const others = spaces.filter((space) => space.number !== FIRST && space.number !== number);
  const options = others.map(
    (space) => /** @type {[number, string]} */ ([space.number, `${space.number}  ${space.name}`]),
  );
  return [
    h(
      "div",
      { class: "row" },
      button("Earlier", () => swap(number - 1), { disabled: number - 1 === FIRST, "data-key": "earlier" }),
      button("Later", () => swap(number + 1), { disabled: number + 1 === spaces.length, "data-key": "later" }),
      select("Swap with", [["", "Swap…"], ...options], "", (other) => swap(Number(other))),
    ),
    h("div", { class: "row" }, addButton, button([sign("bin"), "Remove"], remove)),
  ];
}
