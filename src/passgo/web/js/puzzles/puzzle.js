// One puzzle on the table: its question, and its answers as buttons and as spaces to tap.

import { sign } from "../art/art.js";
import { button, h, refill } from "../lib/dom.js";
import { shelfAddress } from "../lib/routes.js";
import { isEcho } from "../lib/taps.js";
import { toast } from "../lib/toast.js";
import { ask } from "../lib/transport.js";
import { money } from "../lib/words.js";
import { exit, StillTable } from "../replay/still-table.js";
import { openMarked } from "./marked.js";
import { noteAnswer } from "./saved.js";
import { bodyOf } from "./supply.js";

/** With any more answers, those that are about a space are picked on the board. */
const FEW_ANSWERS = 3;

export class Puzzle {
  /** The space that has been picked. @type {number | undefined} */
  space;
  marking = false;
  /** @type {import("./marked.js").Outcome | null} */
  outcome = null;
  /** By the answer. @type {Map<string, Api["Marked"]>} */
  marks = new Map();

  /**
   * @param {import("./saved.js").SavedPuzzle} puzzle @param {Api["Question"]} question
   * @param {(answered: boolean) => void} leave goes on to the next
   */
  constructor(puzzle, question, leave) {
    const seats = question.view.players.map(({ name }, seat) => ({ name, piece: puzzle.pieces[seat], bot: null }));
    this.puzzle = puzzle;
    this.question = question;
    this.next = () => leave(this.outcome !== null);
    this.table = new StillTable(question.edition, seats, [puzzle.seat], question);
    this.table.set(question, puzzle.seat);
    this.onBoard = question.answers.length > FEW_ANSWERS ? question.answers.filter(({ space }) => space !== null) : [];
  }

  open() {
    const { table } = this;
    table.open("Puzzle", "puzzle");
    this.draw();
    table.dock.tabIndex = -1;
    table.dock.focus({ preventScroll: true });
  }

  draw() {
    const { table, puzzle, question, outcome } = this;
    const source = puzzle.mistake ? `Try again: turn ${puzzle.mistake.turn} of your game` : "From a game between bots";
    const warnings = question.warnings.map((warning) => h("small", {}, " ", warning));
    refill(
      table.dock,
      h("p", { class: "source" }, source),
      h("div", { class: "ask", tabindex: 0 }, table.faceOf(puzzle.seat), h("p", {}, question.question, warnings)),
      h("div", { class: "controls" }, this.controls()),
    );
    const skip = !outcome && button([sign("play"), "Skip"], this.next, { class: "bare" });
    refill(table.foot, exit("home", "All games", shelfAddress()), skip);
    table.draw({ picks: outcome || this.marking ? undefined : this.picks(), deed: this.space });
  }

  controls() {
    if (this.marking) return h("p", { class: "awaiting", role: "status" }, "Playing each choice out…");
    if (this.outcome) {
      const next = button("Next puzzle", this.next, { class: "primary" });
      return h("div", { class: "row" }, [button("See why", () => this.explain()), next]);
    }
    const picked = this.onBoard.filter(({ space }) => space === this.space);
    const others = this.question.answers.filter((answer) => !this.onBoard.includes(answer));
    const awaiting = this.onBoard.length > 0 && !picked.length && h("p", { class: "awaiting" }, "Tap a lit space");
    const buttons = [...picked, ...others].map((answer) => this.answerButton(answer));
    return h("div", { class: "answers" }, awaiting, buttons);
  }

  /** None stands out, as the obvious one does in a game. @param {Api["Answer"]} answer */
  answerButton({ action, label, consequence }) {
    const face = h("span", { class: "says" }, h("span", {}, label), consequence && h("small", {}, " ", consequence));
    return button(face, (event) => isEcho(event) || this.answer(action), { "data-action": action });
  }

  picks() {
    /** @type {Map<number, Pickable>} */
    const picks = new Map();
    for (const { space, label, cost } of this.onBoard.toReversed()) {
      if (space === null) continue;
      const badge = cost ? (cost < 0 ? "+" : "") + money(this.table.edition, Math.abs(cost)) : "";
      picks.set(space, { badge, label, chosen: space === this.space, tap: () => this.pick(space) });
    }
    return picks;
  }

  /** @param {number} space */
  pick(space) {
    this.space = space;
    this.draw();
    this.table.dock.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {string} answer */
  async mark(answer) {
    /** @type {Api["Marked"]} */
    const marked =
      this.marks.get(answer) ?? (await ask("puzzles/answer", { body: { ...bodyOf(this.puzzle), answer } }));
    this.marks.set(answer, marked);
    return marked;
  }

  /** @param {string} given */
  async answer(given) {
    const { puzzle, table } = this;
    this.marking = true;
    this.draw();
    const marked = await this.mark(given).catch(toast);
    this.marking = false;
    if (marked) {
      const well = marked.grade !== "worse";
      const isKept = noteAnswer(puzzle, well);
      this.outcome = { marked: { ...marked }, given, played: puzzle.mistake?.played, comesBack: isKept && !well };
    }
    if (!table.dock.isConnected) return;
    this.draw();
    this.explain();
  }

  explain() {
    if (this.outcome) openMarked(this.outcome, this.puzzle.seat, (answer) => this.mark(answer), this.next);
  }
}
