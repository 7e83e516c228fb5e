// What the record's entries come to, for each person who has played on this device.

import { sum } from "../lib/words.js";
import { entries } from "./entries.js";

/** From the weakest. Any other is a server's own. */
const LEVELS = ["random", "easy", "steady", "expert"];
/** How many of the latest reviewed games say which habit to work on. */
const RECENT = 5;
export const PEOPLE = "people";

/**
 * @typedef {object} Played One person's part in one game.
 * @property {string} id
 * @property {import("./entries.js").Result} result
 * @property {string} name
 * @property {boolean} won
 * @property {boolean} finishedByBot
 * @property {number} hints
 * @property {string} against The level of the strongest bot, or PEOPLE if any other person played.
 * @property {import("./entries.js").SeatReview | null} review
 */

/** @param {string} against */
const rank = (against) => (against === PEOPLE ? 99 : LEVELS.includes(against) ? LEVELS.indexOf(against) : 50);

/** @param {import("./entries.js").Entry} entry @returns {Played[]} */
function partsIn({ id, uploaded, hints, result, review }) {
  if (uploaded || !result) return [];
  return result.seats.flatMap(({ name, bot, here, won }, seat) => {
    const rivals = result.seats.filter((_, other) => other !== seat).map((each) => (!each.here && each.bot) || PEOPLE);
    const against = rivals.sort((a, b) => rank(b) - rank(a))[0] ?? PEOPLE;
    const used = hints.filter(([asker]) => asker === seat).length;
    const part = { id, result, name, won, finishedByBot: bot !== null, hints: used, against };
    return here ? [{ ...part, review: review?.[seat] ?? null }] : [];
  });
}

/** Each person's games, earliest first. A person is a name, whatever its case. Whoever played last comes first. */
export function gamesByPerson() {
  /** @type {Map<string, Played[]>} */
  const people = new Map();
  const parts = entries.all().flatMap(partsIn);
  for (const part of parts.sort((a, b) => b.result.ended - a.result.ended)) {
    const person = part.name.toLowerCase();
    people.set(person, [part, ...(people.get(person) ?? [])]);
  }
  return [...people.values()];
}

/** Games and wins against each kind of rival. Practice counts for nothing here. @param {Played[]} games */
export function winsAgainst(games) {
  const real = games.filter(({ result }) => !result.practice);
  return [...new Set(real.map(({ against }) => against))]
    .sort((a, b) => rank(a) - rank(b))
    .map((against) => {
      const played = real.filter((game) => game.against === against);
      const wins = played.filter(({ won }) => won);
      const helped = wins.filter(({ hints, finishedByBot }) => hints || finishedByBot);
      return { against, played: played.length, won: wins.length, helped: helped.length };
    });
}

/** In points of win chance. @param {{ cost: number }} found */
export const pointsOf = ({ cost }) => Math.max(0, Math.round(100 * cost));

/** The habit that has cost most lately, with its latest evidence. @param {Played[]} games */
export function habitToWorkOn(games) {
  const reviews = games.flatMap(({ review }) => review ?? []).slice(-RECENT);
  const found = reviews.flatMap(({ habits }) => habits);
  const habits = found.map(({ title, text }) => {
    const times = found.filter((habit) => habit.title === title);
    return { title, text, cost: sum(times.map(({ cost }) => cost)), games: times.length, of: reviews.length };
  });
  return habits.sort((a, b) => a.cost - b.cost).at(-1);
}
