// Your record: wins against each level, what choices cost over time, the habit to work on, and the latest games.

import { sign } from "../art/art.js";
import { headline } from "../art/looks.js";
import { button, h, refill, select } from "../lib/dom.js";
import { fileButton } from "../lib/files.js";
import { gameAddress, showAfresh } from "../lib/routes.js";
import { confirmFirst, openSheet } from "../lib/sheet.js";
import { loadStyles } from "../lib/styles.js";
import { capital, counted } from "../lib/words.js";
import { downloadRecord, eraseRecord, openRecordFile } from "./backup.js";
import { gamesByPerson, habitToWorkOn, PEOPLE, pointsOf, winsAgainst } from "./figures.js";

/** @typedef {import("./figures.js").Played} Played */

const GAMES_CHARTED = 16;
const GAMES_LISTED = 10;
const KEPT_HERE =
  "Only this browser keeps your record and your saved puzzles. To take them to another, download them," +
  ' and choose the file there under "Open a saved game".';
const ERASING = "The record of everyone on this device goes, with the saved puzzles. The games themselves stay.";

/** @param {string} against */
const rivalsName = (against) => (against === PEOPLE ? "People" : `${capital(against)} bots`);

/** @param {Played} game */
function marksOf({ result, hints, finishedByBot }) {
  const marks = [
    result.practice && "practice",
    result.real_board && "real board",
    hints > 0 && counted(hints, "hint"),
    finishedByBot && "finished by a bot",
  ];
  return marks.flatMap((mark) => mark || []);
}

/** @param {Played[]} games */
function wins(games) {
  const rows = winsAgainst(games).map(({ against, played, won, helped }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, rivalsName(against)),
      h("td", {}, played),
      h("td", {}, won, helped > 0 && h("small", {}, ` (${helped} with help)`)),
    ),
  );
  const headings = ["Against", "Played", "Won"].map((heading) => h("th", { scope: "col" }, heading));
  const practice = games.filter(({ result }) => result.practice).length;
  return [
    rows.length > 0 && h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
    practice > 0 && h("p", { class: "quiet" }, `Wins and losses leave out ${counted(practice, "practice game")}.`),
  ];
}

/** A bar for each reviewed game, the latest on the right. @param {Played[]} games */
function costs(games) {
  const reviewed = games.flatMap((game) => (game.review ? [{ game, points: pointsOf(game.review) }] : []));
  const charted = reviewed.slice(-GAMES_CHARTED);
  const most = Math.max(10, ...charted.map(({ points }) => points));
  /** @param {Played} game */
  const isHelped = ({ result, hints, finishedByBot }) => result.practice || hints > 0 || finishedByBot;
  const bars = charted.map(({ game, points }) => {
    const label = [counted(points, "point"), ...marksOf(game)].join(", ");
    return h("li", { class: isHelped(game) && "helped", "aria-label": label, vars: { share: points / most } }, points);
  });
  const missing = games.length - reviewed.length;
  const notes = [
    bars.length > 0 && "Points of win chance given up in each game, the latest on the right. Lower is better.",
    charted.some(({ game }) => isHelped(game)) && "Striped games were practice, or had help.",
    missing > 0 && `${counted(missing, "game")} ${missing === 1 ? "has" : "have"} not been reviewed.`,
    !bars.length && "Open a finished game and tap Review, to see here what your choices cost.",
  ];
  return [
    h("h3", {}, "What your choices cost"),
    bars.length > 0 && h("ol", { class: "costs" }, bars),
    h("p", { class: "quiet" }, notes.filter(Boolean).join(" ")),
  ];
}

/** @param {Played[]} games */
function habit(games) {
  if (!games.some(({ review }) => review)) return null;
  const heading = h("h3", {}, "To work on next");
  const found = habitToWorkOn(games);
  if (!found) return [heading, h("p", {}, "Your latest reviews found no costly habit.")];
  const when = found.of > 1 ? `${found.games} of your last ${found.of} reviewed games` : "your one reviewed game";
  const cost = `It cost ${counted(Math.max(1, pointsOf(found)), "point")}, in ${when}.`;
  return [heading, h("p", {}, h("b", {}, found.title), h("br"), cost), h("p", { class: "quiet" }, found.text)];
}

/** @param {Played[]} games @param {Set<string>} onShelf the ids of those that can still be opened */
function latest(games, onShelf) {
  /** @param {Played} game */
  const item = (game) => {
    const { id, result, won, review, against } = game;
    const day = new Date(result.ended).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
    const about = [day, rivalsName(against).toLowerCase(), ...marksOf(game)].join(" · ");
    const words = h("span", {}, h("b", {}, won ? "Won " : "Lost "), headline(result), h("small", {}, about));
    const cost = h("span", { class: "quiet" }, review ? `cost ${counted(pointsOf(review), "point")}` : "not reviewed");
    return h("li", {}, onShelf.has(id) ? h("a", { href: gameAddress(id) }, words, cost) : h("div", {}, words, cost));
  };
  return [h("h3", {}, "Latest games"), h("ol", { class: "played" }, games.slice(-GAMES_LISTED).reverse().map(item))];
}

function keeping() {
  const erase = () =>
    confirmFirst("Erase the record?", ERASING, "Erase it", () => {
      eraseRecord();
      showAfresh();
    });
  const ways = [
    button([sign("download"), "Download"], downloadRecord, { class: "bare" }),
    fileButton([sign("open"), "Restore"], openRecordFile),
    button([sign("bin"), "Erase"], erase, { class: "bare" }),
  ];
  return [h("p", { class: "quiet" }, KEPT_HERE), h("div", { class: "row" }, ways)];
}

/** @param {Summary[]} shelf the games that this browser still has @param {AbortSignal} signal */
export async function openRecord(shelf, signal) {
  await loadStyles("teaching");
  if (signal.aborted) return;
  const people = gamesByPerson();
  const onShelf = new Set(shelf.map(({ id }) => id));
  const figures = h("div", { class: "stack" }, "No finished game is in the record yet.");
  /** @param {Played[]} games */
  const show = (games) => refill(figures, wins(games), costs(games), habit(games), latest(games, onShelf));
  /** @type {[number, string][]} */
  const names = people.map((games, index) => [index, `${games.at(-1)?.name}: ${counted(games.length, "game")}`]);
  const whose = people.length > 1 && select("Whose record", names, 0, (index) => show(people[Number(index)]));
  if (people.length) show(people[0]);
  openSheet("Your record", h("div", { class: "stack record" }, whose, figures, keeping()));
}
