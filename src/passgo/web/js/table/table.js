// The game in play. It takes states from the session, plays their events, then asks what is to be asked.

import { medallion, piecesOf } from "../art/looks.js";
import { openEnding } from "../ending/ending.js";
import { Clock } from "../friends/clock.js";
import { h, page } from "../lib/dom.js";
import { hurry, skip, speed } from "../lib/motion.js";
import { toast } from "../lib/toast.js";
import { answerForPlayer } from "../prompts/automatic.js";
import { Limits } from "../prompts/limits.js";
import { promptFor } from "../prompts/prompts.js";
import { dropStaleHint } from "../sheets/hint.js";
import { Board } from "./board.js";
import { Dock } from "./dock.js";
import { Log } from "./log.js";
import { play } from "./playback.js";
import { Players } from "./players.js";
import { Scene } from "./scene.js";
import { Stage } from "./stage.js";
import { Tips } from "./tips.js";
import { Tokens } from "./tokens.js";
import { Toolbar } from "./toolbar.js";

// With this much room the dock sits in the middle of the board. table.css has the same query.
const ROOMY = matchMedia("(min-width: 700px) and (min-height: 540px)");

export class Table {
  scene = new Scene();
  /** States that have arrived and are still to be played. @type {State[]} */
  queue = [];
  playing = false;
  /** The version that an action on its way answers. @type {number | null} */
  answering = null;
  /** @type {Task | null} */
  task = null;
  /** The decision that was waiting when the task was opened. */
  taskOpenedAt = "";
  /** A half-made answer to the decision in hand. @type {{ space?: number, limit?: number }} */
  draft = {};
  /** @type {Prompt} */
  prompt = { kind: "watch", title: "" };
  /** The seat on this device that acted last. @type {number | null} */
  lastSeat = null;
  drawnFrom = "";
  /** @type {Promise<unknown>} */
  holding = Promise.resolve();

  /** @param {Edition} edition @param {import("./session.js").Session} session */
  constructor(edition, session) {
    this.edition = edition;
    this.session = session;
    this.state = session.latest;
    this.scene.settle(this.state.view);
    this.limits = new Limits(session.id, this.state.moves);
    this.log = new Log(this);
    this.tips = new Tips(this);
    this.board = new Board(this);
    this.tokens = new Tokens(this);
    this.stage = new Stage(this);
    this.players = new Players(this);
    this.clock = new Clock(this);
    this.dock = new Dock(this);
    this.toolbar = new Toolbar(this);
    this.element = h("div", { class: "table" });
  }

  open() {
    const middle = h("div", { class: "middle" }, this.stage.element);
    this.board.element.append(middle, ...this.tokens.elements);
    const title = h("h1", { class: "unseen" }, this.edition.title);
    this.element.append(title, this.players.element, this.board.element, this.log.element, this.toolbar.element);
    const placeDock = () => (ROOMY.matches ? this.stage.element : this.board.element).after(this.dock.element);
    ROOMY.addEventListener("change", placeDock);
    placeDock();
    this.element.addEventListener("pointerdown", (event) => this.playing && this.skipAhead(event));
    addEventListener("keydown", ({ key }) => key === "Escape" && this.playing && skip());
    page().replaceChildren(this.element);
    this.session.onstate = (state) => this.take(state);
    if (this.state.version > 0) this.catchUp();
    this.take(this.state.version > 0 ? { ...this.state, moves: [] } : this.state).then(() => this.setPace());
    if (this.state.over) openEnding(this);
    else if (this.state.version === 0 && this.log.houseRules) toast(this.log.houseRules);
  }

  /** The bots keep to the host's speed setting. */
  setPace() {
    const { pace } = speed();
    const { host, over, pace: now } = this.session.latest;
    if (host && !over && pace !== now) this.session.change("/table", { pace }).catch(toast);
  }

  /** The tap must not also press a button that appears under the finger. @param {PointerEvent} event */
  skipAhead(event) {
    if (event.target instanceof Element && event.target.closest("button, input, select")) return;
    this.dock.lastPress = { at: event.timeStamp, on: "dock" };
    skip();
  }

  /** After a reload: the log, the dice and the card on show, with nothing played again. */
  catchUp() {
    const events = this.state.moves.flatMap((move) => move.events);
    this.scene.rewindMovers(events);
    for (const event of events) {
      this.scene.follow(event);
      this.log.add(event, true);
    }
    this.scene.settle(this.state.view);
  }

  /** @param {State} state */
  async take(state) {
    this.queue.push(state);
    if (this.playing) return;
    this.playing = true;
    const wasOver = this.state.over;
    for (let next = this.queue.shift(); next; next = this.queue.shift()) await this.playThrough(next);
    this.playing = false;
    hurry(1);
    this.draw(false);
    if (this.state.over && !wasOver) openEnding(this);
    answerForPlayer(this);
  }

  /** @param {State} state */
  async playThrough(state) {
    const events = state.moves.flatMap((move) => move.events);
    // A property changes hands in the middle of a move, and needs a rent to show from then on.
    this.state = { ...this.state, rents: { ...state.rents, ...this.state.rents } };
    if (events.length) this.draw(false);
    this.limits.follow(state.moves);
    for (const event of events) {
      const behind = this.session.latest.version - this.state.version;
      if (behind > 3) hurry(behind > 12 ? 0 : 0.5);
      // An event that cannot be shown must not stop the game.
      await play(this, event).catch(reportError);
    }
    if (state.rematch && !this.state.rematch && this.mySeats.length) toast("A rematch is waiting. Join in!");
    if (state.version !== this.state.version) this.draft = {};
    this.state = state;
    this.scene.settle(state.view);
    if (this.task && (state.over || !this.isMine(this.task.seat))) this.task = null;
  }

  drawScene() {
    this.board.draw();
    this.tokens.draw();
    this.players.draw();
    this.stage.draw();
    this.dock.drawNews();
  }

  /** Unless `changed`, the controls are left alone while the state asks the same, so no press is lost. */
  draw(changed = true) {
    const { version, holds, paused, rematch, seats, actor } = this.state;
    this.clock.tick();
    const waiting = actor !== null && !this.isMine(actor) && [seats, this.clock.mayReplace];
    const held = holds.map(({ seat, why }) => [seat, why]);
    const away = !this.mySeats.length && !this.state.over && seats.some(({ yours }) => yours);
    const asked = away ||
      (this.leftToBots && "out") || [version, held, paused, rematch, this.mySeats, waiting, this.playing];
    const facts = JSON.stringify(this.taskIsShown ? version : asked);
    if (changed || facts !== this.drawnFrom) {
      this.drawnFrom = facts;
      this.prompt = promptFor(this);
      this.tips.noticePrompt(this.prompt);
      this.dock.draw();
    }
    this.drawScene();
    this.toolbar.draw();
    dropStaleHint(this);
    this.log.chat?.draw();
    this.element.dataset.prompt = this.prompt.kind;
    this.element.dataset.version = String(version);
    const myMove = actor !== null && this.isMine(actor);
    document.title = `${myMove ? "● Your move · " : ""}${this.edition.title} · passgo`;
  }

  /** Resolves to whether it was played. @param {number} seat @param {string} action */
  async act(seat, action) {
    // A task answers no question, so it need not wait for what is still being played.
    const seen = this.taskIsShown ? this.session.latest : this.state;
    // The socket may bring the next question before this request is answered, and that one must not be refused.
    if (this.answering === seen.version) return false;
    this.answering = seen.version;
    this.lastSeat = seat;
    try {
      await this.session.act(seat, action, seen);
      return true;
    } catch (error) {
      toast(error);
      return false;
    } finally {
      if (this.answering === seen.version) this.answering = null;
      if (!this.playing) answerForPlayer(this);
    }
  }

  /** Holds are sent one after another, so that a release cannot overtake its hold. @param {number} seat @param {boolean} on */
  hold(seat, on) {
    const send = async () => {
      const { mine, holds, over } = this.session.latest;
      const held = holds.some((hold) => hold.seat === seat);
      if (!over && (on ? !held && mine[seat]?.may_hold : held)) await this.session.change("/hold", { seat, on });
    };
    this.holding = this.holding.then(send).catch(toast);
    return this.holding;
  }

  /** The next roll waits while a task is open. @param {Task} task */
  begin(task) {
    if (this.task && this.task.seat !== task.seat) this.hold(this.task.seat, false);
    this.task = task;
    this.taskOpenedAt = JSON.stringify(this.state.view.decision);
    this.hold(task.seat, true);
    this.draw();
    this.dock.focus();
  }

  finish() {
    const { task } = this;
    const courtesy = this.session.latest.holds.some(({ seat, why }) => seat === task?.seat && why === "courtesy");
    if (task && (task.endsCourtesy || !courtesy)) this.hold(task.seat, false);
    this.task = null;
    this.draw();
  }

  /** @param {Partial<Table["draft"]>} draft */
  pencil(draft) {
    Object.assign(this.draft, draft);
    this.draw();
  }

  /** A task gives way to a question that has come up since it was opened. */
  get taskIsShown() {
    const { decision } = this.state.view;
    if (!this.task || !decision) return false;
    return decision.kind === "roll" || !this.isMine(decision.seat) || JSON.stringify(decision) === this.taskOpenedAt;
  }

  /** The seats that people play on this device. */
  get mySeats() {
    return this.state.seats.flatMap(({ yours, bot, stand_in }, seat) => (yours && !bot && !stand_in ? [seat] : []));
  }

  /** Whether the host's game goes on with all its people bankrupt. */
  get leftToBots() {
    const { host, over, seats, view } = this.state;
    const people = view.players.filter((_, seat) => !seats[seat].bot || seats[seat].stand_in);
    return host && !over && this.mySeats.length > 0 && people.every(({ out }) => out);
  }

  /** The seat that most likely has the device in hand. */
  get seatInHand() {
    const seats = this.mySeats.filter((seat) => !this.state.view.players[seat].out);
    return [this.state.actor, this.lastSeat, ...seats].find((seat) => seat !== null && seats.includes(seat)) ?? null;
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
