// What has happened, in the narrator's words. A screen reader hears each new line.

import { mark } from "../art/art.js";
import { Chat } from "../friends/chat.js";
import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";

const NEWS = 3;

/** An event's words, beside the mark of whoever it is about. @param {GameEvent} event */
export function logLine(event) {
  const seat = event.seat ?? event.payer ?? event.payee ?? event.taker ?? null;
  const props = { class: event.kind === "paid" && "money" };
  return h("li", props, seat === null ? h("i") : mark(seat), h("span", {}, event.text));
}

export class Log {
  list = h("ol", {});
  // Laid out from the bottom up, so it stays at the latest line unless someone scrolls back.
  scroller = h("div", { class: "lines", tabindex: 0, role: "group", "aria-label": "What has happened" }, this.list);
  panel = h("div", { class: "log-panel" }, this.scroller);
  voice = h("div", { class: "unseen", role: "log" });
  element = h("section", { class: "log", "aria-label": "Log" }, this.panel, this.voice);
  /** @type {string[]} */
  latest = [];
  newTurn = false;

  /** @param {GameScreen} screen */
  constructor(screen) {
    const { aim, in_force } = screen.edition;
    this.screen = screen;
    this.houseRules = in_force.length ? `House rules: ${in_force.map(({ label }) => label).join("; ")}.` : "";
    const hints = screen.state.online && screen.state.hints ? "Hints are on, for everyone." : "";
    const practice = screen.state.practice ? "This is a practice game: it has gone back, with new dice." : "";
    for (const line of [aim, this.houseRules, hints, practice].filter(Boolean)) {
      this.list.append(h("li", { class: "money" }, h("i"), h("span", {}, line)));
      this.headline(line);
    }
    this.chat = screen.state.online ? new Chat(screen.session) : null;
    if (this.chat) this.panel.append(this.chat.element);
    else if (screen.state.seats.some(({ bot }) => bot?.startsWith("custom "))) {
      for (const line of screen.session.chat) this.notice(line, false);
      screen.session.onchat = (line, fresh) => this.notice(line, fresh);
    }
  }

  /** A table with no chat is still told when another plays for a custom bot. @param {Line} line @param {boolean} fresh */
  notice({ seat, text }, fresh) {
    if (seat !== null) return;
    this.list.append(h("li", {}, h("i"), h("em", {}, text)));
    if (fresh) toast(text);
  }

  /** @param {GameEvent} event @param {number} version that of its move @param {boolean} [old] not to be read out */
  add(event, version, old = false) {
    if (event.kind === "took-back") this.strikeOut(event.number);
    if (event.kind === "turn") this.newTurn = true;
    if (!event.text) return;
    const { text } = event;
    const line = logLine(event);
    line.dataset.version = String(version);
    line.classList.toggle("new-turn", this.newTurn);
    this.list.append(line);
    this.newTurn = false;
    // A card or an offer is on show itself, and its words would crowd out the rest.
    if (!["drew", "offered"].includes(event.kind)) this.headline(text);
    if (!old) this.say(text);
  }

  /** Marks the lines of a move that was taken back. @param {number} version */
  strikeOut(version) {
    for (const words of this.list.querySelectorAll(`[data-version="${version}"] > span:last-child`)) {
      words.replaceChildren(h("s", {}, words.textContent));
    }
    this.latest = [];
    this.newTurn = false;
  }

  /** @param {string} text */
  headline(text) {
    this.latest = [...this.latest, text].slice(-NEWS);
  }

  /** @param {string} text */
  say(text) {
    this.voice.append(h("p", {}, text));
    if (this.voice.childElementCount > 20) this.voice.firstChild?.remove();
  }

  open() {
    const sheet = openSheet(this.chat ? "Log and chat" : "What has happened", this.panel, { kind: "tall" });
    sheet.addEventListener("close", () => this.element.prepend(this.panel));
  }
}
