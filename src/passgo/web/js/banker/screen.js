// The screen of a game on a real board: everyone's cash, what has just happened, and what it waits to be told.
// It shares the ordinary table's parts, and shows the board only to pick from or to look at.

import { Board } from "../board/board.js";
import { correctSpace, resumeSetUp } from "../correcting/open.js";
import { button } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { openSpace } from "../sheets/space.js";
import { Actions } from "../table/actions.js";
import { GameScreen } from "../table/game-screen.js";
import { Playback } from "../table/playback.js";
import { Stage } from "../table/stage.js";
import { keepAwake } from "./awake.js";
import { DicePad } from "./dice-pad.js";
import { News } from "./news.js";
import { bankerPrompt } from "./prompts.js";
import { Purses } from "./purses.js";
import { BankerToolbar } from "./toolbar.js";

/** Nothing is animated: the pieces that move are the real ones. */
class InstantPlayback extends Playback {
  /** @override @param {State} state */
  async playThrough(state) {
    await /** @type {BankerScreen} */ (this.screen).followEdition(state);
    await super.playThrough(state);
  }

  /** @override @param {State} state */
  async showMoves(state) {
    this.catchUp(state, false);
  }
}

/** Every roll waits until it is told, so there is none to hold and no pace to keep. */
class BankerActions extends Actions {
  /** A hint may advise a bid, and those are made aloud. @override @type {Actions["play"]} */
  async play(seat, action, meantFor) {
    const isBidding = this.screen.state.banker?.auction && /^(bid|pass)\b/.test(action);
    return !isBidding && super.play(seat, action, meantFor);
  }

  /** @override */
  hold() {
    return this.holding;
  }

  /** @override */
  setPace() {}
}

const PARTS = { Playback: InstantPlayback, Actions: BankerActions, Players: Purses, Toolbar: BankerToolbar };

export class BankerScreen extends GameScreen {
  news = new News(this);
  dicePad = new DicePad(this);
  /** Whether someone has asked to see the board. */
  showsBoard = false;

  /** @param {Edition} edition @param {import("../table/session.js").Session} session @param {AbortSignal} signal */
  constructor(edition, session, signal) {
    super(edition, session, signal, PARTS);
  }

  get banker() {
    return /** @type {Banker} */ (this.state.banker);
  }

  /** @override */
  open() {
    this.element.classList.add("banker");
    super.open();
    keepAwake(this.signal);
    if (this.mySeats.length) resumeSetUp(this);
  }

  /** @override */
  placeDock() {
    this.board.element.after(this.news.element, this.dock.element);
  }

  /** @override */
  promptDue() {
    return bankerPrompt(this);
  }

  /** @override */
  factsOfPrompt() {
    const { version, paused, rematch, cut_short } = this.state;
    return JSON.stringify([version, paused, rematch, cut_short, this.mySeats, this.tasks.isShown]);
  }

  /** @override */
  drawScene() {
    const { picks, exhibit, tall } = this.prompt;
    const onBoard = this.showsBoard || Boolean(picks || exhibit);
    this.element.classList.toggle("on-board", onBoard);
    this.element.classList.toggle("pressed-for-room", onBoard || Boolean(tall));
    if (onBoard) super.drawScene();
    else this.players.draw();
    this.news.draw();
  }

  /** @param {boolean} shown */
  showBoard(shown) {
    this.showsBoard = shown;
    this.draw(false);
  }

  /** @override @param {Space} space */
  showSpace(space) {
    const mayCorrect = this.mayCorrect && space.kind === "property";
    openSpace(this, space, mayCorrect && button("Correct this property", () => correctSpace(this, space.number)));
  }

  get mayCorrect() {
    return this.mySeats.length > 0 && !this.state.over;
  }

  /** People settle a deal by talking, but a bot has to be asked. @override @param {number[]} parties */
  agreesAloud(parties) {
    return parties.every((seat) => !this.state.seats[seat].bot);
  }

  /** Fetches the edition again once a figure or a card of it has changed. @param {State} state */
  async followEdition({ banker }) {
    if (banker?.amended === this.edition.amended) return;
    try {
      this.edition = await this.session.ask("/edition");
    } catch (error) {
      toast(error);
      return;
    }
    const old = this.board.element;
    this.board = new Board(this.edition, this.state.seats, (space, event) => this.tapSpace(space, event));
    this.stage = new Stage(this);
    this.board.middle.append(this.stage.element);
    old.replaceWith(this.board.element);
  }
}
