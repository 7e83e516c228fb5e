// The everyday decisions of a turn.

import { stars } from "../art/stars.js";
import { h } from "../lib/dom.js";
import { money } from "../lib/words.js";
import { choiceButton, choiceButtons, choicesTo, control, explain, picksOf, row } from "./controls.js";
import { raisingCash } from "./debt.js";
import { shortcuts } from "./manage.js";

/** @typedef {import("./prompts.js").Asker} Asker */

/** @type {Asker} */
export function rollPrompt(screen, { seat }) {
  const [roll] = choicesTo(screen, seat, "roll");
  const others = choicesTo(screen, seat, "bail", "jail-free").map((choice) => choiceButton(screen, seat, choice));
  if (screen.state.view.players[seat].jail !== null && !choicesTo(screen, seat, "bail").length) {
    others.unshift(control(screen, "No bail", "why not?", () => explain(screen, seat, "bail")));
  }
  // The ways out of Jail are wordy. Any shortcut opens the rest, and so does Build.
  const extras = [...others, ...shortcuts(screen, seat)].slice(0, others.length ? 3 : undefined);
  const main = choiceButton(screen, seat, roll, "primary big");
  const hold = screen.state.holds.find((each) => each.why === "asked" && !screen.isMine(each.seat));
  if (hold) main.disabled = true;
  const title = hold?.text ?? screen.state.question;
  if (extras.length < 3) return { title, controls: row(main, extras) };
  return { title, controls: [row(extras), row(main)], crowded: true };
}

/** @type {Asker} */
export function buyPrompt(screen, { seat }) {
  const [pass] = choicesTo(screen, seat, "pass");
  const [buy] = choicesTo(screen, seat, "buy");
  if (buy) return { controls: row(choiceButtons(screen, seat, [buy, pass])) };
  return raisingCash(screen, seat, [choiceButton(screen, seat, pass, "primary")]);
}

/** @type {Asker} */
export function salaryPrompt(screen, { seat }) {
  const { edition } = screen;
  const mover = screen.state.view.players[seat].mover ?? 1;
  const levels = (edition.figures.salaries ?? []).map((salary, index) =>
    h(
      "li",
      { class: ["now", "next"][index + 1 - mover] },
      h("small", {}, ["Yours", "Upgrade"][index + 1 - mover] ?? "\u00a0"),
      screen.faceOf(seat, index + 1),
      stars(index + 1),
      h("b", {}, money(edition, salary)),
      h("small", {}, "a lap"),
    ),
  );
  const choices = [...choicesTo(screen, seat, "upgrade"), ...choicesTo(screen, seat, "collect")];
  return { exhibit: h("ol", { class: "showroom" }, levels), controls: row(choiceButtons(screen, seat, choices)) };
}

/** @type {Asker} */
export function opponentPrompt(screen, { seat }) {
  const buttons = choicesTo(screen, seat, "choose").map((choice) => {
    const element = choiceButton(screen, seat, choice, "opponent");
    element.prepend(screen.faceOf(choice.number));
    return element;
  });
  return { controls: row(buttons) };
}

/** A card that moves a property: tap one, see its deed, then confirm. @type {Asker} */
export function propertyPrompt(screen, { seat }) {
  const choices = choicesTo(screen, seat, "choose");
  const chosen = choices.filter(({ number }) => number === screen.draft.space || choices.length === 1);
  const space = chosen[0]?.number;
  const awaiting = h("p", { class: "awaiting" }, h("span", {}, "Tap one on the board"));
  return {
    picks: picksOf(screen, choices, ({ number }) => screen.pencil({ space: number }), space),
    miss: (number) => explain(screen, seat, `choose ${number}`),
    controls: row(chosen.length ? choiceButtons(screen, seat, chosen) : awaiting),
    deed: space,
    confirming: chosen.length > 0,
    cancel: () => screen.pencil({ space: undefined }),
  };
}

/** A ride, or a card that goes anywhere: tap a space, see it, then confirm. @type {Asker} */
export function travelPrompt(screen, { seat, kind }) {
  const trips = [...choicesTo(screen, seat, "ride", "choose"), ...choicesTo(screen, seat, "free-ride")];
  const { space } = screen.draft;
  const chosen = trips.filter(({ number }) => number === space).sort((a, b) => Number(b.better) - Number(a.better));
  const picks = picksOf(screen, trips, ({ number }) => screen.pencil({ space: number }), space);
  const byBike = kind === "ride";
  if (byBike)
    for (const pick of picks.values()) Object.assign(pick, pick.badge ? { caption: "fare" } : { badge: "free" });
  const key = byBike && h("small", {}, h("span", { class: "badge" }, "Fares"), " are on the spaces");
  const awaiting = h("p", { class: "awaiting" }, h("span", {}, "Tap a space on the board"), key);
  const go = chosen.length ? choiceButtons(screen, seat, chosen) : [awaiting];
  const stay = choicesTo(screen, seat, "pass").map((choice) => choiceButton(screen, seat, choice));
  return {
    picks,
    miss: (number) => explain(screen, seat, `${byBike ? "ride" : "choose"} ${number}`),
    controls: chosen.length > 1 ? [row(go[0]), row(go.slice(1), stay)] : row(go, stay),
    crowded: chosen.length > 1,
    // Two ways to pay leave the question one line.
    ...(chosen.length > 1 && { title: "How will you pay?" }),
    deed: space,
    confirming: chosen.length > 0,
    cancel: () => screen.pencil({ space: undefined }),
  };
}
