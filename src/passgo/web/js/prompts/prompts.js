// Which prompt is due: a person's task, their decision, a held roll, or only watching.

import { endedPrompt } from "../ending/ending.js";
import { handOver } from "../friends/seats.js";
import { toast } from "../lib/toast.js";
import { pauseBots } from "../table/toolbar.js";
import { auctionPrompt, limitsInForce } from "./auction.js";
import { automaticAnswer } from "./automatic.js";
import { choiceButtons, control, row, standInOffer } from "./controls.js";
import { answerPrompt, openOfferPrompt } from "./deal-answer.js";
import { debtPrompt } from "./debt.js";
import { raisesCash, shortcuts } from "./manage.js";
import { buyPrompt, opponentPrompt, rollPrompt, salaryPrompt, travelPrompt } from "./turn.js";

/** @typedef {(table: Table, decision: Decision) => Partial<Prompt>} Asker */

/** A kind of decision that the page does not know still gets its buttons. @type {Asker} */
function plainPrompt(table, { seat }) {
  const answers = table.choicesOf(seat).filter((choice) => !raisesCash(choice));
  return { controls: row(choiceButtons(table, seat, answers)) };
}

/** @type {Record<string, Asker>} */
const ASKERS = {
  roll: rollPrompt,
  buy: buyPrompt,
  salary: salaryPrompt,
  auction: auctionPrompt,
  debt: debtPrompt,
  deal: answerPrompt,
  ride: travelPrompt,
  "choose-space": travelPrompt,
  "choose-payee": opponentPrompt,
  "choose-payer": opponentPrompt,
};

/** @type {Record<string, string>} */
const DOING = { roll: "to roll", auction: "to bid", debt: "to raise cash", deal: "to answer", buy: "to buy or pass" };

/** @param {Table} table @param {Decision} decision @returns {Prompt} */
function waitingPrompt(table, { kind, seat }) {
  const { holds, paused } = table.state;
  const held = kind === "roll" ? holds.find((hold) => table.isMine(hold.seat)) : undefined;
  if (held) {
    const carryOn = control(table, "Carry on", "", () => table.hold(held.seat, false), { "data-key": "carry-on" });
    const controls = row(shortcuts(table, held.seat, "primary"), carryOn);
    return { kind: "held", title: held.text, seat: held.seat, controls };
  }
  const stop = holds.find(({ why }) => why === "asked" || table.state.seats[seat].bot);
  if (kind === "roll" && stop) return { kind: "watch", title: stop.text, seat: stop.seat };
  if (kind === "roll" && paused && table.state.seats[seat].bot) {
    const resume = () => pauseBots(table, false);
    const controls = table.state.host && row(control(table, "Resume", "", resume, { class: "primary" }));
    return { kind: "paused", title: "The bots are paused. Take your time to look round or deal.", controls };
  }
  const title = `Waiting for ${table.nameOf(seat)} ${DOING[kind] ?? "to choose"}…`;
  const limits = kind === "auction" && !table.state.seats[seat].bot ? limitsInForce(table) : null;
  return { kind: "watch", title, seat, controls: standInOffer(table, seat) ?? limits };
}

/** @param {Table} table */
function awayPrompt(table) {
  const seat = table.state.seats.findIndex(({ yours, stand_in }) => yours && stand_in);
  if (seat < 0 || table.mySeats.length) return null;
  const back = control(table, "Take my seat back", "", () => handOver(table, seat, false), { class: "primary" });
  return { kind: "away", title: "A bot is playing for you.", seat, controls: row(back) };
}

/** Once only bots are left, nobody need sit through their game. @param {Table} table @returns {Prompt} */
function outPrompt(table) {
  const hurry = () => table.session.change("/table", { pace: 0, paused: false }).catch(toast);
  const controls = row(control(table, "Skip to the end", "", hurry, { class: "primary" }));
  return { kind: "out", title: "You are out, and the bots play on.", controls };
}

/** @param {Table} table @returns {Prompt} */
export function promptFor(table) {
  const { decision } = table.state.view;
  if (table.task && table.taskIsShown) return table.task.prompt();
  const away = decision && awayPrompt(table);
  if (away) return away;
  if (table.leftToBots) return outPrompt(table);
  if (table.playing) return { kind: "watch", title: "" };
  if (!decision) return endedPrompt(table);
  const { kind, seat } = decision;
  if (!table.isMine(seat)) return kind === "deal" ? openOfferPrompt(table, decision) : waitingPrompt(table, decision);
  const automatic = automaticAnswer(table);
  if (automatic) return { kind: "automatic", title: automatic.telling, seat };
  return { kind, title: table.state.question, seat, ...(ASKERS[kind] ?? plainPrompt)(table, decision) };
}
