// Playing on from a moment of a finished game: choosing the seat, and who plays the other people's.

import { button, h, select } from "../lib/dom.js";
import { speed } from "../lib/motion.js";
import { goToGame } from "../lib/routes.js";
import { openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { ask } from "../lib/transport.js";
import { capital } from "../lib/words.js";

const ABOUT = "You play on from here against bots, with new dice. That is a practice game, and this one is kept.";
const LEVELS = ["easy", "steady", "expert"];

/** @param {import("./still-table.js").StillTable} table @param {import("./steps.js").Steps} steps @param {number} version */
export function openPlayOn(table, { id, token }, version) {
  let bot = "steady";
  const seats = h("div", { class: "stack" });
  /** @param {number} seat */
  const playAs = async (seat) => {
    // A second tap would start a second game.
    seats.inert = true;
    const body = { version, seat, bot, pace: speed().pace };
    await goToGame(ask(`games/${id}/play-on`, { token, body })).catch(toast);
    seats.inert = false;
  };
  for (const [seat, { out }] of table.scene.players.entries()) {
    const label = [table.faceOf(seat), h("span", { class: "clip" }, `Play as ${table.nameOf(seat)}`)];
    if (!out) seats.append(button(label, () => playAs(seat), { class: table.isMine(seat) ? "primary" : "" }));
  }
  const question = "The bot for other people's seats";
  const levels = select(
    question,
    LEVELS.map((level) => [level, capital(level)]),
    bot,
    (level) => {
      bot = level;
    },
  );
  const hasFriends = table.seats.filter((seat) => !seat.bot).length > 1;
  openSheet("Play on", [h("p", {}, ABOUT), hasFriends && h("label", { class: "field" }, question, levels), seats]);
}
