// What is always at hand on a real board, and its menu.

import { sign } from "../art/art.js";
import { correctTable, keepInBox } from "../correcting/open.js";
import { openInvitation } from "../friends/seats.js";
import { button, h, redraw } from "../lib/dom.js";
import { shelfAddress } from "../lib/routes.js";
import { openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { transport } from "../lib/transport.js";
import { beginDeal } from "../prompts/deal-builder.js";
import { seatThatCanManage } from "../prompts/manage.js";
import { openHint, seatToAdvise } from "../sheets/hint.js";
import { downloadButton } from "../sheets/menu.js";
import { openRules } from "../sheets/rules.js";
import { buildTool, tool } from "../table/toolbar.js";

/** @param {BankerScreen} screen */
function openMenu(screen) {
  const banks = screen.mySeats.length > 0;
  const home = h("a", { class: "button", href: shelfAddress() }, sign("home"), "All games");
  openSheet("Menu", [
    button([sign("log"), "All that has happened"], () => screen.log.open()),
    button([sign("rules"), "How to play"], () => openRules(screen)),
    transport.reachesFriends &&
      button([sign("link"), "Watch the cash on another phone"], () => openInvitation(screen).catch(toast)),
    banks && screen.edition.amended && button("Keep the changes in your box", () => keepInBox(screen)),
    h("div", { class: "row" }, home, downloadButton(screen)),
    h("p", { class: "quiet" }, "Every move is saved, so you can leave and come back."),
  ]);
}

export class BankerToolbar {
  /** @param {GameScreen} anyScreen */
  constructor(anyScreen) {
    const screen = /** @type {BankerScreen} */ (anyScreen);
    this.screen = screen;
    this.board = tool("board", "Board", () => screen.showBoard(!screen.showsBoard));
    this.correct = tool("correct", "Correct", () => correctTable(screen));
    this.build = buildTool(screen);
    this.deal = tool("deal", "Deal", () => beginDeal(screen));
    this.hint = tool("hint", "What would you do?", () => openHint(screen), "for-hint");
    const banking = [
      this.correct,
      screen.look.tool === "build" && this.build,
      this.deal,
      screen.state.hints && this.hint,
    ];
    this.element = h(
      "nav",
      { class: "toolbar", "aria-label": "Game" },
      tool("menu", "Menu", () => openMenu(screen)),
      this.board,
      screen.mySeats.length > 0 && banking,
    );
  }

  draw() {
    const { screen } = this;
    const { showsBoard, prompt } = screen;
    redraw(this.board, showsBoard, () => (showsBoard ? [sign("log"), "News"] : [sign("board"), "Board"]));
    this.board.disabled = Boolean(prompt.picks || prompt.exhibit);
    this.correct.disabled = !screen.mayCorrect;
    this.build.disabled = this.deal.disabled = screen.state.over || screen.seatInHand === null;
    this.build.classList.toggle("ready", seatThatCanManage(screen) !== null);
    this.hint.disabled = Boolean(prompt.noChoice) || seatToAdvise(screen) === null;
  }
}
