// The score sheet's places: who owns each, and what its deed says that it scores.

import { mark } from "../art/art.js";
import { colourOf } from "../art/spaces.js";
import { figureInput, labelled } from "../editor/fields.js";
import { button, h } from "../lib/dom.js";
import { isEcho } from "../lib/taps.js";

/** @typedef {import("./sheet.js").ScoreSheet} ScoreSheet */

/** A tap gives a place to the player in hand, or takes it from them. @param {ScoreSheet} sheet */
export function deedKeys(sheet) {
  const { players, seat, edition } = sheet;
  const keys = edition.spaces
    .filter(({ colour }) => colour)
    .map((space) => {
      const owner = players.findIndex(({ owns }) => owns.includes(space.number));
      const take = (/** @type {MouseEvent} */ click) => {
        if (isEcho(click) && owner === seat) return;
        for (const player of players) player.owns = player.owns.filter((number) => number !== space.number);
        if (owner !== seat) players[seat].owns.push(space.number);
        sheet.draw();
      };
      return button([h("span", {}, space.name), owner >= 0 && mark(owner)], take, {
        "aria-pressed": String(owner === seat),
        "aria-description": owner >= 0 && `${sheet.nameOf(owner)} owns it.`,
        "data-key": `deed ${space.number}`,
        vars: { colour: colourOf(space) },
      });
    });
  return h("div", { class: "deed-keys", role: "group", "aria-label": "Tap the places that they own" }, keys);
}

/** @param {ScoreSheet} sheet @param {Space} space */
function figuresOf(sheet, { number, name, experience, pair_experience }) {
  /** @param {string} key @param {string} label @param {number | undefined} ours */
  const field = (key, label, ours) => {
    const box = figureInput(`${name}: ${label}`, sheet.deeds[number]?.[key] ?? ours, (figure) => {
      sheet.deeds[number] = { ...sheet.deeds[number], [key]: figure };
      sheet.changed();
    });
    return labelled(["board", number, key], label, box);
  };
  const fields = [field("experience", "Experience", experience), field("pair", "In a pair", pair_experience)];
  return h("div", { class: "figures printed" }, h("b", {}, name), fields);
}

/** What places score, to be set by the real deeds: ours may be stand-ins.
 * @param {ScoreSheet} sheet @param {number[]} [numbers] by default, those of the player in hand */
export function printedFigures(sheet, numbers = sheet.players[sheet.seat].owns) {
  const spaces = sheet.edition.spaces.filter(({ number }) => numbers.includes(number));
  const words = h("p", { class: "quiet" }, "Where a deed says otherwise, enter its figure.");
  return spaces.length > 0 && [words, spaces.map((space) => figuresOf(sheet, space))];
}
