// How one space stands: its owner, what is on it, and what landing there costs.

import { buildingsInWords } from "../art/buildings.js";
import { money } from "../lib/words.js";

/** @param {Position} position @param {number} space */
export function ownerOf({ players }, space) {
  const seat = players.findIndex(({ owns }) => owns.includes(space));
  return seat < 0 ? null : seat;
}

/** @param {BoardState} state @param {Space} space @returns {Standing} */
export function standingOf({ position, rents }, { number, kind }) {
  const { buildings = {}, mortgaged = [], fortune = {}, pot } = position;
  return {
    owner: ownerOf(position, number),
    level: buildings[number] ?? 0,
    mortgaged: mortgaged.includes(number),
    faceDown: number in fortune,
    rent: rents[number],
    pot: kind === "free-parking" ? pot : undefined,
  };
}

/** An edition may have its own name for the cards that lie on properties. @param {Edition} edition */
const fortuneName = ({ cards }) => Object.values(cards).find(({ deck }) => deck === "fortune")?.deck_name;

/** @param {Edition} edition @param {Pick<Seat, "name">[]} seats @param {Space} space @param {Standing} standing */
export function standingInWords(edition, seats, space, { owner, level, mortgaged, faceDown, rent, pot }) {
  if (space.kind !== "property") return pot === undefined ? "" : `The pot holds ${money(edition, pot)}.`;
  return [
    owner === null ? `For sale at ${money(edition, space.price)}.` : `${seats[owner].name} owns it.`,
    level && `It has ${buildingsInWords(level)}.`,
    mortgaged
      ? `${space.mortgage_note}.`
      : owner !== null && rent !== undefined && `Landing here costs ${money(edition, rent)}.`,
    faceDown && `A ${fortuneName(edition)} card lies face down on it.`,
  ]
    .filter(Boolean)
    .join(" ");
}
