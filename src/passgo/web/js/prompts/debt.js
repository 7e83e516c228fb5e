// Short of money: the shortfall, and every way to raise it.

import { colourOf } from "../art/spaces.js";
import { h, setVars } from "../lib/dom.js";
import { confirmFirst } from "../lib/sheet.js";
import { money } from "../lib/words.js";
import { choiceButton, choicesTo, control, picksOf, row } from "./controls.js";
import { beginDeal } from "./deal-builder.js";

/** What can be sold or mortgaged, on the board and as a list.
 * @param {Table} table @param {number} seat @param {Child} [another] one more way, for the end of the list */
export function raisingCash(table, seat, another) {
  const ways = choicesTo(table, seat, "sell", "mortgage");
  if (!ways.length) return { controls: another && row(another) };
  const buttons = ways.map((choice) => {
    const element = choiceButton(table, seat, { ...choice, consequence: "" }, "way");
    setVars(element, { colour: colourOf(table.edition.spaces[choice.number]) });
    return element;
  });
  return {
    picks: picksOf(table, ways, ({ action }) => table.act(seat, action)),
    controls: h("div", { class: "ways" }, buttons, another),
    crowded: true,
  };
}

/** @param {Table} table @param {Decision} decision */
function bill(table, { seat, amount, other, space }) {
  const { edition } = table;
  const { cash } = table.state.view.players[seat];
  const owed = amount ?? 0;
  const card = table.scene.card && edition.cards[table.scene.card.name];
  const cause = space === null ? card && `the ${card.deck_name} card` : edition.spaces[space].name;
  const reason = cause ? ` for ${cause}` : "";
  return h(
    "div",
    { class: "bill" },
    h("small", {}, `Owed to ${other === null ? "the bank" : table.nameOf(other)}${reason}`),
    h("b", {}, `${money(edition, owed - cash)} short`),
    h("span", { class: "meter", vars: { share: cash / owed } }),
    h("small", {}, `You have ${money(edition, cash)} of ${money(edition, owed)}`),
  );
}

/** @type {import("./prompts.js").Asker} */
export function debtPrompt(table, decision) {
  const { seat } = decision;
  const warning = "You leave the game, and all that you have goes to the one you owe.";
  const bankrupt = choicesTo(table, seat, "bankrupt").map(({ label, action }) => {
    const confirm = () => confirmFirst("Go bankrupt?", warning, "Yes, go bankrupt", () => table.act(seat, action));
    return control(table, label, "", confirm, { class: "danger", "data-key": action });
  });
  const deal = table.state.mine[seat].may_offer && control(table, "Try a deal", "", () => beginDeal(table, seat));
  const raising = raisingCash(table, seat, deal);
  return {
    ...raising,
    crowded: true,
    exhibit: bill(table, decision),
    controls: [raising.controls, bankrupt.length > 0 && row(bankrupt)],
  };
}
