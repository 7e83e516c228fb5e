// Setting up any position, to join a game in the middle: pick a player, and tap their deeds and their place.

import { Board } from "../board/board.js";
import { standingInWords, standingOf } from "../board/standing.js";
import { showFindings } from "../editor/fields.js";
import { button, h, refill, select } from "../lib/dom.js";
import { isEcho } from "../lib/taps.js";
import { Refusal } from "../lib/transport.js";
import { mainButton } from "./asking.js";
import { factRow, pills, seatLabel } from "./controls.js";
import { Draft } from "./draft.js";
import { findUnsent, keepUnsent } from "./unsent.js";

/** @typedef {import("./draft.js").Fact} Fact @typedef {import("./draft.js").Entered} Entered */

const PAUSE_BEFORE_CHECK = 700;

export class SetUp {
  seat = 0;
  /** The fact that a tap on the board sets. */
  tool = "owner";
  /** What it sets, for a fact that has several values. */
  brush = "";
  /** The space that the latest refusal was about. @type {number | null} */
  blamed = null;
  /** The space that was tapped last. */
  tapped = -1;
  /** Whether that tap placed a piece. */
  placed = false;
  timer = 0;
  /** What "Start again" cleared, until anything else is entered. @type {Entered[]} */
  cleared = [];
  players = h("div");
  said = h("p", { class: "said", "aria-live": "polite" });
  toolButtons = h("div", { class: "stack" });
  turn = h("div");
  rest = h("div", { class: "stack" });

  /** @param {import("./asking.js").Asking} asking @param {Entered[]} [more] from a sheet that was refused */
  constructor(asking, more = []) {
    const unsent = findUnsent("positions", asking.session.id);
    this.asking = asking;
    this.draft = new Draft(asking, Array.isArray(unsent?.entered) ? unsent.entered : []);
    this.isStale = this.draft.changes.length > 0 && unsent.version !== asking.form.version;
    for (const { what, about, value } of more) this.draft.set(what, about, value);
    this.board = new Board(asking.edition, asking.seats, (space, event) => this.tap(space.number, event));
    this.board.middle.append(h("div", { class: "centre" }, this.toolButtons, this.said));
  }

  show() {
    const { asking, draft } = this;
    const stale = this.isStale && h("p", { class: "flaw mild" }, "You began this before the game moved on.");
    const body = [stale, this.players, h("div", { class: "set-up-board" }, this.board.element), this.rest];
    const done = h(
      "div",
      { class: "row" },
      this.turn,
      mainButton("Play on", () => this.finish()),
    );
    const sheet = asking.open("Set up the position", body, done, "tall set-up");
    // A reload fires no such event, which is how `resumeSetUp` tells the two apart.
    sheet.addEventListener("close", () => this.store(false));
    asking.onform = () => this.draw();
    draft.onchange = () => {
      this.store(true);
      this.checkSoon();
    };
    this.draw();
    draft.onchange();
  }

  /** @param {boolean} open */
  store(open) {
    const { session, form } = this.asking;
    const { entered } = this.draft;
    keepUnsent("positions", session.id, entered.length ? { version: form.version, entered, open } : null);
  }

  /** Those that a tap on the board can set. */
  get boardFacts() {
    const [owner, ...others] = this.draft.factsAbout("space");
    return [owner, ...this.draft.factsAbout("seat").filter(({ kind }) => kind === "space"), ...others];
  }

  get toolFact() {
    return /** @type {Fact} */ (this.draft.fact(this.tool));
  }

  /** @param {Fact} fact */
  take(fact) {
    this.tool = fact.what;
    this.tapped = -1;
    this.brush = fact.options[1].value;
  }

  /** A second tap on a space takes away what the first one gave it. @param {number} number @param {MouseEvent} event */
  tap(number, event) {
    if (isEcho(event) && number === this.tapped) return;
    const { draft, toolFact: fact } = this;
    if (fact.about === "seat") {
      draft.set(fact.what, this.seat, number);
      this.take(this.boardFacts[0]);
    } else if (number in fact.now) {
      const wanted = fact.kind === "seat" ? String(this.seat) : this.brush;
      draft.set(fact.what, number, draft.get(fact.what, number) === wanted ? fact.options[0].value : wanted);
    }
    Object.assign(this, { tapped: number, placed: fact.about === "seat" });
    this.draw();
  }

  draw() {
    const { asking, draft } = this;
    const redraw = () => this.draw();
    const seats = asking.seats.map((_, seat) => ({ value: String(seat), label: seatLabel(asking, seat) }));
    const choose = (/** @type {string} */ seat) => {
      this.seat = Number(seat);
      this.take(this.toolFact.kind === "space" ? this.toolFact : this.boardFacts[0]);
      this.draw();
    };
    refill(this.players, pills("Player", seats, String(this.seat), choose));
    this.drawBoard();
    this.drawTools();
    const turns = asking.seats.map(
      ({ name }, seat) => /** @type {[string, string]} */ ([`${seat}`, `${name} is next`]),
    );
    refill(
      this.turn,
      select("Whose turn", turns, draft.get("turn") ?? "", (seat) => draft.set("turn", "", seat)),
    );
    const table = draft.factsAbout(null).filter(({ what }) => what !== "turn");
    const own = draft.factsAbout("seat").filter(({ kind }) => kind !== "space");
    refill(
      this.rest,
      own.map((fact) => factRow(asking, draft, fact, this.seat, redraw)),
      table.map((fact) => factRow(asking, draft, fact, "", redraw)),
      this.startAgain(),
    );
  }

  drawBoard() {
    this.board.draw({ position: this.draft.position(this.asking.seats), rents: {}, inQuestion: this.blamed });
  }

  drawTools() {
    const { toolFact: fact, boardFacts } = this;
    const options = boardFacts.map(({ what, kind, label }) => ({
      value: what,
      label: kind === "seat" ? "Deeds" : label,
    }));
    const tools = pills("A tap sets", options, this.tool, (what) => {
      this.take(/** @type {Fact} */ (this.draft.fact(what)));
      this.drawTools();
    });
    const dip = (/** @type {string} */ value) => {
      this.brush = value;
      this.drawTools();
    };
    const brushes = fact.kind === "choice" && pills(fact.label, fact.options.slice(1), this.brush, dip);
    refill(this.said, this.lastTapped() || this.instruction());
    refill(this.toolButtons, tools, brushes);
  }

  /** A space on a phone is too small for its name, so the latest tap is put into words. */
  lastTapped() {
    const { edition, seats } = this.asking;
    const space = edition.spaces[this.tapped];
    if (!space) return "";
    if (this.placed) return `${seats[this.seat].name} stands on ${space.name}.`;
    const standing = standingOf({ position: this.draft.position(seats), rents: {} }, space);
    const shown = { ...standing, faceDown: standing.faceDown && this.tool === "fortune" };
    return `${space.name}. ${standingInWords(edition, seats, space, shown)}`;
  }

  instruction() {
    const { name } = this.asking.seats[this.seat];
    /** @type {Record<string, string>} */
    const byKind = {
      seat: `Tap ${name}'s deeds.`,
      space: `Tap where ${name} stands.`,
      choice: "Pick how many, and tap where.",
    };
    return byKind[this.toolFact.kind] ?? "Tap a space to change it.";
  }

  /** It can be undone, so it need not ask first. */
  startAgain() {
    const { draft } = this;
    const canUndo = this.cleared.length > 0 && !draft.entered.length;
    const swap = (/** @type {MouseEvent} */ click) => {
      if (isEcho(click)) return;
      const before = draft.entered;
      draft.replace(before.length ? [] : this.cleared);
      this.cleared = before;
      this.draw();
    };
    return button(canUndo ? "Put it all back" : "Start again", swap, { class: "bare", "data-key": "again" });
  }

  checkSoon() {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.check(), PAUSE_BEFORE_CHECK);
  }

  /** Says mildly what is still impossible. It is only a help, so it keeps quiet if it gets no answer. */
  async check() {
    const { asking, draft } = this;
    const { entered, changes } = draft;
    if (!this.rest.isConnected) return;
    try {
      const asked = changes.length ? await asking.post("/corrections", { facts: changes, check_only: true }) : null;
      if (entered === draft.entered && !asking.sending) this.tell(asked?.findings ?? [], asked?.note ?? "", true);
    } catch (error) {
      if (error instanceof Refusal && error.status === 409 && !asking.sending) await asking.showFailure(error);
    }
  }

  /** The field that is to blame may be another player's, or a space, so the cause is always in the foot.
   * @param {Finding[]} findings @param {string} note @param {boolean} mild */
  tell(findings, note, mild) {
    const { asking, draft } = this;
    if (!this.rest.isConnected) return;
    const [first] = findings;
    const fact = draft.fact(String(first?.path[0]));
    const about = Number(first?.path[1]);
    const whose = fact?.about === "seat" ? `${asking.seats[about].name}, ${fact.label}: ` : "";
    this.blamed = fact?.about === "space" ? about : null;
    this.drawBoard();
    showFindings(this.rest, mild ? [] : findings);
    asking.trouble.classList.toggle("mild", mild);
    refill(asking.trouble, first ? whose + first.message : note);
  }

  async finish() {
    const { asking, draft } = this;
    clearTimeout(this.timer);
    asking.trouble.classList.remove("mild");
    const onrefusal = (/** @type {Finding[]} */ findings) => this.tell(findings, "", false);
    if (!(await asking.send("/corrections", { facts: draft.changes }, onrefusal))) return;
    draft.entered = [];
    this.store(false);
  }
}
