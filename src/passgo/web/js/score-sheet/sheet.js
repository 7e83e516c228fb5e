// The score sheet by itself, for a game that was played without the program. Hosting does the count, and keeps nothing.

import { sign } from "../art/art.js";
import { headline, medallion, piecesOf } from "../art/looks.js";
import { describeBox } from "../boxes/files.js";
import { mainButton, openWithFoot } from "../correcting/asking.js";
import { amountInput, pills } from "../correcting/controls.js";
import { checked, followEnter, showFindings, textInput } from "../editor/fields.js";
import { experienceCount } from "../ending/count.js";
import { SEATS } from "../home/setup.js";
import { nameOf } from "../home/start.js";
import { button, h, refill, select } from "../lib/dom.js";
import { recall, remember } from "../lib/store.js";
import { isEcho } from "../lib/taps.js";
import { messageOf, toast } from "../lib/toast.js";
import { ask } from "../lib/transport.js";
import { counted } from "../lib/words.js";
import { chipPad, chipsInWords, handFrom, valuesOf } from "./chip-pad.js";
import { deedKeys, printedFigures } from "./deeds.js";

/** @typedef {import("../home/start.js").Playable} Playable @typedef {Required<Api["ScoredPlayer"]>} Holdings */

const STORED = "score-sheet";
const STAND_INS = "Our figures for places are stand-ins. If a deed differs, enter its own under that player's places.";

/** @param {any} [stored] @returns {Holdings} */
const holdingsFrom = (stored) => ({
  name: String(stored?.name ?? ""),
  owns: handFrom(stored?.owns),
  chips: handFrom(stored?.chips),
  cash: String(stored?.cash ?? ""),
});

/** @param {Playable} box */
const keyOf = ({ id, name }) => id ?? name;

export class ScoreSheet {
  seat = 0;
  /** Whether the player's chips are being entered, and not their deeds. */
  onChips = false;
  counting = false;
  body = h("div", { class: "stack" });
  foot = h("div", { class: "stack" });
  total = h("p", { class: "running", role: "status" });
  trouble = h("p", { class: "trouble", role: "alert" });

  /** @param {Playable[]} boxes this browser's own, and then the editions on offer */
  constructor(boxes) {
    /** @type {any} */
    const stored = recall(STORED, null);
    const players = Array.isArray(stored?.players) ? stored.players.slice(0, SEATS.most) : [];
    this.boxes = boxes;
    this.box = boxes.find((box) => keyOf(box) === stored?.box) ?? boxes[0];
    /** By space, the printed figures that differ from the box's. @type {Record<string, Entry>} */
    this.deeds = (keyOf(this.box) === stored?.box && stored.deeds) || {};
    /** `show` makes it the box's own. */
    this.edition = /** @type {Edition} */ (boxes.at(-1));
    this.players = Array.from({ length: Math.max(SEATS.fewest, players.length) }, (_, n) => holdingsFrom(players[n]));
  }

  async show(box = this.box) {
    this.edition = box.content ? (await describeBox(box.content)).edition : /** @type {Edition} */ (box);
    if (box !== this.box) this.deeds = {};
    this.box = box;
    for (const player of this.players) player.owns = player.owns.filter((at) => this.edition.spaces[at]?.colour);
    const sheet = openWithFoot("Score sheet", this.body, [this.trouble, this.foot], {
      kind: "tall",
      look: this.edition.game,
    });
    followEnter(sheet, () => /** @type {HTMLElement} */ (document.activeElement).blur());
    this.draw();
  }

  /** @param {number} seat */
  nameOf(seat) {
    return nameOf({ ...this.players[seat], who: "person", piece: null }, seat);
  }

  /** @param {number} seat */
  faceOf(seat) {
    const { game } = this.edition;
    const pieces = piecesOf(
      game,
      this.players.map(() => ({ piece: null })),
    );
    return medallion(game, pieces[seat], seat);
  }

  changed() {
    const { owns, chips } = this.players[this.seat];
    remember(STORED, { box: keyOf(this.box), players: this.players, deeds: this.deeds });
    refill(this.total, `${this.nameOf(this.seat)}: ${counted(owns.length, "place")}, and ${chipsInWords(chips)}.`);
  }

  /** @param {number} seat @param {boolean} onChips */
  turnTo(seat, onChips) {
    Object.assign(this, { seat, onChips });
    this.draw();
    this.body.parentElement?.scrollTo(0, 0);
  }

  draw() {
    const { seat, onChips, players } = this;
    const hands = players.map(({ chips }) => chips);
    const parts = [
      { value: "", label: "Places" },
      { value: "chips", label: "Chips" },
    ];
    refill(this.trouble);
    refill(
      this.body,
      this.playerTabs(),
      h(
        "div",
        { class: "row" },
        this.nameField(),
        pills("What to enter", parts, onChips ? "chips" : "", (part) => this.turnTo(seat, Boolean(part))),
      ),
      onChips ? chipPad(valuesOf(this.edition, hands), hands[seat], () => this.changed()) : deedKeys(this),
      !onChips && [printedFigures(this), this.settings()],
    );
    refill(this.foot, this.total, this.nextStep());
    this.changed();
  }

  nextStep() {
    const { seat, onChips, players } = this;
    if (!onChips) return mainButton("Next: their chips", () => this.turnTo(seat, true));
    if (seat + 1 < players.length) return mainButton("Next player", () => this.turnTo(seat + 1, false));
    const another = players.length < SEATS.most && button("Another player", (click) => this.addPlayer(click));
    return h(
      "div",
      { class: "row" },
      another,
      mainButton("Count up", () => this.count()),
    );
  }

  /** @param {MouseEvent} click */
  addPlayer(click) {
    if (!isEcho(click)) this.turnTo(this.players.push(holdingsFrom()) - 1, false);
  }

  playerTabs() {
    const tabs = this.players.map((_, seat) => ({
      value: String(seat),
      label: [this.faceOf(seat), h("span", { class: "clip" }, this.nameOf(seat))],
    }));
    return pills("Player", tabs, String(this.seat), (seat) => this.turnTo(Number(seat), this.onChips));
  }

  nameField() {
    const player = this.players[this.seat];
    const rename = (/** @type {string} */ name) => {
      player.name = name;
      this.body.firstElementChild?.replaceWith(this.playerTabs());
      this.changed();
    };
    return textInput("Name", player.name, rename, { placeholder: "Name", maxlength: 40 });
  }

  settings() {
    const { boxes, players, seat } = this;
    const options = boxes.map((box, index) => /** @type {[number, string]} */ ([index, headline(box)]));
    const useBox = (/** @type {string} */ index) => this.show(boxes[Number(index)]).catch(toast);
    const remove = (/** @type {MouseEvent} */ click) => {
      if (isEcho(click)) return;
      players.splice(seat, 1);
      this.turnTo(Math.min(seat, players.length - 1), false);
    };
    const isEmpty = players.every(({ owns, chips }) => !owns.length && !chips.length);
    return [
      boxes.length > 1 &&
        h("label", { class: "field" }, "Your box", select("Your box", options, boxes.indexOf(this.box), useBox)),
      players.length > SEATS.fewest && button([sign("bin"), "Remove this player"], remove, { class: "bare" }),
      !isEmpty && button("Clear the sheet", () => this.askToClear(), { class: "bare" }),
    ];
  }

  askToClear() {
    const keep = button("Go back", () => this.draw(), { "data-key": "keep" });
    const clear = button("Clear it", (click) => isEcho(click) || this.clear(), { class: "danger" });
    const warning = h("p", {}, "Everyone's places and chips go. The names and your deeds' figures stay.");
    refill(this.foot, warning, h("div", { class: "row" }, keep, clear));
    keep.focus();
  }

  clear() {
    this.players = this.players.map(({ name }) => holdingsFrom({ name }));
    this.turnTo(0, false);
  }

  async count() {
    if (this.counting) return;
    const { box, players } = this;
    this.counting = true;
    try {
      const which = box.content ? { box: box.content } : { edition: box.name };
      /** @type {Api["ScoreSheet"]} */
      const sheet = await ask("boxes/score", { body: { ...which, players, deeds: this.deeds } });
      if (sheet.ending) this.drawResult(sheet, sheet.ending);
      else this.drawRefusal(sheet.findings);
    } catch (error) {
      refill(this.trouble, messageOf(error));
    } finally {
      this.counting = false;
    }
  }

  /** Brings the field that was refused into view, even if it is no longer asked for. @param {Finding[]} findings */
  drawRefusal(findings) {
    const seats = findings.filter(({ path }) => path[0] === "cash").map(({ path }) => Number(path[1]));
    if (seats.length && !this.body.querySelector(".amount")) refill(this.body, this.cashFields(seats));
    const deeds = findings.filter(({ path }) => path[0] === "board").map(({ path }) => Number(path[1]));
    if (deeds.length) refill(this.body, printedFigures(this, [...new Set(deeds)]));
    const homeless = showFindings(this.body, findings);
    if (deeds.length)
      refill(
        this.foot,
        mainButton("Count up", () => this.count()),
      );
    refill(this.trouble, homeless.map(({ message }) => message).join(" "));
  }

  /** @param {number[]} seats */
  cashFields(seats) {
    return seats.map((seat) => {
      const [player, label] = [this.players[seat], `${this.nameOf(seat)}'s cash`];
      const box = amountInput(this.edition, label, player.cash, (typed) => {
        player.cash = String(typed);
        this.changed();
      });
      return checked(["cash", seat], "", h("div", { class: "fact" }, h("span", {}, label), box));
    });
  }

  /** @param {Api["ScoreSheet"]} sheet @param {Ending} ending */
  drawResult({ headline: words, level }, ending) {
    const heading = h("h3", { class: "who-won", tabindex: -1 }, words);
    const settle = level.length > 0 && mainButton("Settle the tie", () => this.count());
    const isSettled = ending.standings.some(({ won }) => won);
    const [count, tie] = [experienceCount(this, ending), [this.cashFields(level), settle]];
    refill(this.trouble);
    const caution = this.edition.built_in && h("p", { class: "quiet" }, STAND_INS);
    refill(this.body, heading, isSettled ? [count, tie] : [tie, count], caution);
    const back = button("Change something", () => this.turnTo(0, false));
    refill(
      this.foot,
      h(
        "div",
        { class: "row" },
        back,
        button("New sheet", () => this.askToClear()),
      ),
    );
    heading.focus();
  }
}
