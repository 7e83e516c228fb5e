// A table at one moment, drawn with the game's own board, stage and players' cards. Nothing is played on it.

import { sign } from "../art/art.js";
import { LOOKS, medallion, piecesOf } from "../art/looks.js";
import { Board } from "../board/board.js";
import { standingOf } from "../board/standing.js";
import { h, page } from "../lib/dom.js";
import { openSpace } from "../sheets/space.js";
import { Players } from "../table/players.js";
import { Scene } from "../table/scene.js";
import { Stage } from "../table/stage.js";

/** @typedef {Pick<Seat, "name" | "piece" | "bot">} Sitter */

/** A way out of the screen, for its foot. @param {string} picture @param {string} label @param {string} href */
export const exit = (picture, label, href) => h("a", { class: "button bare", href }, sign(picture), label);

/** It stands in for a `GameScreen` to the parts that only draw, with the fields that they read. */
export class StillTable {
  scene = new Scene();
  playback = { running: false };
  tips = { element: null };
  /** @type {Pick<Prompt, "picks" | "deed" | "exhibit">} */
  prompt = {};
  /** Under the board, for the caller to fill. */
  dock = h("section", { class: "dock", "aria-label": "What to do" });
  foot = h("nav", { class: "foot-row", "aria-label": "Ways on" });

  /** @param {Edition} edition @param {Sitter[]} seats @param {number[]} mySeats @param {Api["ReplayStep" | "Question"]} still */
  constructor(edition, seats, mySeats, still) {
    this.edition = edition;
    this.look = LOOKS[edition.game];
    this.seats = seats;
    this.mySeats = mySeats;
    this.state = this.stateOf(still, null);
    this.scene.settle(still.view);
    this.asScreen = /** @type {GameScreen} */ (/** @type {unknown} */ (this));
    this.board = new Board(edition, seats, (space) => this.tapSpace(space));
    this.players = new Players(this.asScreen);
    this.stage = new Stage(this.asScreen);
  }

  /** Takes over the page. @param {string} title @param {string} kind */
  open(title, kind) {
    const { board, players, stage, dock, foot } = this;
    document.body.dataset.look = this.edition.game;
    document.title = `${title} · passgo`;
    board.middle.append(stage.element);
    const parts = [h("h1", { class: "unseen" }, title), players.element, board.element, dock, foot];
    page().replaceChildren(h("div", { class: `table still ${kind}` }, parts));
  }

  /** @param {Api["ReplayStep" | "Question"]} still @param {number | null} actor */
  stateOf({ view, rents, rent_notes, bank }, actor) {
    return { view, rents, rent_notes, bank, actor, seats: this.seats, banker: null };
  }

  /** Sets the table. It shows at the next `draw`. @param {Api["ReplayStep" | "Question"]} still @param {number | null} actor */
  set(still, actor) {
    this.state = this.stateOf(still, actor);
    this.scene.settle(still.view);
  }

  /** @param {StillTable["prompt"]} [prompt] @param {number[] | null} [dice] */
  draw(prompt = {}, dice = null) {
    const { scene, state, stage } = this;
    this.prompt = prompt;
    scene.dice = dice ?? scene.dice;
    stage.dice.element.classList.toggle("unthrown", !dice);
    this.board.draw({ position: scene, rents: state.rents, highlights: prompt.picks, inQuestion: scene.deed });
    this.players.draw();
    stage.draw();
  }

  /** @param {Space} space */
  tapSpace(space) {
    const pick = this.prompt.picks?.get(space.number);
    if (pick) pick.tap();
    else openSpace(this.asScreen, space);
  }

  /** @param {Space} space */
  standingOf(space) {
    return standingOf({ position: this.scene, rents: this.state.rents }, space);
  }

  /** @param {number} seat */
  isMine(seat) {
    return this.mySeats.includes(seat);
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.seats[seat].name;
  }

  /** @param {number} seat @param {number} [level] */
  faceOf(seat, level = this.scene.players[seat].mover) {
    const { game } = this.edition;
    return medallion(game, piecesOf(game, this.seats)[seat], seat, level);
  }
}
