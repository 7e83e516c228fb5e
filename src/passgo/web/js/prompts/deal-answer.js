// An offer on the table: its terms, its warnings and the answers to it.

import { art } from "../art/art.js";
import { h } from "../lib/dom.js";
import { counted, money } from "../lib/words.js";
import { openSpace } from "../sheets/space.js";
import { deedSlip } from "../table/cards.js";
import { choiceButton, choicesTo, control, row, standInOffer } from "./controls.js";
import { beginDeal } from "./deal-builder.js";
import { sideHeading, warningNotes } from "./deal-parts.js";

/** @param {GameScreen} screen */
function terms(screen) {
  const { edition } = screen;
  const { transfers = [], warnings = [] } = screen.state.deal ?? {};
  const sides = transfers.map((transfer) => {
    const { giver, cash, spaces, jail_cards: cards } = transfer;
    const items = [
      spaces.map((number) => deedSlip(edition.spaces[number])),
      cash > 0 && h("span", { class: "slip" }, art("coin"), money(edition, cash)),
      cards > 0 && h("span", { class: "slip" }, art("jail"), counted(cards, "Out of Jail card")),
    ];
    const goods = h("div", { class: "goods" }, items);
    return h("div", { class: "side", "data-seat": giver }, sideHeading(screen, transfer), goods);
  });
  const label = { role: "group", "aria-label": screen.state.deal?.words, tabindex: 0 };
  const exhibit = h("div", { class: "deal", ...label }, warningNotes(warnings), h("div", { class: "sides" }, sides));
  /** @type {Map<number, Pickable>} */
  const picks = new Map();
  for (const space of transfers.flatMap(({ spaces }) => spaces)) {
    picks.set(space, {
      badge: "",
      label: "In the deal",
      chosen: true,
      tap: () => openSpace(screen, edition.spaces[space]),
    });
  }
  return { exhibit, picks };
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
  beginDeal(screen, seat, transfers);
  // It is meant for the decision that the offer had interrupted.
  screen.tasks.openedAt = JSON.stringify(screen.session.latest.view.decision);
  return screen.draw();
}

/** @type {import("./prompts.js").Asker} */
export function answerPrompt(screen, { seat, other }) {
  const answers = [
    choicesTo(screen, seat, "accept").map((choice) => choiceButton(screen, seat, choice, "primary")),
    control(screen, "Counter", "", () => counter(screen, seat)),
    choicesTo(screen, seat, "decline").map((choice) => choiceButton(screen, seat, choice)),
  ];
  return { ...terms(screen), title: `${screen.nameOf(other ?? seat)} offers you a deal.`, controls: row(answers) };
}

/** For those who are not being asked. @param {GameScreen} screen @param {Decision} decision @returns {Prompt} */
export function openOfferPrompt(screen, { seat }) {
  const buttons = withdrawal(screen);
  const title = `${screen.nameOf(seat)} is thinking it over…`;
  return {
    kind: "offered",
    seat,
    title,
    ...terms(screen),
    controls: buttons.length ? row(buttons) : standInOffer(screen, seat),
  };
}
