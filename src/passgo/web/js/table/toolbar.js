// What is always at hand. The buttons are made once, so that none is replaced under a finger.

import { sign } from "../art/art.js";
import { button, h, redraw } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { beginDeal } from "../prompts/deal-builder.js";
import { beginManaging, seatThatCanManage } from "../prompts/manage.js";
import { openChips } from "../sheets/chips.js";
import { openHint, seatToAdvise } from "../sheets/hint.js";
import { openMenu } from "../sheets/menu.js";
import { openRules } from "../sheets/rules.js";

/** @param {string} picture @param {string} label @param {() => unknown} use @param {string} [kind] */
const tool = (picture, label, use, kind = "") => button([sign(picture), label], use, { class: `tool ${kind}` });

/** @param {Table} table @param {boolean} paused */
export const pauseBots = ({ session }, paused) => session.change("/table", { paused }).catch(toast);

export class Toolbar {
  /** @param {Table} table */
  constructor(table) {
    const { online, bank, hints, view } = table.state;
    this.table = table;
    this.pause = tool("pause", "Pause", () => pauseBots(table, !table.session.latest.paused));
    this.hold = tool("pause", "Hold", () => table.seatInHand !== null && table.hold(table.seatInHand, true));
    this.build = tool("build", view.rules?.mortgage_any_time ? "Manage" : "Build", () => beginManaging(table));
    this.chips = tool("eye", "Chips", () => openChips(table));
    this.deal = tool("deal", "Deal", () => beginDeal(table));
    this.hint = tool("hint", "Hint", () => openHint(table), "for-hint");
    this.log = tool(online ? "chat" : "log", online ? "Chat" : "Log", () => this.openLog(), "for-log");
    if (table.log.chat) table.log.chat.onmissed = () => this.log.classList.add("ready");
    this.element = h(
      "nav",
      { class: "toolbar", "aria-label": "Game" },
      tool("menu", "Menu", () => openMenu(table)),
      tool("rules", "Rules", () => openRules(table), "for-rules"),
      this.log,
      online ? this.hold : this.pause,
      bank ? this.build : this.chips,
      this.deal,
      hints && this.hint,
    );
  }

  openLog() {
    this.log.classList.remove("ready");
    this.table.log.open();
  }

  draw() {
    const { table } = this;
    const { over, seats, host, mine } = table.state;
    const { paused } = table.session.latest;
    const seat = table.seatInHand;
    const idle = over || seat === null;
    redraw(this.pause, paused, () => (paused ? [sign("play"), "Resume"] : [sign("pause"), "Pause"]));
    this.pause.hidden = over || !host || !seats.some(({ bot }) => bot);
    this.hold.disabled = idle || !mine[seat].may_hold;
    this.chips.disabled = !table.mySeats.length && !table.state.view.rules?.chips_face_up;
    this.hint.disabled = seatToAdvise(table) === null;
    this.build.disabled = this.deal.disabled = idle;
    this.build.classList.toggle("ready", seatThatCanManage(table) !== null);
  }
}
