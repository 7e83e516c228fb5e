// What every sheet of corrections shares: the form that hosting gave, sending what was entered, and showing a refusal.

import { medallion, piecesOf } from "../art/looks.js";
import { followEnter, showFindings } from "../editor/fields.js";
import { button, h, refill } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { isEcho } from "../lib/taps.js";
import { messageOf, toast } from "../lib/toast.js";
import { Refusal } from "../lib/transport.js";

/** @typedef {Api["CorrectionForm"]} Form @typedef {Api["Outcome"]} Outcome */

/** A sheet whose foot stays in view while the rest scrolls.
 * @param {string} title @param {Child} body @param {Child} foot @param {{ kind?: string, look?: string }} [options] */
export function openWithFoot(title, body, foot, { kind = "", look } = {}) {
  const sheet = openSheet(title, body, { kind: `correcting ${kind}`, look });
  sheet.append(h("footer", {}, foot));
  return sheet;
}

/** @param {Child} label @param {() => unknown} press */
export const mainButton = (label, press) => button(label, (click) => isEcho(click) || press(), { class: "primary" });

export class Asking {
  /** For a refusal that is about no field in view. */
  trouble = h("p", { class: "trouble", role: "alert" });
  /** @type {HTMLElement | null} */
  sheet = null;
  sending = false;
  /** Draws the sheet again from a new form, keeping what was entered. */
  onform = () => {};

  /** @param {import("./open.js").Desk} desk @param {Form} form */
  constructor(desk, form) {
    this.desk = desk;
    this.form = form;
    this.session = desk.session;
    this.seats = desk.session.latest.seats;
  }

  get edition() {
    return this.desk.edition;
  }

  /** @param {number} seat */
  faceOf(seat) {
    const { game } = this.edition;
    return medallion(game, piecesOf(game, this.seats)[seat], seat);
  }

  /** @param {string} title @param {Child} body @param {Child} actions @param {string} [kind] */
  open(title, body, actions, kind) {
    this.onform = () => {};
    this.trouble = h("p", { class: "trouble", role: "alert" });
    const sheet = openWithFoot(title, body, [this.trouble, actions], { kind });
    followEnter(sheet, () => /** @type {HTMLElement | null} */ (sheet.querySelector("footer .primary"))?.click());
    this.sheet = sheet;
    return sheet;
  }

  /** @param {string} route @param {object} body @returns {Promise<Outcome>} */
  post(route, body) {
    const people = this.seats.findIndex(({ yours, bot }) => yours && !bot);
    const seat = people < 0 ? this.seats.findIndex(({ yours }) => yours) : people;
    return this.session.ask(route, { seat: Math.max(0, seat), version: this.form.version, ...body });
  }

  /** Sends what was entered, and gives the outcome if it was played. Otherwise the sheet stays, with the cause.
   * @param {string} route @param {object} body @param {(findings: Finding[]) => void} [onrefusal] */
  async send(route, body, onrefusal = (findings) => this.showRefusal(findings)) {
    if (this.sending) return null;
    const { sheet } = this;
    this.sending = true;
    try {
      const outcome = await this.post(route, body);
      if (outcome.findings.length) {
        onrefusal(outcome.findings);
        return null;
      }
      // The game may have opened a sheet of its own by now, such as its ending.
      if (sheet?.isConnected) closeSheet();
      await this.catchUp();
      if (outcome.note) toast(outcome.note);
      return outcome;
    } catch (error) {
      await this.showFailure(error);
      return null;
    } finally {
      this.sending = false;
    }
  }

  /** @param {Finding[]} findings */
  showRefusal(findings) {
    if (!this.sheet) return;
    const homeless = showFindings(this.sheet, findings);
    refill(this.trouble, homeless.map(({ message }) => message).join(" "));
    const beside = this.sheet.querySelector(".flaw:not(:empty)");
    beside?.setAttribute("role", "alert");
    beside?.scrollIntoView({ block: "nearest" });
  }

  /** If the game has moved on, the sheet is drawn from where it stands now. @param {unknown} error */
  async showFailure(error) {
    if (error instanceof Refusal && error.status === 409) {
      await this.refresh().catch(() => {});
      this.onform();
    }
    if (this.sheet?.isConnected) refill(this.trouble, messageOf(error));
    else toast(error);
  }

  async refresh() {
    this.form = await this.session.ask("/corrections");
  }

  /** The game's feed brings the same news, so it does not matter if this fails. */
  async catchUp() {
    const { session } = this;
    /** @type {State | null} */
    const state = await session.ask(`?since=${session.since}`).catch(() => null);
    if (state && state.revision > session.latest.revision) session.receive(state);
  }
}
