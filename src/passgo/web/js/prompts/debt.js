// Short of money: the shortfall, and every way to raise it.

import { colourOf } from "../art/spaces.js";
import { h, setVars } from "../lib/dom.js";
import { confirmFirst } from "../lib/sheet.js";
import { money } from "../lib/words.js";
import { choiceButton, choicesTo, control, picksOf, row } from "./controls.js";
import { beginDeal } from "./deal-builder.js";

/** What can be sold or mortgaged, on the board and as a list.
 * @param {GameScreen} screen @param {number} seat @param {Child} [another] one more way, for the end of the list */
export function raisingCash(screen, seat, another) {
  const ways = choicesTo(screen, seat, "sell", "mortgage");
  if (!ways.length) return { controls: another && row(another) };
  const buttons = ways.map((choice) => {
    const element = choiceButton(screen, seat, { ...choice, consequence: "" }, "way");
    setVars(element, { colour: colourOf(screen.edition.spaces[choice.number]) });
    return element;
  });
  return {
    picks: picksOf(screen, ways, ({ action }) => screen.actions.play(seat, action)),
    controls: h("div", { class: "ways" }, buttons, another),
    crowded: true,
  };
}

/** @param {GameScreen} screen @param {Decision} decision */
function bill(screen, { seat, amount, other, space }) {
  const { edition } = screen;
  const { cash } = screen.state.view.players[seat];
  const owed = amount ?? 0;
  const card = screen.scene.card && edition.cards[screen.scene.card.name];
  const cause = space === null ? card && `the ${card.deck_name} card` : edition.spaces[space].name;
  const reason = cause ? ` for ${cause}` : "";
  return h(
    "div",
    { class: "bill" },
    h("small", {}, `Owed to ${other === null ? "the bank" : screen.nameOf(other)}${reason}`),
    h("b", {}, `${money(edition, owed - cash)} short`),
    h("span", { class: "meter", vars: { share: cash / owed } }),
    h("small", {}, `You have ${money(edition, cash)} of ${money(edition, owed)}`),
  );
}

/** @type {import("./prompts.js").Asker} */
export function debtPrompt(screen, decision) {
  const { seat } = decision;
  const warning = "You leave the game, and all that you have goes to the one you owe.";
  const bankrupt = choicesTo(screen, seat, "bankrupt").map(({ label, action }) => {
    const confirm = () =>
      confirmFirst("Go bankrupt?", warning, "Yes, go bankrupt", () => screen.actions.play(seat, action));
    return control(screen, label, "", confirm, { class: "danger", "data-key": action });
  });
  const deal = screen.state.mine[seat].may_offer && control(screen, "Try a deal", "", () => beginDeal(screen, seat));
  const raising = raisingCash(screen, seat, deal);
  return {
    ...raising,
    crowded: true,
    exhibit: bill(screen, decision),
    controls: [raising.controls, bankrupt.length > 0 && row(bankrupt)],
  };
}
