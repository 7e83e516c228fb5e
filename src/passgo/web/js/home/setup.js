// Setting the table: who sits where, with which piece, and who starts.

import { sign } from "../art/art.js";
import { LOOKS, medallion, pieceArt, piecesOf } from "../art/looks.js";
import { clockField } from "../friends/seats.js";
import { timingField } from "../friends/timing.js";
import { button, h, refill, select } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { recall, remember } from "../lib/store.js";
import { isEcho } from "../lib/taps.js";
import { transport } from "../lib/transport.js";
import { capital } from "../lib/words.js";
import { houseRules, option } from "./house-rules.js";
import { nameOf, quickPlan, startGame, usualBot } from "./start.js";

/**
 * @typedef {import("./start.js").Place} Place
 * @typedef {import("./start.js").Plan} Plan
 * @typedef {import("./start.js").Playable} Playable
 * @typedef {object} Setup
 * @property {Playable} edition
 * @property {Shelf} shelf
 * @property {Plan} plan
 * @property {number} choosing the seat whose tray of pieces is open, or -1
 * @property {boolean} unfolded whether the house rules are shown
 * @property {(focusOn?: string[]) => void} draw `focusOn` are keys of controls: the first that works takes the focus
 */

export const SEATS = { fewest: 2, most: 4 };

/** What was entered behind each button of the shelf, so that closing the sheet loses nothing.
 * @type {Map<string, Plan>} */
const drafts = new Map();

/** @param {Edition["game"]} game @param {string[]} pieces @param {string} chosen @param {(piece: string) => void} choose */
export function pieceTray(game, pieces, chosen, choose) {
  const buttons = pieces.map((piece) =>
    button(pieceArt(game, piece, 2), () => choose(piece), {
      "aria-label": capital(piece),
      "aria-pressed": String(piece === chosen),
      "data-key": piece,
    }),
  );
  return h("div", { class: "tray", role: "group", "aria-label": LOOKS[game].pieceWord }, buttons);
}

/** @param {Setup} setup @param {number} seat @param {string} piece */
function givePiece(setup, seat, piece) {
  const { places } = setup.plan;
  const holder = places.find((place) => place.piece === piece);
  if (holder) holder.piece = null;
  places[seat].piece = piece;
  setup.draw();
}

/** The focus goes to the seat that moves up, or else to "Add a seat". @param {Setup} setup @param {number} seat */
function removeSeat(setup, seat) {
  const { places, options } = setup.plan;
  places.splice(seat, 1);
  const first = Number(options.first ?? seat);
  options.first = first === seat ? undefined : first - Number(first > seat);
  setup.choosing = setup.choosing === seat ? -1 : setup.choosing - Number(setup.choosing > seat);
  setup.draw([`piece-${seat}`, "add"]);
}

/** @param {Setup} setup */
function addSeat(setup) {
  const { places } = setup.plan;
  places.push({ who: places.at(-1)?.who ?? usualBot(setup.shelf), name: "", piece: null });
  setup.draw(["add", `piece-${places.length - 1}`, "start"]);
}

/** @param {Setup} setup @param {Place} place @param {number} seat */
function occupant({ shelf }, place, seat) {
  if (place.who === "friend") return h("small", {}, "Joins by link or QR code");
  if (place.who !== "person") return h("small", {}, shelf.bots.find((bot) => `bot:${bot.level}` === place.who)?.about);
  const label = `Name for seat ${seat + 1}`;
  const name = h("input", { value: place.name, maxlength: 40, placeholder: `Player ${seat + 1}`, "aria-label": label });
  name.addEventListener("input", () => {
    place.name = name.value;
    const option = name.form?.querySelector(`.first option[value="${seat}"]`);
    if (option) option.textContent = nameOf(place, seat);
  });
  return name;
}

/** @param {Setup} setup @param {Place} place @param {number} seat */
function placeRow(setup, place, seat) {
  const { edition, shelf, plan } = setup;
  const look = LOOKS[edition.game];
  const piece = piecesOf(edition.game, plan.places)[seat];
  /** @type {[string, string][]} */
  const bots = shelf.bots.map(({ level }) => [`bot:${level}`, `${capital(level)} bot`]);
  /** @type {[string, string][]} */
  const friends = transport.reachesFriends && !plan.options.real_board ? [["friend", "Friend online"]] : [];
  /** @param {() => unknown} change */
  const changing = (change) => () => {
    change();
    setup.draw();
  };
  // The next seat's button moves under the finger, so a double tap would remove that seat too.
  const leave = (/** @type {MouseEvent} */ click) => isEcho(click) || removeSeat(setup, seat);
  const toggleTray = changing(() => Object.assign(setup, { choosing: setup.choosing === seat ? -1 : seat }));
  return h(
    "li",
    { class: "place" },
    button(medallion(edition.game, piece, seat), toggleTray, {
      class: "bare",
      disabled: place.who === "friend",
      "aria-label": `${look.pieceWord} for seat ${seat + 1}: ${piece}`,
      "aria-expanded": String(setup.choosing === seat),
      "data-key": `piece-${seat}`,
    }),
    select(`Seat ${seat + 1}`, [["person", "Person"], ...friends, ...bots], place.who, (who) =>
      changing(() => Object.assign(place, { who }, who === "friend" && { piece: null }))(),
    ),
    occupant(setup, place, seat),
    button(sign("close"), leave, {
      class: "bare",
      disabled: plan.places.length <= SEATS.fewest,
      "aria-label": `Remove seat ${seat + 1}`,
    }),
    setup.choosing === seat &&
      place.who !== "friend" &&
      pieceTray(edition.game, look.pieces, piece, (chosen) => givePiece(setup, seat, chosen)),
  );
}

/** @param {Setup} setup */
function seating(setup) {
  const { places } = setup.plan;
  const rows = places.map((place, seat) => placeRow(setup, place, seat));
  return [
    h("ol", { class: "places" }, rows),
    places.length < SEATS.most && button([sign("plus"), "Add a seat"], () => addSeat(setup), { "data-key": "add" }),
  ];
}

/** @param {Setup} setup */
function whoStarts({ edition, plan }) {
  const { real_board } = plan.options;
  const question = LOOKS[edition.game].firstQuestion || (real_board ? "Everyone throws. Who threw highest?" : "");
  if (!question) return h("p", { class: "quiet" }, "Everyone throws the dice, and the highest starts.");
  /** @type {[number, string][]} */
  const names = plan.places.map((place, seat) => [
    seat,
    place.who === "person" ? nameOf(place, seat) : `Seat ${seat + 1}`,
  ]);
  if (!real_board) names.unshift([-1, "Draw lots"]);
  const list = select(question, names, Number(plan.options.first ?? -1), (seat) => {
    plan.options.first = seat === "-1" ? undefined : Number(seat);
  });
  return h("label", { class: "field first" }, question, list);
}

/** With friends: live or over days, and the clock of a live game. @param {Setup} setup */
function timing({ plan, draw }) {
  const { options } = plan;
  const online = plan.places.some(({ who }) => who === "friend");
  if (!online) for (const key of ["over_days", "turn_days"]) delete options[key];
  if (!online || options.over_days) delete options.clock;
  if (!online) return null;
  const when = timingField(options, (chosen) => {
    Object.assign(options, chosen);
    draw();
  });
  const clock = clockField(Number(options.clock ?? 0), (seconds) => Object.assign(options, { clock: seconds }));
  return [when, !options.over_days && clock];
}

/** Until it is touched, the switch shows what the server does when it is not told. @param {Setup} setup */
function hints({ plan }) {
  const online = plan.places.some(({ who }) => who === "friend");
  const box = h("input", { type: "checkbox", checked: Boolean(plan.options.hints ?? !online) });
  box.addEventListener("change", () => Object.assign(plan.options, { hints: box.checked }));
  return option("Hints", "Anyone may ask for the best move, and their chances.", box);
}

/** The parts of the form, in order. Each reads and changes the plan. @type {((setup: Setup) => Child)[]} */
const SECTIONS = [seating, whoStarts, timing, hints, houseRules];

/** The plan as it was left, or else the fresh one.
 * @param {Playable} edition @param {string} way the button that leads to it @param {Plan} fresh */
function draftFor(edition, way, fresh) {
  const key = JSON.stringify([edition.id, edition.name, way]);
  const plan = drafts.get(key) ?? fresh;
  // A box that has been changed since may no longer take a rule, which then has no field to clear it with.
  const rules = Object.entries(plan.options.rules ?? {});
  plan.options.rules = Object.fromEntries(
    rules.filter(([key]) => edition.house_rules.some((rule) => rule.key === key)),
  );
  drafts.set(key, plan);
  return plan;
}

/** Names are kept for the next game, so only once they have been accepted. @param {Setup} setup */
async function start({ edition, plan }) {
  const names = plan.places.filter(({ who }) => who === "person").map(({ name }) => name);
  if (!(await startGame(edition, plan))) return;
  if (plan.options.real_board) remember("household", names);
  else if (names.length) remember("name", names[0]);
}

/** Opens "Set the table". @param {Playable} edition @param {Shelf} shelf @param {boolean} withFriends */
export function openSetup(edition, shelf, withFriends) {
  const fresh = quickPlan(shelf);
  if (withFriends) for (const place of fresh.places.slice(1)) place.who = "friend";
  openForm("Set the table", edition, shelf, draftFor(edition, withFriends ? "friends" : "here", fresh));
}

/** The same for a real board, with whoever sat round it last. @param {Playable} edition @param {Shelf} shelf */
export function openRealBoardSetup(edition, shelf) {
  /** @type {string[]} */
  const names = recall("household", []);
  const length = Math.min(SEATS.most, Math.max(SEATS.fewest, names.length));
  const places = Array.from({ length }, (_, seat) => ({ who: "person", name: names[seat] ?? "", piece: null }));
  openForm("Who is playing?", edition, shelf, draftFor(edition, "real", { places, options: { real_board: true } }));
}

/** @param {string} title @param {Playable} edition @param {Shelf} shelf @param {Plan} plan */
function openForm(title, edition, shelf, plan) {
  const form = h("form", { class: "stack" });
  /** @type {Setup["draw"]} */
  const draw = (focusOn = []) => {
    const label = plan.places.some(({ who }) => who === "friend") ? "Open the room" : "Start the game";
    const submit = h("button", { class: "button primary", "data-key": "start" }, label);
    refill(form, ...SECTIONS.map((section) => section(setup)), submit);
    const heir = focusOn.map((key) => form.querySelector(`[data-key="${key}"]:enabled`)).find(Boolean);
    if (heir instanceof HTMLElement) heir.focus();
  };
  const setup = { edition, shelf, plan, choosing: plan.options.real_board ? -1 : 0, unfolded: false, draw };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start(setup);
  });
  draw();
  openSheet(title, form, { look: edition.game });
}
