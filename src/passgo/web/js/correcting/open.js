// The ways into a real board's corrections. Each fetches its sheet only now, and tells the player if it cannot.

import { loadStyles } from "../lib/styles.js";
import { toast } from "../lib/toast.js";
import { findUnsent } from "./unsent.js";

/** @typedef {{ session: import("../table/session.js").Session, edition: Edition }} Desk The game's screen will do. */
/** @typedef {import("./asking.js").Asking} Asking */

const NOT_ARRIVED = "Some of the page did not arrive. Check the connection, and try again.";

/** Counts the sheets that were asked for, so that a slow one does not open over a later one. */
let asked = 0;

/** Waits for a module, with the styles of its sheets. @template M @param {Promise<M>} loading */
export async function withStyles(loading) {
  const arrived = loading.catch(() => Promise.reject(new Error(NOT_ARRIVED)));
  return (await Promise.all([arrived, loadStyles("fields", "correcting")]))[0];
}

/** @template M @param {Desk} desk @param {Promise<M>} loading @param {(module: M, asking: Asking) => unknown} show */
async function open(desk, loading, show) {
  const [mine, address] = [++asked, location.href];
  try {
    const [module, { Asking }, form] = await Promise.all([
      withStyles(loading),
      withStyles(import("./asking.js")),
      desk.session.ask("/corrections"),
    ]);
    if (mine === asked && address === location.href) show(module, new Asking(desk, form));
  } catch (error) {
    toast(error);
  }
}

/** @param {Desk} desk @param {number} seat */
export const correctPlayer = (desk, seat) =>
  open(desk, import("./sheets.js"), ({ playerSheet }, asking) => playerSheet(asking, seat));

/** @param {Desk} desk @param {number} number */
export const correctSpace = (desk, number) =>
  open(desk, import("./sheets.js"), ({ spaceSheet }, asking) => spaceSheet(asking, number));

/** Whose turn it is, and the way to every other correction. @param {Desk} desk */
export const correctTable = (desk) => open(desk, import("./sheets.js"), ({ tableSheet }, asking) => tableSheet(asking));

/** The figures that are printed on a property's deed. @param {Desk} desk @param {number} number */
export const correctDeed = (desk, number) =>
  open(desk, import("./figures.js"), ({ deedSheet }, asking) => deedSheet(asking, number));

/** @param {Desk} desk */
export const setUpPosition = (desk) =>
  open(desk, import("./set-up.js"), ({ SetUp }, asking) => new SetUp(asking).show());

/** Opens the set-up again if the page was left in the middle of it. @param {Desk} desk */
export function resumeSetUp(desk) {
  const { id, latest } = desk.session;
  const unsent = findUnsent("positions", id);
  if (unsent?.open && unsent.version === latest.version) setUpPosition(desk);
}

/** For the card that is being drawn. @param {Desk} desk */
export const tellUnknownCard = (desk) => open(desk, import("./card.js"), ({ cardSheet }, asking) => cardSheet(asking));

/** @param {Desk} desk */
export const keepInBox = (desk) => open(desk, import("./keep.js"), ({ keepSheet }, asking) => keepSheet(asking));

/** Everyone's chips, once play has stopped. @param {Desk} desk */
export const enterChips = (desk) =>
  open(desk, import("../score-sheet/count.js"), ({ countSheet }, asking) => countSheet(asking));
