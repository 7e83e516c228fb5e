// Short of money: the shortfall, and every way to raise it.

import { colourOf } from "../art/spaces.js";
import { h, setVars } from "../lib/dom.js";
import { confirmFirst } from "../lib/sheet.js";
import { money } from "../lib/words.js";
import { choiceButton, choicesTo, control, picksOf, row } from "./controls.js";
import { beginDeal } from "./deal-builder.js";

/** Two ways fit in the dock as it is. */
const FEW_WAYS = 2;

/** A property that was tapped on the board shows its card, and waits for a word before it is sold or mortgaged.
 * @param {GameScreen} screen @param {number} seat @param {Choice} way @returns {Partial<Prompt>} */
function confirming(screen, seat, way) {
  const cancel = () => screen.pencil({ space: undefined });
  const keep = control(screen, "Keep it", "", cancel, { "data-key": "keep" });
  const confirm = choiceButton(screen, seat, way, "primary");
  // With the key of its twin in the list, it would hand that the focus on the way back.
  confirm.dataset.key = "confirm";
  const controls = row(confirm, keep);
  return { deed: way.number, exhibit: undefined, confirming: true, cancel, controls };
}

/** What can be sold or mortgaged, on the board and as a list, with the other ways out below it.
 * Where all of it would not be enough, and the player may give up instead, it is shown only on request.
 * @param {GameScreen} screen @param {number} seat @param {HTMLElement[]} others @returns {Partial<Prompt>} */
export function raisingCash(screen, seat, others) {
  const ways = choicesTo(screen, seat, "sell", "mortgage");
  const otherWays = others.length > 0 && row(others);
  if (!ways.length) return { controls: otherWays };
  const pointless = screen.state.mine[seat].hopeless && choicesTo(screen, seat, "pass", "bankrupt").length > 0;
  if (pointless && !screen.draft.anyway) {
    const anyway = control(screen, "Raise cash anyway", "", () => screen.pencil({ anyway: true }));
    return { controls: row(others, anyway) };
  }
  const buttons = ways.map((choice) => {
    const element = choiceButton(screen, seat, choice, "way");
    setVars(element, { colour: colourOf(screen.edition.spaces[choice.number]) });
    return element;
  });
  const picked = ways.find(({ number }) => number === screen.draft.space);
  return {
    picks: picksOf(screen, ways, ({ number }) => screen.pencil({ space: number }), picked?.number),
    controls: [h("div", { class: "ways" }, buttons), otherWays],
    crowded: true,
    tall: ways.length > FEW_WAYS,
    ...(picked && confirming(screen, seat, picked)),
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
  const deal = control(screen, "Try a deal", "", () => beginDeal(screen, seat), { "data-key": "deal" });
  const others = screen.state.mine[seat].may_offer ? [deal, ...bankrupt] : bankrupt;
  return { exhibit: bill(screen, decision), ...raisingCash(screen, seat, others) };
}
