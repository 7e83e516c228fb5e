// What is always at hand. The buttons are made once, so that none is replaced under a finger.

import { sign } from "../art/art.js";
import { button, h, redraw } from "../lib/dom.js";
import { beginDeal } from "../prompts/deal-builder.js";
import { beginManaging, seatThatCanManage } from "../prompts/manage.js";
import { openChips } from "../sheets/chips.js";
import { openHint, seatToAdvise } from "../sheets/hint.js";
import { openMenu } from "../sheets/menu.js";
import { openRules } from "../sheets/rules.js";

/** @param {string} picture @param {string} label @param {() => unknown} use @param {string} [kind] */
export const tool = (picture, label, use, kind = "") => button([sign(picture), label], use, { class: `tool ${kind}` });

/** @param {GameScreen} screen */
export const buildTool = (screen) =>
  screen.state.view.rules?.mortgage_any_time
    ? tool("build", "Manage", () => beginManaging(screen))
    : tool("build", "Build", () => beginManaging(screen, undefined, "build"));

export class Toolbar {
  /** @param {GameScreen} screen */
  constructor(screen) {
    const { online, hints } = screen.state;
    this.screen = screen;
    this.pause = tool("pause", "Pause", () => screen.actions.pause(!screen.session.latest.paused));
    this.hold = tool("pause", "Hold", () => screen.seatInHand !== null && screen.actions.hold(screen.seatInHand, true));
    this.build = buildTool(screen);
    this.chips = tool("eye", "Chips", () => openChips(screen));
    this.deal = tool("deal", "Deal", () => beginDeal(screen));
    this.hint = tool("hint", "Hint", () => openHint(screen), "for-hint");
    this.log = tool(online ? "chat" : "log", online ? "Chat" : "Log", () => this.openLog(), "for-log");
    if (screen.log.chat) screen.log.chat.onmissed = () => this.log.classList.add("ready");
    this.element = h(
      "nav",
      { class: "toolbar", "aria-label": "Game" },
      tool("menu", "Menu", () => openMenu(screen)),
      tool("rules", "Rules", () => openRules(screen), "for-rules"),
      this.log,
      online ? this.hold : this.pause,
      this[screen.look.tool],
      this.deal,
      hints && this.hint,
    );
  }

  openLog() {
    this.log.classList.remove("ready");
    this.screen.log.open();
  }

  draw() {
    const { screen } = this;
    const { over, seats, host, mine } = screen.state;
    const { paused } = screen.session.latest;
    const seat = screen.seatInHand;
    const idle = over || seat === null;
    redraw(this.pause, paused, () => (paused ? [sign("play"), "Resume"] : [sign("pause"), "Pause"]));
    this.pause.hidden = over || !host || !seats.some(({ bot }) => bot);
    this.hold.disabled = idle || !mine[seat].may_hold;
    this.chips.disabled = !screen.mySeats.length && !screen.state.view.rules?.chips_face_up;
    this.hint.disabled = seatToAdvise(screen) === null;
    this.build.disabled = this.deal.disabled = idle;
    this.build.classList.toggle("ready", seatThatCanManage(screen) !== null);
  }
}
