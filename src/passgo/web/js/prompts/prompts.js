// Which prompt is due: a person's task, their decision, a held roll, or only watching.

import { endedPrompt } from "../ending/ending.js";
import { pausedPrompt } from "../friends/pausing.js";
import { listed } from "../lib/words.js";
import { auctionPrompt, limitsInForce, limitsWhileWaiting, privateLimitPrompt, withinLimitPrompt } from "./auction.js";
import { forcedAnswer } from "./automatic.js";
import { choiceButtons, control, row } from "./controls.js";
import { answerPrompt, openOfferPrompt } from "./deal-answer.js";
import { debtPrompt } from "./debt.js";
import { awayPrompt, cutShortPrompt, whileWaitingFor } from "./friends.js";
import { raisesCash, shortcuts } from "./manage.js";
import { buyPrompt, opponentPrompt, propertyPrompt, rollPrompt, salaryPrompt, travelPrompt } from "./turn.js";

/** @typedef {(screen: GameScreen, decision: Decision) => Partial<Prompt>} Asker */

/** A kind of decision that the page does not know still gets its buttons. @type {Asker} */
function plainPrompt(screen, { seat }) {
  const answers = screen.choicesOf(seat).filter((choice) => !raisesCash(choice));
  return { controls: row(choiceButtons(screen, seat, answers)) };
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
  "swap-places": opponentPrompt,
  "steal-chip": opponentPrompt,
  "give-chip": opponentPrompt,
  "lose-property": propertyPrompt,
  "swap-property": propertyPrompt,
};

/** @param {Decision} decision */
export const askerFor = ({ kind }) => ASKERS[kind] ?? plainPrompt;

/** @type {Record<string, string>} */
const DOING = { roll: "to roll", auction: "to bid", debt: "to raise cash", deal: "to answer", buy: "to buy or pass" };

/** @param {GameScreen} screen @param {Decision} decision @returns {Prompt} */
function waitingPrompt(screen, decision) {
  const { kind, seat } = decision;
  const { holds, paused } = screen.state;
  const held = kind === "roll" ? holds.find((hold) => screen.isMine(hold.seat)) : undefined;
  if (held) {
    const carryOn = control(screen, "Carry on", "", () => screen.actions.hold(held.seat, false), {
      "data-key": "carry-on",
    });
    const controls = row(shortcuts(screen, held.seat, "primary"), carryOn);
    return { kind: "held", title: held.text, seat: held.seat, controls };
  }
  const stop = holds.find(({ why }) => why === "asked" || screen.state.seats[seat].bot);
  if (kind === "roll" && stop) return { kind: "watch", title: stop.text, seat: stop.seat };
  if (kind === "roll" && paused && screen.state.seats[seat].bot) {
    const resume = () => screen.actions.pause(false);
    const controls = screen.state.host && row(control(screen, "Resume", "", resume, { class: "primary" }));
    return { kind: "paused", title: "The bots are paused. Take your time to look round or deal.", controls };
  }
  const { over_days, waiting_for } = screen.state;
  const awaited = over_days && waiting_for.length ? waiting_for : [seat];
  const title = `Waiting for ${listed(awaited.map((each) => screen.nameOf(each)))} ${DOING[kind] ?? "to choose"}…`;
  const aside = kind === "auction" && limitsWhileWaiting(screen, decision);
  return { kind: "watch", title, seat: awaited[0], controls: whileWaitingFor(screen, seat), aside };
}

/** Once only bots are left, nobody need sit through their game. @param {GameScreen} screen @returns {Prompt} */
function outPrompt(screen) {
  const hurry = () => screen.actions.change("/table", { pace: 0, paused: false });
  const controls = row(control(screen, "Skip to the end", "", hurry, { class: "primary" }));
  return { kind: "out", title: "You are out, and the bots play on.", controls };
}

/** Whether the host's game goes on with all its people bankrupt. @param {GameScreen} screen */
function leftToBots({ state, mySeats }) {
  const { host, over, seats, view } = state;
  const people = view.players.filter((_, seat) => !seats[seat].bot || seats[seat].stand_in);
  return host && !over && mySeats.length > 0 && people.every(({ out }) => out);
}

/** All that the prompt depends on, as text: while this stays the same, so does the prompt. @param {GameScreen} screen */
export function promptFacts(screen) {
  const { state, mySeats } = screen;
  const { version, paused, pause_asked, seats, actor, over, moved } = state;
  if (screen.tasks.isShown) return JSON.stringify(["task", version, paused, pause_asked]);
  const away = !over && !mySeats.length && (moved.length > 0 || seats.some(({ yours }) => yours));
  if (away) return JSON.stringify(["away", moved, paused, pause_asked, state.cut_short]);
  if (leftToBots(screen)) return "out";
  const waiting = actor !== null &&
    !screen.isMine(actor) && [seats, screen.clock.mayReplace, screen.alerts.key, screen.alerts.on];
  const held = state.holds.map(({ seat, why }) => [seat, why]);
  const limits = mySeats.map((seat) => state.mine[seat].limit);
  const stopped = [paused, pause_asked, screen.playback.running];
  return JSON.stringify([version, held, limits, stopped, state.rematch, mySeats, waiting, state.waiting_for]);
}

/** @param {GameScreen} screen @returns {Prompt} */
export function promptFor(screen) {
  const { cut_short, online, paused, view } = screen.state;
  const { decision } = view;
  if (cut_short) return cutShortPrompt(screen, cut_short);
  if (screen.tasks.current && screen.tasks.isShown) return screen.tasks.current.prompt();
  const away = awayPrompt(screen);
  if (away) return away;
  if (leftToBots(screen)) return outPrompt(screen);
  if (screen.playback.running) return { kind: "watch", title: "", aside: limitsInForce(screen) };
  if (!decision) return endedPrompt(screen);
  if (online && paused) return pausedPrompt(screen);
  const { kind, seat } = decision;
  const privately = kind === "auction" && privateLimitPrompt(screen, decision);
  if (privately) return privately;
  if (!screen.isMine(seat))
    return kind === "deal" ? openOfferPrompt(screen, decision) : waitingPrompt(screen, decision);
  const { limit } = screen.state.mine[seat];
  if (kind === "auction" && limit !== null) return withinLimitPrompt(screen, seat, limit);
  const forced = forcedAnswer(screen);
  if (forced) return { kind: "automatic", title: forced.why, seat };
  return { kind, title: screen.state.question, seat, ...askerFor(decision)(screen, decision) };
}
