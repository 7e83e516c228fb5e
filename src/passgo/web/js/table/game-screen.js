// The screen of a game in play. It lays out the parts, and draws them all from one state.

import { LOOKS, medallion, piecesOf } from "../art/looks.js";
import { Board } from "../board/board.js";
import { standingOf } from "../board/standing.js";
import { openEnding } from "../ending/ending.js";
import { Alerts } from "../friends/alerts.js";
import { Clock } from "../friends/clock.js";
import { missedEvents, noteAsSeen, openMissed } from "../friends/missed.js";
import { h, page } from "../lib/dom.js";
import { skip } from "../lib/motion.js";
import { closeSheet } from "../lib/sheet.js";
import { isEcho } from "../lib/taps.js";
import { toast } from "../lib/toast.js";
import { AutomaticAnswers } from "../prompts/automatic.js";
import { promptFacts, promptFor } from "../prompts/prompts.js";
import { handOverStoredLimits } from "../prompts/stored-limits.js";
import { noteGame } from "../record/entries.js";
import { openSpace } from "../sheets/space.js";
import { Actions } from "./actions.js";
import { Dock } from "./dock.js";
import { Focus } from "./focus.js";
import { Log } from "./log.js";
import { Playback } from "./playback.js";
import { Players } from "./players.js";
import { Scene } from "./scene.js";
import { Stage } from "./stage.js";
import { Tasks } from "./tasks.js";
import { Tips } from "./tips.js";
import { Toolbar } from "./toolbar.js";

// With this much room the dock sits in the middle of the board. table.css has the same query.
const ROOMY = matchMedia("(min-width: 700px) and (min-height: 540px)");

/**
 * The parts that the banker of a real board has its own of.
 * @typedef {new (screen: GameScreen) => { element: HTMLElement, draw(): void }} Panel
 * @typedef {new (screen: GameScreen) => { element: HTMLElement, cards: HTMLElement[], draw(): void }} Cards
 * @type {{ Playback: typeof Playback, Actions: typeof Actions, Players: Cards, Toolbar: Panel }}
 */
const PARTS = { Playback, Actions, Players, Toolbar };

export class GameScreen {
  element = h("div", { class: "table" });
  scene = new Scene();
  /** @type {Prompt} */
  prompt = { kind: "watch", title: "" };
  /** What the prompt was made from. */
  promptFacts = "";
  /** A half-made answer to the decision in hand. @type {Draft} */
  draft = {};
  /** The space that was tapped last. @type {number | null} */
  lastSpace = null;

  /**
   * @param {Edition} edition @param {import("./session.js").Session} session
   * @param {AbortSignal} signal ends the screen's listeners, timers and animations
   */
  constructor(edition, session, signal, parts = PARTS) {
    this.edition = edition;
    this.look = LOOKS[edition.game];
    this.session = session;
    this.signal = signal;
    /** The state on show. It lags behind `session.latest` while events are played. */
    this.state = session.latest;
    this.scene.settle(this.state.view);

    this.playback = new parts.Playback(this);
    this.actions = new parts.Actions(this);
    this.tasks = new Tasks(this);
    this.automatic = new AutomaticAnswers(this);

    this.board = new Board(edition, this.state.seats, (space, event) => this.tapSpace(space, event));
    this.log = new Log(this);
    this.tips = new Tips(this);
    this.stage = new Stage(this);
    this.players = new parts.Players(this);
    this.clock = new Clock(this);
    this.alerts = new Alerts(this);
    this.dock = new Dock(this);
    this.toolbar = new parts.Toolbar(this);
    this.focus = new Focus(this);
  }

  /** Takes over the page, and follows the session from then on. */
  open() {
    const { board, stage, signal } = this;
    const title = h("h1", { class: "unseen" }, this.edition.title);
    board.middle.append(stage.element);
    this.element.append(title, this.players.element, board.element, this.log.element, this.toolbar.element);
    ROOMY.addEventListener("change", () => this.placeDock(), { signal });
    this.placeDock();
    addEventListener("keydown", ({ key }) => key === "Escape" && this.escape(), { signal });
    page().replaceChildren(this.element);
    const missed = missedEvents(this);
    handOverStoredLimits(this);
    this.playback.start().then(() => this.actions.setPace());
    if (this.state.over) openEnding(this);
    else if (this.state.version === 0 && this.log.houseRules) toast(this.log.houseRules);
    if (missed.length) openMissed(missed);
  }

  placeDock() {
    (ROOMY.matches ? this.stage.element : this.board.element).after(this.dock.element);
  }

  promptDue() {
    return promptFor(this);
  }

  factsOfPrompt() {
    return promptFacts(this);
  }

  /** Draws everything. Unless `changed`, the controls stay while the state asks the same, so no press is lost. */
  draw(changed = true) {
    if (this.signal.aborted) return;
    this.clock.tick();
    const facts = this.factsOfPrompt();
    if (changed || facts !== this.promptFacts) {
      this.promptFacts = facts;
      this.prompt = this.promptDue();
      this.tips.noticePrompt(this.prompt);
      this.dock.draw();
      this.stage.drawAside();
    }
    this.drawScene();
    this.toolbar.draw();
    this.dock.takeBack.draw();
    this.closeStaleSheet();
    this.focus.settle();
    this.log.chat?.draw();
    const { waiting_for, version } = this.state;
    this.element.dataset.prompt = this.prompt.kind;
    this.element.dataset.version = String(version);
    const myMove = !this.state.banker && waiting_for.some((seat) => this.isMine(seat));
    noteAsSeen(this);
    noteGame(this);
    document.title = `${myMove ? "● Your move · " : ""}${this.edition.title} · passgo`;
  }

  /** Draws the parts that a single event can change. */
  drawScene() {
    const { scene, state, prompt } = this;
    this.board.draw({ position: scene, rents: state.rents, highlights: prompt.picks, inQuestion: scene.deed });
    this.players.draw();
    this.stage.draw();
    this.dock.drawNews();
  }

  /** Picks the space if the prompt asks for one, and otherwise shows its card.
   * @param {Space} space @param {MouseEvent} event */
  tapSpace(space, event) {
    const { picks, miss } = this.prompt;
    const pick = picks?.get(space.number);
    const again = space.number === this.lastSpace;
    this.lastSpace = space.number;
    if (picks && again && isEcho(event)) return;
    if (pick) {
      pick.tap();
      if (this.prompt.confirming) this.focus.moveOn();
    } else if (miss) miss(space.number);
    else this.showSpace(space);
  }

  /** @param {Space} space */
  showSpace(space) {
    openSpace(this, space);
  }

  /** Whether a deal between these seats needs no answers. @param {number[]} _parties */
  agreesAloud(_parties) {
    return false;
  }

  /** Escape backs out of what the prompt has open, or skips what is playing. A sheet handles it by itself. */
  escape() {
    if (document.querySelector("dialog")) return;
    if (this.playback.running) skip();
    this.prompt.cancel?.();
  }

  /** A sheet that answers one decision, such as a hint, names its version in `data-for` and goes when that does. */
  closeStaleSheet() {
    const version = document.querySelector("dialog [data-for]")?.getAttribute("data-for");
    if (version && version !== String(this.state.version)) closeSheet();
  }

  /** Notes part of an answer. @param {Partial<GameScreen["draft"]>} draft */
  pencil(draft) {
    Object.assign(this.draft, draft);
    this.draw();
  }

  /** Whether this device has a part in the game, even if a bot is playing for it. Otherwise it only watches. */
  get isPlayer() {
    return this.state.host || this.state.seats.some(({ yours }) => yours);
  }

  /** The seats that people play on this device. */
  get mySeats() {
    return this.state.seats.flatMap(({ yours, bot, stand_in }, seat) => (yours && !bot && !stand_in ? [seat] : []));
  }

  /** The seat that most likely has the device in hand. */
  get seatInHand() {
    const seats = this.mySeats.filter((seat) => !this.state.view.players[seat].out);
    const likeliest = [this.state.actor, this.actions.lastSeat, ...seats];
    return likeliest.find((seat) => seat !== null && seats.includes(seat)) ?? null;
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
    return this.state.seats[seat].name;
  }

  /** @param {number} seat */
  choicesOf(seat) {
    return this.state.mine[seat]?.choices ?? [];
  }

  /** @param {number} seat @param {number} [level] */
  faceOf(seat, level = this.scene.players[seat].mover) {
    const { game } = this.edition;
    return medallion(game, piecesOf(game, this.state.seats)[seat], seat, level);
  }
}
