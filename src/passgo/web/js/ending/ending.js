// The end of the game: who won, how it came about, and a rematch.

import { button, h } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { sound } from "../lib/sound.js";
import { goToGame } from "../lib/store.js";
import { tabbed } from "../lib/tabs.js";
import { toast } from "../lib/toast.js";
import { listed } from "../lib/words.js";
import { control, row } from "../prompts/controls.js";
import { openReview } from "../review/review.js";
import { downloadButton } from "../sheets/menu.js";
import { experienceCount } from "./count.js";
import { raceChart } from "./race.js";
import { throwsChart } from "./throws.js";

/** The pages of the ending, in order. One that has nothing to show returns null.
 * @type {[string, (table: Table, ending: Ending) => HTMLElement | null][]} */
const PAGES = [
  ["The race", raceChart],
  ["The count", experienceCount],
  ["The dice", throwsChart],
];

/** @param {Table} table */
function verdict(table) {
  const { winners } = table.state;
  return `${listed(winners.map((seat) => table.nameOf(seat)))} ${winners.length > 1 ? "share the win" : "wins"}!`;
}

/** @param {Table} table @param {MouseEvent} [event] */
function rematch({ session }, event) {
  if (!event || event.detail < 2) session.ask("/rematch", {}).then(goToGame, toast);
}

function confetti() {
  const scrap = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    h("i", { "data-seat": index % 4, vars: { across: Math.random(), delay: Math.random() } });
  return h("div", { class: "confetti" }, Array.from({ length: 36 }, scrap));
}

/** @param {Table} table @param {Ending} ending */
function pagesOf(table, ending) {
  const pages = PAGES.map(([title, draw]) => ({ title, content: draw(table, ending) })).filter((page) => page.content);
  return tabbed(pages);
}

/** @param {Table} table */
export function openEnding(table) {
  const { ending, winners } = table.state;
  if (!ending) return;
  sound("win");
  const faces = winners.map((seat) => table.faceOf(seat));
  const podium = h("div", { class: "podium" }, h("div", {}, faces), h("p", {}, table.log.latest.at(-1)));
  const again = table.session.token && button("Rematch", (event) => rematch(table, event), { class: "primary" });
  const home = h("a", { class: "button", href: "/" }, "All games");
  const review = button("Review", () => openReview(table));
  const ways = h("div", { class: "ways-on" }, again, review, downloadButton(table), home);
  const content = [podium, pagesOf(table, ending), ways];
  openSheet(verdict(table), content, { kind: "wide ending" }).append(confetti());
}

/** @param {Table} table @returns {Prompt} */
export function endedPrompt(table) {
  const again =
    table.session.token &&
    control(table, table.state.rematch ? "Join the rematch" : "Rematch", "", () => rematch(table), {
      class: "primary",
    });
  const results = control(table, "See the ending", "", () => openEnding(table));
  const review = control(table, "Review", "", () => openReview(table));
  return { kind: "over", title: verdict(table), controls: row(again, results, review) };
}
