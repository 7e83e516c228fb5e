// Correcting one player, one space, or the table as a whole.

import { checked } from "../editor/fields.js";
import { button, h, refill, select } from "../lib/dom.js";
import { mainButton } from "./asking.js";
import { amountInput, factRow, seatLabel } from "./controls.js";
import { Draft } from "./draft.js";
import { deedSheet, moneySheet } from "./figures.js";
import { keepSheet } from "./keep.js";
import { SetUp } from "./set-up.js";

/**
 * @typedef {import("./asking.js").Asking} Asking
 * @typedef {{ payer: number | null, payee: number | null, amount: string }} Payment Null is the bank.
 */

/**
 * A sheet of rows over a draft of its own. One correction may need others, so the draft can be taken to the board.
 * @param {Asking} asking @param {string} title @param {(draft: Draft, redraw: () => void) => Child} rows
 * @param {Payment} [payment]
 */
function factSheet(asking, title, rows, payment) {
  const draft = new Draft(asking);
  const body = h("div", { class: "stack" });
  const redraw = () => refill(body, rows(draft, redraw));
  const toBoard = button("Change more, on the board", () => new SetUp(asking, draft.entered).show(), { hidden: true });
  const send = async () => {
    const pays = Boolean(payment?.amount);
    const sent = await asking.send("/corrections", { facts: draft.changes, payment: pays ? payment : null });
    toBoard.hidden = Boolean(sent) || pays;
  };
  redraw();
  asking.open(title, body, [toBoard, mainButton("Correct it", send)]);
  asking.onform = redraw;
}

/** @param {Asking} asking @param {Payment} payment */
function paymentRow({ seats, edition }, payment) {
  /** @type {[string, string][]} */
  const parties = [["", "The bank"]];
  for (const [seat, { name }] of seats.entries()) parties.push([String(seat), name]);
  /** @param {"payer" | "payee"} side @param {string} label */
  const party = (side, label) =>
    select(label, parties, String(payment[side] ?? ""), (seat) => {
      payment[side] = seat ? Number(seat) : null;
    });
  const amount = amountInput(edition, "Amount paid", payment.amount, (typed) => {
    payment.amount = String(typed);
  });
  const sides = h("div", { class: "parties" }, party("payer", "Who pays"), "pays", party("payee", "Who is paid"));
  const row = h("div", { class: "fact" }, h("span", {}, "Payment"), amount);
  return checked(["payment"], "", h("div", { class: "payment" }, row, sides));
}

/** @param {Asking} asking @param {number} seat */
export function playerSheet(asking, seat) {
  /** @type {Payment} */
  const payment = { payer: seat, payee: (seat + 1) % asking.seats.length, amount: "" };
  /** @param {Draft} draft @param {() => void} redraw */
  const rows = (draft, redraw) => {
    const [cash, ...rest] = draft.factsAbout("seat").map((fact) => factRow(asking, draft, fact, seat, redraw));
    const turn = draft.factsAbout(null).filter(({ kind }) => kind === "seat");
    return [cash, paymentRow(asking, payment), rest, turn.map((fact) => factRow(asking, draft, fact, "", redraw))];
  };
  factSheet(asking, `Correct ${asking.seats[seat].name}`, rows, payment);
}

/** @param {Asking} asking @param {Draft} draft @param {number} number @param {() => void} redraw */
function piecesHere(asking, draft, number, redraw) {
  const buttons = asking.seats.map((_, seat) => {
    const isHere = draft.get("at", seat) === String(number);
    const move = () => {
      draft.set("at", seat, isHere ? (draft.fact("at")?.now[seat] ?? number) : number);
      redraw();
    };
    return button(seatLabel(asking, seat), move, { "aria-pressed": String(isHere), "data-key": `here ${seat}` });
  });
  const label = "Standing here";
  const group = h("div", { class: "pills", role: "group", "aria-label": label }, buttons);
  return checked(["at"], "", h("div", { class: "fact wide" }, h("span", {}, label), group));
}

/** @param {Asking} asking @param {number} number */
export function spaceSheet(asking, number) {
  const { spaces } = asking.edition;
  const { name, group = [number] } = spaces[number];
  /** @param {Draft} draft @param {() => void} redraw */
  const rows = (draft, redraw) => {
    const facts = draft.factsAbout("space").filter(({ now }) => number in now);
    const own = facts.map((fact) =>
      fact.by_colour
        ? group.map((each) => factRow(asking, draft, fact, each, redraw, `${fact.label} on ${spaces[each].name}`))
        : factRow(asking, draft, fact, number, redraw),
    );
    const deed = facts.length > 0 && button("Our deed has other figures", () => deedSheet(asking, number));
    return [deed, own, piecesHere(asking, draft, number, redraw)];
  };
  factSheet(asking, `Correct ${name}`, rows);
}

/** @param {Asking} asking */
export function tableSheet(asking) {
  const players = asking.seats.map((_, seat) => button(seatLabel(asking, seat), () => playerSheet(asking, seat)));
  const ways = [
    h("div", { class: "fact wide" }, h("span", {}, "A player"), h("div", { class: "pills" }, players)),
    button("Set up the position on the board", () => new SetUp(asking).show()),
    button("Our box has another salary, bail or fee", () => moneySheet(asking)),
    asking.form.changes.length > 0 && button("Keep our figures and cards for next time", () => keepSheet(asking)),
  ];
  factSheet(asking, "Correct something", (draft, redraw) => [
    ways,
    draft.factsAbout(null).map((fact) => factRow(asking, draft, fact, "", redraw)),
  ]);
}
