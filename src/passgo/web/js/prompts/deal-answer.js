// An offer on the table: its terms, its warnings and the answers to it.

import { art } from "../art/art.js";
import { h } from "../lib/dom.js";
import { counted, money } from "../lib/words.js";
import { openSpace } from "../sheets/space.js";
import { deedSlip } from "../table/cards.js";
import { choiceButton, choicesTo, control, row, standInOffer } from "./controls.js";
import { beginDeal } from "./deal-builder.js";

/** @param {string[]} warnings */
export const warningNotes = (warnings) => warnings.map((warning) => h("p", { class: "warning" }, warning));

/** @param {Table} table @param {Transfer} transfer */
export function sideHeading(table, { giver, taker }) {
  const name = (/** @type {number} */ seat) => h("b", { class: "clip" }, table.nameOf(seat));
  return h("p", { class: "parties" }, table.faceOf(giver), name(giver), " gives ", name(taker));
}

/** @param {Table} table */
function terms(table) {
  const { edition } = table;
  const { transfers = [], warnings = [] } = table.state.deal ?? {};
  const sides = transfers.map((transfer) => {
    const { giver, cash, spaces, jail_cards: cards } = transfer;
    const items = [
      spaces.map((number) => deedSlip(edition.spaces[number])),
      cash > 0 && h("span", { class: "slip" }, art("coin"), money(edition, cash)),
      cards > 0 && h("span", { class: "slip" }, art("jail"), counted(cards, "Out of Jail card")),
    ];
    const goods = h("div", { class: "goods" }, items);
    return h("div", { class: "side", "data-seat": giver }, sideHeading(table, transfer), goods);
  });
  const label = { role: "group", "aria-label": table.state.deal?.words, tabindex: 0 };
  const exhibit = h("div", { class: "deal", ...label }, warningNotes(warnings), h("div", { class: "sides" }, sides));
  /** @type {Map<number, Pickable>} */
  const picks = new Map();
  for (const space of transfers.flatMap(({ spaces }) => spaces)) {
    picks.set(space, {
      badge: "",
      label: "In the deal",
      chosen: true,
      tap: () => openSpace(table, edition.spaces[space]),
    });
  }
  return { exhibit, picks };
}

/** @param {Table} table */
function withdrawal(table) {
  const seat = table.state.deal?.proposer ?? -1;
  return table.isMine(seat) ? choicesTo(table, seat, "withdraw").map((each) => choiceButton(table, seat, each)) : [];
}

/** A counter-offer declines, and starts from the same terms. @param {Table} table @param {number} seat */
async function counter(table, seat) {
  const transfers = table.state.deal?.transfers;
  await table.hold(seat, true);
  if (!(await table.act(seat, "decline"))) return table.hold(seat, false);
  beginDeal(table, seat, transfers);
  // It is meant for the decision that the offer had interrupted.
  table.taskOpenedAt = JSON.stringify(table.session.latest.view.decision);
  return table.draw();
}

/** @type {import("./prompts.js").Asker} */
export function answerPrompt(table, { seat, other }) {
  const answers = [
    choicesTo(table, seat, "accept").map((choice) => choiceButton(table, seat, choice, "primary")),
    control(table, "Counter", "", () => counter(table, seat)),
    choicesTo(table, seat, "decline").map((choice) => choiceButton(table, seat, choice)),
  ];
  return { ...terms(table), title: `${table.nameOf(other ?? seat)} offers you a deal.`, controls: row(answers) };
}

/** For those who are not being asked. @param {Table} table @param {Decision} decision @returns {Prompt} */
export function openOfferPrompt(table, { seat }) {
  const buttons = withdrawal(table);
  const title = `${table.nameOf(seat)} is thinking it over…`;
  return {
    kind: "offered",
    seat,
    title,
    ...terms(table),
    controls: buttons.length ? row(buttons) : standInOffer(table, seat),
  };
}
