// The draft's board: a tick on each space that has been matched, and in the middle the names to choose from.

import { headline } from "../art/looks.js";
import { spaceArt } from "../art/spaces.js";
import { Board } from "../board/board.js";
import { h, redraw } from "../lib/dom.js";
import { isEcho } from "../lib/taps.js";
import { sketchSpaces } from "./sketch.js";
import { figuresOf, spaceOfStep, spaceStep, spacesOf, takeName } from "./spaces.js";

export class BoardView {
  element = h("div", { class: "drawing-board" });
  /** What is inside the ring. It passes from each drawing of the board to the next. */
  middle = h("div", { class: "centre" });
  /** @type {Board | null} */
  board = null;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** @param {import("./findings.js").Located[]} findings */
  draw(findings) {
    const { content, currency, form, work } = this.editor;
    const spaces = sketchSpaces(content, form);
    const edition = { ...form.edition, ...currency, spaces };
    redraw(this.element, [spaces, currency], () => {
      this.board = new Board(edition, [], ({ number }) => this.editor.open({ step: spaceStep(number) }));
      this.board.middle.append(this.middle);
      return this.board.element;
    });
    const current = spaceOfStep(work.place.step);
    this.board?.draw({ position: { turn: 0, players: [] }, rents: {}, inQuestion: current });
    if (current !== null) this.board?.stopAt(current);
    for (const space of spaces) this.mark(space, findings);
    const names = current !== null && content.board[current].colour ? this.namesFor(current) : [];
    const facts = [names, current, spaces[current ?? 0].name, content.title];
    redraw(this.middle, facts, () => (current !== null && names.length ? this.names(names, current) : this.cover()));
  }

  /** @param {Space} space @param {import("./findings.js").Located[]} findings */
  mark({ number, name, colour, price }, findings) {
    const { content, work } = this.editor;
    const tile = /** @type {Board} */ (this.board).tiles[number];
    const matched = work.matched.includes(spaceStep(number));
    const wrong = findings.some(({ step, warning }) => step === spaceStep(number) && !warning);
    tile.dataset.state = wrong ? "wrong" : matched ? "matched" : "";
    tile.dataset.key = spaceStep(number);
    const state = wrong ? "It has a problem." : matched && "Matched.";
    tile.setAttribute("aria-label", [`${name}${colour ? `, ${colour}` : ""}.`, state].filter(Boolean).join(" "));
    const figure = tile.querySelector(".figure");
    if (figure && price === undefined) figure.textContent = String(figuresOf(content, number).price || "?");
  }

  /** The names that we know or the board has, less those that the walk has already placed. @param {number} number */
  namesFor(number) {
    const { content, form, work } = this.editor;
    const spaces = spacesOf(content);
    const placed = spaces.filter((_, at) => at < number && work.matched.includes(spaceStep(at)));
    const known = [...form.edition.spaces, ...spaces].flatMap(
      ({ name, colour }) => (colour && name?.trim() && name) || [],
    );
    const left = [...new Set(known)].filter((name) => !placed.some((space) => space.name === name));
    return left.sort(new Intl.Collator().compare);
  }

  /** @param {string[]} names @param {number} number */
  names(names, number) {
    const current = this.editor.content.board[number].name;
    /** @param {string} name @param {MouseEvent} click */
    const choose = (name, click) => {
      if (isEcho(click)) return;
      if (name !== current) this.editor.change(`the name ${name}`, ({ content }) => takeName(content, number, name));
      this.editor.focusAfterNaming();
    };
    const slips = names.map((name) =>
      h(
        "button",
        {
          type: "button",
          class: "slip",
          "aria-pressed": String(name === current),
          onclick: (/** @type {MouseEvent} */ click) => choose(name, click),
        },
        spaceArt({ number, name, kind: "property", about: "" }),
        h("span", {}, name),
      ),
    );
    return [
      h("p", { id: "known-names" }, "Which name is on this space?"),
      h("div", { class: "names", role: "group", "aria-labelledby": "known-names" }, slips),
    ];
  }

  cover() {
    const title = headline({ title: String(this.editor.content.title ?? "") });
    return [h("span", { class: "wordmark" }, title), h("p", {}, "Tap any space to change it.")];
  }
}
