// The guided walk: each property in turn, then the money, the chips and each deck, and last the box's title.

import { FINISH } from "./drafts.js";
import { spaceOfStep, spaceStep, spacesOf } from "./spaces.js";

/** @param {string} deck */
export const deckStep = (deck) => `decks/${deck}`;

/** The id of a step's deck, if it is one. @param {string} step */
export const deckOfStep = (step) => (step.startsWith("decks/") ? step.slice("decks/".length) : null);

/** Every step that can be open, in order. @param {BoxContent} content */
export function allSteps(content) {
  const spaces = spacesOf(content).map((_, number) => spaceStep(number));
  return [...spaces, "money", ...(content.chips ? ["chips"] : []), ...Object.keys(content.decks).map(deckStep), FINISH];
}

/** The steps that the walk stops at. It shows the spaces with no figures on the way to a property.
 * @param {BoxContent} content */
export function stops(content) {
  return allSteps(content).filter((step) => {
    const number = spaceOfStep(step);
    return number === null || content.board[number].colour;
  });
}

/** The next stop, or the one before. @param {BoxContent} content @param {string} step @param {1 | -1} direction */
export function stopBeside(content, step, direction) {
  const steps = direction > 0 ? allSteps(content) : allSteps(content).reverse();
  const walk = stops(content);
  return steps.slice(steps.indexOf(step) + 1).find((each) => walk.includes(each));
}

/** The stops that the owner has yet to compare with their box. @param {Work} work */
export const unmatched = ({ content, matched }) =>
  stops(content).filter((step) => step !== FINISH && !matched.includes(step));

/** The spaces with no figures that are shown with a property: those before it, and after the last one the rest.
 * @param {BoxContent} content @param {number} number */
export function spacesPassed(content, number) {
  const spaces = spacesOf(content);
  const previous = spaces.findLastIndex((space, at) => at < number && space.colour);
  const isLast = spaces.findLastIndex((space) => space.colour) === number;
  const numbers = [...spaces.keys()];
  return { before: numbers.slice(previous + 1, number), after: isLast ? numbers.slice(number + 1) : [] };
}

/** Notes that the owner has compared a step with their box. @param {Work} work @param {string} step */
export function markMatched(work, step) {
  const number = spaceOfStep(step);
  const isProperty = number !== null && work.content.board[number].colour;
  const passed = isProperty ? Object.values(spacesPassed(work.content, number)).flat() : [];
  work.matched = [...new Set([...work.matched, step, ...passed.map(spaceStep)])];
}

/** A file may confirm "all", "board" or "decks" in a word. The walk needs each step by itself. @param {Work} work */
export function spellOutMatched(work) {
  const steps = allSteps(work.content).filter((step) => step !== FINISH);
  const spelt = work.matched.flatMap((field) => {
    const within = steps.filter((step) => field === "all" || step.startsWith(`${field}/`));
    return within.length ? within : field;
  });
  work.matched = [...new Set(spelt)];
}
