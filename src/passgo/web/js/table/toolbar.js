// What is always at hand.

import { sign } from "../art/art.js";
import { button, h, redraw } from "../lib/dom.js";
import { toast } from "../lib/toast.js";
import { beginDeal } from "../prompts/deal-builder.js";
import { beginManaging, seatThatCanManage } from "../prompts/manage.js";
import { openChips } from "../sheets/chips.js";
import { openMenu } from "../sheets/menu.js";
import { openRules } from "../sheets/rules.js";

/** @param {string} picture @param {string} label @param {() => unknown} use @param {import("../lib/dom.js").Props} [props] */
const tool = (picture, label, use, props = {}) =>
  button([sign(picture), label], use, { "data-key": picture, ...props, class: `tool ${props.class ?? ""}` });

export class Toolbar {
  element = h("nav", { class: "toolbar", "aria-label": "Game" });

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  draw() {
    const { table } = this;
    const { paused, over, bank, seats, online, mine } = table.state;
    const seat = table.seatInHand;
    const mayHold = !over && seat !== null && mine[seat].may_hold;
    const idle = over || seat === null;
    const ready = seatThatCanManage(table) !== null;
    const pausable = !over && !online && table.state.host && seats.some(({ bot }) => bot);
    const pause = () => table.session.change("/table", { paused: !table.state.paused }).catch(toast);
    redraw(this.element, [paused, idle, ready, pausable, seat, mayHold, table.mySeats], () => [
      tool("menu", "Menu", () => openMenu(table)),
      tool("rules", "Rules", () => openRules(table.edition)),
      tool(online ? "chat" : "log", online ? "Chat" : "Log", () => table.log.open(), { class: "for-log" }),
      online && seat !== null && tool("pause", "Hold", () => table.hold(seat, true), { disabled: !mayHold }),
      pausable && tool(paused ? "play" : "pause", paused ? "Resume" : "Pause", pause, { "data-key": "pause" }),
      bank
        ? tool("build", "Build", () => beginManaging(table), { disabled: idle, class: ready ? "ready" : "" })
        : tool("eye", "Chips", () => openChips(table), { disabled: !table.mySeats.length }),
      tool("deal", "Deal", () => beginDeal(table), { disabled: idle }),
    ]);
  }
}
