// Friends pause together: the game stops once everyone who is there has asked.

import { sign } from "../art/art.js";
import { button } from "../lib/dom.js";
import { closeSheet } from "../lib/sheet.js";
import { listed } from "../lib/words.js";
import { control, row } from "../prompts/controls.js";

/** @param {GameScreen} screen */
const hasAsked = ({ state }) => state.pause_asked.some((seat) => state.seats[seat].yours);

/** For the menu. @param {GameScreen} screen */
export function pauseButton(screen) {
  if (screen.state.paused || !screen.isPlayer || hasAsked(screen)) return null;
  return button([sign("pause"), "Ask to pause"], () => screen.actions.pause(true).then(closeSheet));
}

/** While some have asked to pause: a button to agree, or to think better of it. @param {GameScreen} screen */
export function pauseRequest(screen) {
  const { paused, pause_asked } = screen.state;
  if (paused || !pause_asked.length || !screen.isPlayer) return null;
  if (hasAsked(screen))
    return control(screen, "Do not pause", "the others are asked", () => screen.actions.pause(false));
  const askers = listed(pause_asked.map((seat) => screen.nameOf(seat)));
  return control(screen, "Agree to pause", `${askers} asked`, () => screen.actions.pause(true));
}

/** @param {GameScreen} screen @returns {Prompt} */
export function pausedPrompt(screen) {
  const playOn = control(screen, "Play on", "for everyone", () => screen.actions.pause(false), { class: "primary" });
  const title = "The game is paused. You can close this page, and come back to it.";
  return { kind: "paused", title, controls: screen.isPlayer ? row(playOn) : null };
}
