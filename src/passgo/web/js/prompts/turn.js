// The everyday decisions of a turn.

import { stars } from "../art/looks.js";
import { h } from "../lib/dom.js";
import { money } from "../lib/words.js";
import { choiceButton, choiceButtons, choicesTo, control, explain, picksOf, row } from "./controls.js";
import { raisingCash } from "./debt.js";
import { shortcuts } from "./manage.js";

/** @typedef {import("./prompts.js").Asker} Asker */

/** @type {Asker} */
export function rollPrompt(table, { seat }) {
  const [roll] = choicesTo(table, seat, "roll");
  const others = choicesTo(table, seat, "bail", "jail-free").map((choice) => choiceButton(table, seat, choice));
  if (table.state.view.players[seat].jail !== null && !choicesTo(table, seat, "bail").length) {
    others.unshift(control(table, "No bail", "why not?", () => explain(table, seat, "bail")));
  }
  // The ways out of Jail are wordy. Any shortcut opens the rest, and so does Build.
  const extras = [...others, ...shortcuts(table, seat)].slice(0, others.length ? 3 : undefined);
  const main = choiceButton(table, seat, roll, "primary big");
  const hold = table.state.holds.find((each) => each.why === "asked" && !table.isMine(each.seat));
  if (hold) main.disabled = true;
  const title = hold?.text ?? table.state.question;
  if (extras.length < 3) return { title, controls: row(main, extras) };
  return { title, controls: [row(extras), row(main)], crowded: true };
}

/** @type {Asker} */
export function buyPrompt(table, { seat }) {
  const [pass] = choicesTo(table, seat, "pass");
  const [buy] = choicesTo(table, seat, "buy");
  if (buy) return { controls: row(choiceButtons(table, seat, [buy, pass])) };
  const raising = raisingCash(table, seat);
  return { ...raising, controls: [raising.controls, row(choiceButton(table, seat, pass, "primary"))] };
}

/** @type {Asker} */
export function salaryPrompt(table, { seat }) {
  const { edition } = table;
  const mover = table.state.view.players[seat].mover ?? 1;
  const levels = (edition.figures.salaries ?? []).map((salary, index) =>
    h(
      "li",
      { class: ["now", "next"][index + 1 - mover] },
      h("small", {}, ["Yours", "Upgrade"][index + 1 - mover] ?? "\u00a0"),
      table.faceOf(seat, index + 1),
      stars(index + 1),
      h("b", {}, money(edition, salary)),
      h("small", {}, "a lap"),
    ),
  );
  const choices = [...choicesTo(table, seat, "upgrade"), ...choicesTo(table, seat, "collect")];
  return { exhibit: h("ol", { class: "showroom" }, levels), controls: row(choiceButtons(table, seat, choices)) };
}

/** @type {Asker} */
export function opponentPrompt(table, { seat }) {
  const buttons = choicesTo(table, seat, "choose").map((choice) => {
    const element = choiceButton(table, seat, choice, "opponent");
    element.prepend(table.faceOf(choice.number));
    return element;
  });
  return { controls: row(buttons) };
}

/** A ride, or a card that goes anywhere: tap a space, see it, then confirm. @type {Asker} */
export function travelPrompt(table, { seat, kind }) {
  const trips = [...choicesTo(table, seat, "ride", "choose"), ...choicesTo(table, seat, "free-ride")];
  const { space } = table.draft;
  const chosen = trips.filter(({ number }) => number === space);
  const go = chosen.length
    ? choiceButtons(table, seat, chosen)
    : [h("p", { class: "awaiting" }, "Tap a space on the board")];
  const stay = choicesTo(table, seat, "pass").map((choice) => choiceButton(table, seat, choice));
  return {
    picks: picksOf(table, trips, ({ number }) => table.pencil({ space: number }), space),
    miss: (number) => explain(table, seat, `${kind === "ride" ? "ride" : "choose"} ${number}`),
    controls: chosen.length > 1 ? [row(go[0]), row(go.slice(1), stay)] : row(go, stay),
    crowded: chosen.length > 1,
    deed: space,
    confirming: chosen.length > 0,
  };
}
