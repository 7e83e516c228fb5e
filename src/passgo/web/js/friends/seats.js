// Seats in a game with friends: handing one to a bot, moving it to another device, and getting it back.

import { sign } from "../art/art.js";
import { button, h, select } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { listed } from "../lib/words.js";
import { pauseButton } from "./pausing.js";
import { shareable } from "./share.js";

const STAND_IN = "steady";
/** @type {[number, string][]} */
const CLOCKS = [
  [0, "No clock"],
  [15, "15 seconds"],
  [30, "30 seconds"],
  [60, "1 minute"],
  [180, "3 minutes"],
];

/** @param {GameScreen} screen @param {number} seat @param {boolean} toBot */
export function handOver({ session }, seat, toBot) {
  return session.change(`/seats/${seat}`, { bot: toBot ? STAND_IN : null }).catch(toast);
}

/** @param {number | null} seconds @param {(seconds: number | null) => unknown} choose */
export function clockField(seconds, choose) {
  const label = "Time for each decision";
  const list = select(label, CLOCKS, seconds ?? 0, (chosen) => choose(Number(chosen) || null));
  return h("label", { class: "field" }, label, list);
}

/** @param {GameScreen} screen @param {number} seat */
async function openSeatLink(screen, seat) {
  /** @type {Link} */
  const link = await screen.session.ask(`/seats/${seat}/link`, {});
  const warning = h(
    "p",
    {},
    `Open this on the other device. It works once, and whoever opens it plays as ${screen.nameOf(seat)}.`,
  );
  openSheet("Move your seat", [warning, shareable(link, "Private link to your seat")]);
}

/** @param {GameScreen} screen */
export async function openInvitation({ session }) {
  openSheet("Invite someone to watch", shareable(await session.ask("/invitation"), "Link to this game"));
}

/** @param {GameScreen} screen @param {number} seat @param {string} whose */
function seatButtons(screen, seat, whose) {
  const away = screen.state.seats[seat].stand_in;
  const swap = () => handOver(screen, seat, !away).then(closeSheet);
  return h(
    "div",
    { class: "row" },
    button(away ? `Take ${whose} seat back` : `Hand ${whose} seat to a bot`, swap),
    button(`Move ${whose} seat to another device`, () => openSeatLink(screen, seat).catch(toast)),
  );
}

/** @param {GameScreen} screen @param {number} seat */
async function openReadmission(screen, seat) {
  /** @type {Link} */
  const link = await screen.session.ask(`/seats/${seat}/readmit`, {});
  const name = screen.nameOf(seat);
  const about = `Send this to ${name} alone: whoever opens it plays as ${name}. Everyone has been told that you made it.`;
  openSheet(`Let ${name} back in`, [h("p", {}, about), shareable(link, "Private link to the seat")]);
}

/** For each person who is not here, a link that lets them back in. @param {GameScreen} screen */
function readmissions(screen) {
  const buttons = screen.state.seats.flatMap(({ name, yours, present, bot, stand_in }, seat) =>
    yours || present || (bot && !stand_in)
      ? []
      : [button(`Let ${name} back in`, () => openReadmission(screen, seat).catch(toast))],
  );
  const summary = h("summary", {}, "Has someone lost their device?");
  return buttons.length > 0 && h("details", { class: "readmit" }, summary, h("div", { class: "stack" }, buttons));
}

/** For each seat that the others moved from this device, a button that takes it back.
 * @param {import("../table/session.js").Session} session */
export function reclaimButtons(session) {
  const { moved, seats } = session.latest;
  return moved
    .filter(({ may_reclaim }) => may_reclaim)
    .map(({ seat }) => {
      const reclaim = () => session.change(`/seats/${seat}/reclaim`, {}).then(closeSheet, toast);
      return button(`Play as ${seats[seat].name} here again`, reclaim, { "data-key": `reclaim-${seat}` });
    });
}

/** Says which seats have moved from this device, if any have. @param {Pick<State, "moved" | "seats">} state */
export function movedInWords({ moved, seats }) {
  if (!moved.length) return "";
  const names = listed(moved.map(({ seat }) => seats[seat].name));
  return `This device no longer plays as ${names}: the seat was moved to another.`;
}

/** The part of the menu for a game with friends. @param {GameScreen} screen */
export function friendsMenu(screen) {
  const { online, over, over_days, host, clock, seats } = screen.state;
  if (!online || over) return null;
  const mine = seats.flatMap(({ yours }, seat) => (yours ? [seat] : []));
  const setClock = (/** @type {number | null} */ seconds) => screen.actions.change("/table", { clock: seconds });
  const lost = "If one of these seats is yours, another player can let you back in from their menu.";
  return [
    h("h3", {}, "With friends"),
    pauseButton(screen),
    mine.map((seat) => seatButtons(screen, seat, mine.length > 1 ? `${screen.nameOf(seat)}'s` : "my")),
    reclaimButtons(screen.session),
    host && !over_days && clockField(clock, setClock),
    button([sign("link"), "Invite someone to watch"], () => openInvitation(screen).catch(toast)),
    mine.length ? readmissions(screen) : h("p", { class: "quiet" }, lost),
  ];
}
