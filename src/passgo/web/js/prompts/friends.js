// Prompts for when the game is held up: by a friend, by a seat that has gone elsewhere, or by the server.

import { openNudge } from "../friends/nudge.js";
import { handOver, movedInWords, reclaimButtons } from "../friends/seats.js";
import { goToGame } from "../lib/routes.js";
import { toast } from "../lib/toast.js";
import { listed } from "../lib/words.js";
import { downloadButton } from "../sheets/menu.js";
import { control, row } from "./controls.js";

/** What can be done about the wait for someone. In a live game that is calling a bot, once it has been too long.
 * @param {GameScreen} screen @param {number} seat */
export function whileWaitingFor(screen, seat) {
  const { mySeats, state } = screen;
  if (!mySeats.length) return null;
  if (state.over_days) return overDaysControls(screen);
  if (!screen.clock.mayReplace) return null;
  const call = () => handOver(screen, seat, true);
  return row(control(screen, `Let a bot play for ${screen.nameOf(seat)}`, "they can take the seat back", call));
}

/** @param {GameScreen} screen */
function overDaysControls(screen) {
  const awaited = screen.state.waiting_for.filter((seat) => !screen.isMine(seat));
  if (!awaited.length) return null;
  const names = listed(awaited.map((seat) => screen.nameOf(seat)));
  const nudge = control(screen, "Nudge", "share a line and the link", () => openNudge(screen, names).catch(toast));
  return row(nudge, screen.alerts.button());
}

/** For a device that plays no seat just now, because a bot has it or it has moved.
 * @param {GameScreen} screen @returns {Prompt | null} */
export function awayPrompt(screen) {
  const { mySeats, session, state } = screen;
  if (mySeats.length || state.over) return null;
  const seat = state.seats.findIndex(({ yours, stand_in }) => yours && stand_in);
  if (seat >= 0) {
    const back = control(screen, "Take my seat back", "", () => handOver(screen, seat, false), { class: "primary" });
    return { kind: "away", title: "A bot is playing for you.", seat, controls: row(back) };
  }
  const buttons = reclaimButtons(session);
  const controls = buttons.length ? row(buttons) : null;
  return state.moved.length ? { kind: "moved", title: movedInWords(state), controls } : null;
}

/** For a game that the server will take no further. @param {GameScreen} screen @param {string} why @returns {Prompt} */
export function cutShortPrompt(screen, why) {
  const again = () => goToGame(screen.session.ask("/rematch", {})).catch(toast);
  const rematch = screen.isPlayer && control(screen, "Rematch", "", again, { class: "primary" });
  return { kind: "cut-short", title: why, controls: row(rematch, downloadButton(screen)) };
}
