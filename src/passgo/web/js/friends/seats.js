// Seats in a game with friends: handing one to a bot, taking it back, and moving it to another device.

import { sign } from "../art/art.js";
import { button, h, select } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { ask } from "../lib/transport.js";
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

/** The token for the seat that a private link brings, if the address has one. @param {string} id */
export async function claimSeat(id) {
  const code = location.hash.match(/^#claim=(.+)/)?.[1];
  if (!code) return undefined;
  history.replaceState(null, "", location.pathname);
  /** @type {{ token: string } | void} */
  const seated = await ask(`games/${id}/claim`, { body: { code } }).catch(toast);
  return seated?.token;
}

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
async function openInvitation({ session }) {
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

/** The part of the menu for a game with friends. @param {GameScreen} screen */
export function friendsMenu(screen) {
  const { online, over, host, clock, seats } = screen.state;
  if (!online || over) return null;
  const mine = seats.flatMap(({ yours }, seat) => (yours ? [seat] : []));
  return [
    h("h3", {}, "With friends"),
    mine.map((seat) => seatButtons(screen, seat, mine.length > 1 ? `${screen.nameOf(seat)}'s` : "my")),
    host && clockField(clock, (seconds) => screen.session.change("/table", { clock: seconds }).catch(toast)),
    button([sign("link"), "Invite someone to watch"], () => openInvitation(screen).catch(toast)),
  ];
}
