// An offer on the table: its terms, its warnings and the answers to it.

import { art } from "../art/art.js";
import { button, h } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { counted } from "../lib/words.js";
import { openSpace } from "../sheets/space.js";
import { deedSlip } from "../table/cards.js";
import { choiceButton, choicesTo, control, row } from "./controls.js";
import { beginDeal } from "./deal-builder.js";
import { cashSlip, sideHeading, warningNotes } from "./deal-parts.js";
import { whileWaitingFor } from "./friends.js";

/** Who gives what, and then what that does. @param {GameScreen} screen */
function terms(screen) {
  const { edition } = screen;
  const { transfers = [], warnings = [], words } = screen.state.deal ?? {};
  const sides = transfers.map((transfer) => {
    const { giver, cash, spaces, jail_cards: cards } = transfer;
    const items = [
      spaces.map((number) => deedSlip(edition.spaces[number], screen)),
      cashSlip(edition, cash),
      cards > 0 && h("span", { class: "slip" }, art("jail"), counted(cards, "Out of Jail card")),
    ];
    const goods = h("div", { class: "goods" }, items);
    return h("div", { class: "side", "data-seat": giver }, sideHeading(screen, transfer), goods);
  });
  const label = { role: "group", "aria-label": words, tabindex: 0 };
  return h("div", { class: "deal", ...label }, h("div", { class: "sides" }, sides), warningNotes(warnings));
}

/** Lights the properties in the offer. A tap reads one. @param {GameScreen} screen */
function picks(screen) {
  /** @type {Map<number, Pickable>} */
  const lit = new Map();
  for (const space of screen.state.deal?.transfers.flatMap(({ spaces }) => spaces) ?? []) {
    const tap = () => openSpace(screen, screen.edition.spaces[space]);
    lit.set(space, { badge: "", label: "In the deal", chosen: true, tap });
  }
  return lit;
}

/** The whole offer, with Accept below its last line. @param {GameScreen} screen @param {number} seat */
function openTerms(screen, seat) {
  const accept = choicesTo(screen, seat, "accept").map((choice) => choiceButton(screen, seat, choice, "primary"));
  const answers = row(accept, button("Go back", closeSheet));
  openSheet("The whole deal", h("div", { class: "stack", "data-for": screen.state.version }, terms(screen), answers));
}

/** Shows `fitting` while all of the exhibit can be seen, and `cut` while it cannot.
 * @param {HTMLElement} exhibit @param {HTMLElement} fitting @param {HTMLElement} cut */
function swapOnOverflow(exhibit, fitting, cut) {
  const observer = new ResizeObserver(() => {
    if (!exhibit.isConnected) observer.disconnect();
    fitting.hidden = exhibit.scrollHeight > exhibit.clientHeight + 1;
    cut.hidden = !fitting.hidden;
  });
  cut.hidden = true;
  for (const part of [exhibit, ...exhibit.children]) observer.observe(part);
}

/** @param {GameScreen} screen */
function withdrawal(screen) {
  const seat = screen.state.deal?.proposer ?? -1;
  return screen.isMine(seat) ? choicesTo(screen, seat, "withdraw").map((each) => choiceButton(screen, seat, each)) : [];
}

/** A counter-offer declines, and starts from the same terms. @param {GameScreen} screen @param {number} seat */
async function counter(screen, seat) {
  const transfers = screen.state.deal?.transfers;
  await screen.actions.hold(seat, true);
  if (!(await screen.actions.play(seat, "decline"))) return screen.actions.hold(seat, false);
  // It is meant for the decision that the offer had interrupted, which may not be on show yet.
  return beginDeal(screen, seat, transfers, screen.session.latest);
}

/** @type {import("./prompts.js").Asker} */
export function answerPrompt(screen, { seat, other }) {
  const exhibit = terms(screen);
  const [accept, decline] = ["accept", "decline"].map((verb) => choicesTo(screen, seat, verb)[0]);
  const acceptNow = choiceButton(screen, seat, accept, "primary");
  const readFirst = control(screen, "Read it all", "then accept", () => openTerms(screen, seat), { class: "primary" });
  swapOnOverflow(exhibit, acceptNow, readFirst);
  const answers = [
    acceptNow,
    readFirst,
    screen.state.mine[seat].may_counter && control(screen, "Counter", "", () => counter(screen, seat)),
    choiceButton(screen, seat, decline),
  ];
  const title = `${screen.nameOf(other ?? seat)} offers you a deal.`;
  return { title, exhibit, picks: picks(screen), controls: row(answers) };
}

/** For those who are not being asked. @param {GameScreen} screen @param {Decision} decision @returns {Prompt} */
export function openOfferPrompt(screen, { seat }) {
  const buttons = withdrawal(screen);
  const title = `${screen.nameOf(seat)} is thinking it over…`;
  return {
    kind: "offered",
    seat,
    title,
    exhibit: terms(screen),
    picks: picks(screen),
    controls: buttons.length ? row(buttons) : whileWaitingFor(screen, seat),
  };
}
