// Which prompt is due on a real board. An everyday choice is asked as at any table, but leaves the news in view.

import { enterChips, keepInBox } from "../correcting/open.js";
import { endedPrompt } from "../ending/ending.js";
import { h } from "../lib/dom.js";
import { choiceButton, choiceButtons, choicesTo, control, row } from "../prompts/controls.js";
import { warningNotes } from "../prompts/deal-parts.js";
import { cutShortPrompt } from "../prompts/friends.js";
import { shortcuts } from "../prompts/manage.js";
import { askerFor } from "../prompts/prompts.js";
import { auctionPrompt } from "./auction.js";
import { cardPrompt } from "./card-finder.js";

/** @typedef {(screen: BankerScreen, decision: Decision) => Partial<Prompt>} Asker */

const MOST_EXTRAS = 3;

/** @type {Asker} */
function dicePrompt(screen, { seat, kind }) {
  const waysOut = choicesTo(screen, seat, "bail", "jail-free").map((choice) => choiceButton(screen, seat, choice));
  const extras = [...waysOut, ...shortcuts(screen, seat)].slice(0, MOST_EXTRAS);
  const controls = [extras.length > 0 && row(extras), screen.dicePad.ready()];
  return { kind: "dice", controls, crowded: true, noChoice: kind === "throw" };
}

/** As at any table, less what would bring up the board. @type {Asker} */
const offTheBoard = (screen, decision) => ({
  ...askerFor(decision)(screen, decision),
  picks: undefined,
  exhibit: undefined,
});

/** The board comes up only for someone who means to ride. @type {Asker} */
function ridePrompt(screen, decision) {
  if (screen.draft.anyway) return askerFor(decision)(screen, decision);
  const { seat } = decision;
  const mayRide = choicesTo(screen, seat, "ride", "free-ride").length > 0;
  const ride = control(screen, "Ride", "pick where to", () => screen.pencil({ anyway: true }), { "data-key": "ride" });
  return { controls: row(choiceButtons(screen, seat, choicesTo(screen, seat, "pass")), mayRide && ride) };
}

/** The question gives the terms. @type {Asker} */
function offerPrompt(screen, { seat }) {
  const warnings = h("div", { class: "verdict" }, warningNotes(screen.state.deal?.warnings ?? []));
  return { controls: [warnings, row(choiceButtons(screen, seat, choicesTo(screen, seat, "accept", "decline")))] };
}

/** @type {Asker} */
function countPrompt(screen) {
  const count = control(screen, "Count the chips", "", () => enterChips(screen), { class: "primary big" });
  return { controls: row(count), noChoice: true };
}

/** @type {Record<string, Asker>} */
const ASKERS = {
  roll: dicePrompt,
  throw: dicePrompt,
  draw: cardPrompt,
  count: countPrompt,
  auction: auctionPrompt,
  deal: offerPrompt,
  ride: ridePrompt,
  buy: offTheBoard,
  salary: offTheBoard,
  debt: offTheBoard,
};

/** @param {BankerScreen} screen @param {number} seat @returns {Prompt} */
function botPrompt(screen, seat) {
  const name = screen.nameOf(seat);
  if (!screen.state.paused) return { kind: "watch", seat, title: `${name} is thinking…` };
  const goOn = control(screen, `Let ${name} choose again`, "", () => screen.actions.pause(false), { class: "primary" });
  const controls = screen.state.host && row(goOn);
  return { kind: "paused", seat, title: `${name} waits while you put things right.`, controls };
}

/** @param {BankerScreen} screen @returns {Prompt} */
function overPrompt(screen) {
  const prompt = endedPrompt(screen);
  if (!screen.edition.amended || !screen.mySeats.length) return prompt;
  const keep = control(screen, "Keep the changes in your box", "", () => keepInBox(screen));
  return { ...prompt, controls: [prompt.controls, row(keep)] };
}

/** @param {BankerScreen} screen @returns {Prompt} */
export function bankerPrompt(screen) {
  const { banker, state, tasks } = screen;
  const { decision } = state.view;
  if (state.cut_short) return cutShortPrompt(screen, state.cut_short);
  if (tasks.current && tasks.isShown) return tasks.current.prompt();
  if (!decision) return overPrompt(screen);
  const { kind, seat } = decision;
  if (banker.awaits_bot) return botPrompt(screen, seat);
  const isBots = Boolean(state.seats[seat].bot);
  const asked = { kind, title: banker.question, seat, whom: `${isBots ? "For " : ""}${screen.nameOf(seat)}` };
  if (!(isBots ? screen.isPlayer : screen.isMine(seat)))
    return banker.auction ? { kind: "watch", title: asked.title } : { ...asked, kind: "watch" };
  return { ...asked, ...(ASKERS[kind] ?? askerFor(decision))(screen, decision) };
}
