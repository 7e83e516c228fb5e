// The end of the game: who won, how it came about, and a rematch.

import { button, h } from "../lib/dom.js";
import { goToGame, replayAddress, shelfAddress } from "../lib/routes.js";
import { openSheet } from "../lib/sheet.js";
import { sound } from "../lib/sound.js";
import { tabbed } from "../lib/tabs.js";
import { isEcho } from "../lib/taps.js";
import { toast } from "../lib/toast.js";
import { listed } from "../lib/words.js";
import { control, row } from "../prompts/controls.js";
import { openReview } from "../review/review.js";
import { downloadButton } from "../sheets/menu.js";
import { experienceCount } from "./count.js";
import { raceChart } from "./race.js";
import { throwsChart } from "./throws.js";

/** The pages of the ending, in order. One that has nothing to show returns null.
 * @type {[string, (screen: GameScreen, ending: Ending) => HTMLElement | null][]} */
const PAGES = [
  ["The race", raceChart],
  ["The count", experienceCount],
  ["The dice", throwsChart],
];

/** @param {GameScreen} screen */
function verdict(screen) {
  const { winners, practice } = screen.state;
  const names = listed(winners.map((seat) => screen.nameOf(seat)));
  if (winners.length > 1) return practice ? `${names} share this practice game!` : `${names} share the win!`;
  return practice ? `${names} wins this practice game!` : `${names} wins!`;
}

/** @param {GameScreen} screen @param {MouseEvent} [event] */
function rematch({ session }, event) {
  if (!event || !isEcho(event)) goToGame(session.ask("/rematch", {})).catch(toast);
}

function confetti() {
  const scrap = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    h("i", { "data-seat": index % 4, vars: { across: Math.random(), delay: Math.random() } });
  return h("div", { class: "confetti" }, Array.from({ length: 36 }, scrap));
}

/** @param {GameScreen} screen @param {Ending} ending */
function pagesOf(screen, ending) {
  const pages = PAGES.map(([title, draw]) => ({ title, content: draw(screen, ending) })).filter((page) => page.content);
  return tabbed(pages);
}

/** @param {GameScreen} screen */
export function openEnding(screen) {
  const { ending, winners } = screen.state;
  if (!ending) return;
  sound("win");
  const faces = winners.map((seat) => screen.faceOf(seat));
  const podium = h("div", { class: "podium" }, h("div", {}, faces), h("p", {}, screen.log.latest.at(-1)));
  const again = screen.isPlayer && button("Rematch", (event) => rematch(screen, event), { class: "primary" });
  const home = h("a", { class: "button", href: shelfAddress() }, "All games");
  const review = button("Review", () => openReview(screen));
  const replay = h("a", { class: "button", href: replayAddress(screen.state.id) }, "Step through");
  const ways = h("div", { class: "ways-on" }, again, review, replay, downloadButton(screen), home);
  const content = [podium, pagesOf(screen, ending), ways];
  openSheet(verdict(screen), content, { kind: "wide ending" }).append(confetti());
}

/** @param {GameScreen} screen @returns {Prompt} */
export function endedPrompt(screen) {
  const again =
    screen.isPlayer &&
    control(screen, screen.state.rematch ? "Join the rematch" : "Rematch", "", () => rematch(screen), {
      class: "primary",
    });
  const results = control(screen, "See the ending", "", () => openEnding(screen));
  const review = control(screen, "Review", "", () => openReview(screen));
  return { kind: "over", title: verdict(screen), controls: row(again, results, review) };
}
