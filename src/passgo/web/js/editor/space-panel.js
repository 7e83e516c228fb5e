// One space: its name and picture, and the figures that are printed on it.

import { art } from "../art/art.js";
import { colourOf, spaceArt } from "../art/spaces.js";
import { button, h, redraw } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { deedFields } from "./deed-fields.js";
import { checked, textInput } from "./fields.js";
import { sketchSpaces, usualName } from "./sketch.js";
import { colourFields, kindField, placeButtons } from "./space-details.js";
import { figuresOf, groupOf, setFigure, spaceStep } from "./spaces.js";
import { spacesPassed } from "./walk.js";

/** @param {Editor} editor @param {number} number */
function choosePicture(editor, number) {
  /** @param {string} [picture] */
  const choose = (picture) => {
    closeSheet();
    editor.change("the picture", ({ content }) => Object.assign(content.board[number], { picture }));
  };
  const chosen = editor.content.board[number].picture;
  const pictures = editor.form.pictures.map((name) =>
    button(art(name), () => choose(name), { "aria-label": name, "aria-pressed": String(name === chosen) }),
  );
  const usual = button("Go by the name", () => choose(), { "aria-pressed": String(!chosen) });
  openSheet("Choose a picture", [usual, h("div", { class: "pictures" }, pictures)]);
}

/** @param {Editor} editor @param {number} number */
function nameField(editor, number) {
  const { content, form } = editor;
  const space = content.board[number];
  /** @param {string} text */
  const rename = (text) =>
    editor.type("the name", (work) => {
      work.content.board[number].name = space.colour || text.trim() ? text : undefined;
    });
  const placeholder = space.colour ? "Its name" : usualName(content, space, form);
  const box = textInput("Name", space.name, rename, { placeholder, autocapitalize: "words" });
  return checked(["board", number, "name"], "Name", box);
}

/** @param {Editor} editor @param {number} number */
function figures(editor, number) {
  const { content, form, work } = editor;
  /** @param {FigureField} field @param {Figure | Figure[]} value */
  const typed = (field, value) =>
    editor.type(field.label.toLowerCase(), (work) => setFigure(work, number, field, value));
  const fields = deedFields(form.deed, figuresOf(content, number), typed, ["board", number]);
  const [first] = groupOf(content, content.board[number].colour);
  fields.classList.toggle("filled", first !== number && work.matched.includes(spaceStep(first)));
  return fields;
}

/** The spaces that the walk does not stop at, each a tap away. @param {Editor} editor @param {number} number */
function passed(editor, number) {
  const spaces = sketchSpaces(editor.content, editor.form);
  const { before, after } = spacesPassed(editor.content, number);
  /** @param {string} label @param {number[]} numbers */
  const list = (label, numbers) =>
    numbers.length > 0 && [
      h("span", {}, label),
      numbers.map((at) =>
        button([spaceArt(spaces[at]), spaces[at].name], () => editor.open({ step: spaceStep(at) }), { class: "bare" }),
      ),
    ];
  return h("div", { class: "passed" }, list("After", before), list("Before", after));
}

/** @param {Editor} editor @param {Child} content */
function details(editor, content) {
  const summary = h("summary", { "data-key": "details" }, "Kind, colour, place");
  const element = h("details", { open: editor.unfolded }, summary, h("div", { class: "stack" }, content));
  element.addEventListener("toggle", () => {
    if (element.open && !editor.unfolded) element.scrollIntoView({ block: "center" });
    editor.unfolded = element.open;
  });
  return element;
}

/** @param {Editor} editor @param {number} number @returns {Panel} */
export function spacePanel(editor, number) {
  const sketch = () => sketchSpaces(editor.content, editor.form)[number];
  const { colour } = editor.content.board[number];
  const picture = button(null, () => choosePicture(editor, number), { "aria-label": "Picture", "data-key": "picture" });
  const vars = colour ? { colour: colourOf(sketch()) } : {};
  const top = h("div", { class: "nameplate", vars }, picture, nameField(editor, number));
  const [kind, place] = [kindField(editor, number), placeButtons(editor, number)];
  const rest = colour
    ? [figures(editor, number), details(editor, [kind, colourFields(editor, number), place])]
    : [kind, place];
  return {
    title: [`Space ${number}`, colour && h("small", {}, ` ${colour}`)],
    body: [colour && passed(editor, number), top, rest],
    refresh() {
      const space = sketch();
      redraw(picture, space, () => spaceArt(space));
    },
  };
}
