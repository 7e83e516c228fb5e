// The room before play: the invitation, who has arrived, and taking a seat.

import { headline, LOOKS, medallion, piecesOf } from "../art/looks.js";
import { sourcesNote } from "../boxes/sources.js";
import { pieceTray } from "../home/setup.js";
import { button, h, page, redraw, refill, select } from "../lib/dom.js";
import { confirmFirst } from "../lib/sheet.js";
import { recall, remember } from "../lib/store.js";
import { toast } from "../lib/toast.js";
import { ask, send } from "../lib/transport.js";
import { capital, counted } from "../lib/words.js";
import { tableRules } from "../sheets/rules.js";
import { Chat } from "./chat.js";
import { contribute } from "./fairness.js";
import { movedInWords, reclaimButtons } from "./seats.js";
import { shareable } from "./share.js";
import { timingInWords } from "./timing.js";
import { ownToken } from "./token.js";

/** @param {Seat} seat */
function standing({ open, expected, bot, yours, present }) {
  if (open) return "Waiting for a friend";
  if (bot) return `${capital(bot)} bot`;
  if (expected) return "Asked to the rematch";
  return yours ? "You" : present ? "Here" : "Away";
}

export class Room {
  /** @type {Shelf["bots"]} */
  bots = [];
  piece = "";
  joining = false;
  status = h("p", { role: "status" });
  seats = h("ol", { class: "seat-list" });
  tray = h("div");
  moved = h("div", { class: "stack" });
  name = h("input", { maxlength: 40, required: true, autocomplete: "nickname", value: recall("name", "") });
  form = h("form", { class: "panel" });

  /**
   * @param {Edition} edition @param {import("../table/session.js").Session} session
   * @param {AbortSignal} signal once it is aborted, the room no longer follows the session
   */
  constructor(edition, session, signal) {
    this.signal = signal;
    this.edition = edition;
    this.session = session;
    this.chat = new Chat(session);
    const sit = h("button", { class: "button primary" }, "Take a seat");
    const name = h("label", { class: "field" }, "Your name", this.name);
    const note = h("p", { class: "quiet" }, "Or just stay here, to watch the game.");
    this.form.append(h("h2", {}, "You are invited"), name, this.tray, sit, note);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.join();
    });
    this.invitation = h("section", { class: "panel" }, h("h2", {}, "Send the link, or show the code"));
  }

  /** @returns {Promise<void>} */
  waitForPlay() {
    const { session, edition } = this;
    const timing = session.latest.over_days && h("p", {}, `${timingInWords(session.latest)}. Nobody need wait here.`);
    const whose = !edition.built_in && sourcesNote(edition, session);
    const header = h("header", {}, h("h1", { class: "wordmark" }, headline(edition)), whose, this.status, timing);
    const seats = h(
      "section",
      { class: "panel" },
      h("h2", {}, "At the table"),
      this.seats,
      this.moved,
      this.chat.element,
    );
    const rules = h("section", { class: "panel" }, h("h2", {}, "House rules"), tableRules(edition, session.latest));
    const panels = h("div", { class: "room-panels" }, this.form, this.invitation, seats, rules);
    page().replaceChildren(h("div", { class: "room" }, header, panels));
    document.title = `The room · ${edition.title} · passgo`;
    this.draw();
    this.fetchTrimmings().catch(toast);
    if (session.latest.host || session.latest.seats.some(({ yours, expected }) => yours && expected)) {
      // Play may have begun in the meantime, and then there is nothing to add to.
      session.ask("/ready", { entropy: contribute(session) }).catch(() => {});
    }
    return new Promise((start) => {
      session.onstate = ({ started }) => this.signal.aborted || (started ? start() : this.draw());
    });
  }

  async fetchTrimmings() {
    /** @type {[Link, Shelf]} */
    const [link, shelf] = await Promise.all([this.session.ask("/invitation"), ask("editions")]);
    refill(this.invitation, this.invitation.firstChild, shareable(link, "Link to this game"));
    this.bots = shelf.bots;
    this.draw();
  }

  async join() {
    if (this.joining) return;
    this.joining = true;
    const { session } = this;
    const name = this.name.value.trim();
    // Listening with the token first, the page learns of the seat even if the answer is lost.
    const token = ownToken(session.id);
    session.sitDown(token);
    try {
      await session.ask("/join", { name, piece: this.piece, entropy: contribute(session), token });
      remember("name", name);
    } catch (error) {
      this.joining = false;
      toast(error);
    }
  }

  draw() {
    const { game } = this.edition;
    const { seats, host } = this.session.latest;
    const seated = seats.some(({ yours }) => yours);
    const missing = seats.filter(({ open, expected }) => open || expected).length;
    const free = LOOKS[game].pieces.filter((piece) => !seats.some((seat) => seat.piece === piece));
    if (!free.includes(this.piece)) this.piece = free[0];
    if (seated) this.joining = false;
    this.status.textContent = `Play starts when ${counted(missing, "more seat")} ${missing > 1 ? "are" : "is"} taken.`;
    this.form.hidden = seated || !seats.some(({ open }) => open);
    this.invitation.hidden = !seated && !host;
    this.chat.draw();
    const { latest } = this.session;
    this.moved.hidden = !latest.moved.length;
    redraw(this.moved, latest.moved, () => [h("p", {}, movedInWords(latest)), reclaimButtons(this.session)]);
    redraw(this.tray, [free, this.piece], () =>
      pieceTray(game, free, this.piece, (piece) => Object.assign(this, { piece }).draw()),
    );
    redraw(this.seats, [seats, host, this.bots], () => seats.map((seat, number) => this.seatRow(seat, number)));
  }

  /** @param {Seat} seat @param {number} number */
  seatRow(seat, number) {
    const { game } = this.edition;
    const { seats, host } = this.session.latest;
    const face = seat.open ? h("span", { class: "vacant" }) : medallion(game, piecesOf(game, seats)[number], number);
    const who = h("p", {}, h("b", { class: "clip" }, seat.name ?? "Open seat"), h("small", {}, standing(seat)));
    if (seat.yours)
      return h(
        "li",
        {},
        face,
        who,
        button("Leave", () => this.leave()),
      );
    return h("li", {}, face, who, host && this.hostControl(seat, number));
  }

  leave() {
    const { session } = this;
    const alone = !session.latest.seats.some(({ yours, open, bot }) => !yours && !open && !bot);
    const warning = alone ? "Nobody else is here, so the game will be deleted." : "It will be open for someone else.";
    const leave = () => send(`games/${session.id}/leave`, { token: session.token, body: {} }).catch(toast);
    confirmFirst("Give up your seat?", warning, "Give it up", leave);
  }

  /** @param {Seat} seat @param {number} number */
  hostControl(seat, number) {
    /** @param {string | null} bot */
    const seatBot = (bot) => this.session.ask(`/seats/${number}`, { bot }).catch(toast);
    if (!seat.open && !seat.expected) {
      return button("Open seat", () => seatBot(null), { "aria-label": `Open seat ${number + 1}` });
    }
    /** @type {[string, string][]} */
    const levels = this.bots.map(({ level }) => [level, `${capital(level)} bot`]);
    return select(`Bot for seat ${number + 1}`, [["", "Add a bot"], ...levels], "", (bot) => bot && seatBot(bot));
  }
}
