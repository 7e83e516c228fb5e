// Which step of the editor each of the engine's problems and warnings belongs to.

import { FINISH } from "./drafts.js";
import { groupOf, spaceStep } from "./spaces.js";
import { allSteps, deckStep } from "./walk.js";

/** `step` may be one of `WHOLES`. @typedef {Finding & Spot} Located */

/** The sections that can be wrong as a whole, such as a board with no Jail. That shows at each of their steps. */
export const WHOLES = ["board", "decks"];

/** A colour's figure is typed on its deeds, so its problem is theirs. @param {BoxContent} content @param {Finding} finding */
function onDeeds(content, finding) {
  const [section, colour, ...figure] = finding.path;
  if (section !== "colours" || colour === undefined) return [finding];
  const deeds = groupOf(content, String(colour)).filter((number) => content.board[number][figure[0]] === undefined);
  return deeds.length ? deeds.map((number) => ({ ...finding, path: ["board", number, ...figure] })) : [finding];
}

/** @param {FieldPath} path @returns {Spot} */
function spotOf([section, entry, , card]) {
  if (entry === undefined && WHOLES.includes(String(section))) return { step: String(section) };
  if (section === "board") return { step: spaceStep(Number(entry)) };
  if (section === "decks") return { step: deckStep(String(entry)), card: card === undefined ? card : String(card) };
  return { step: section === "bank" ? "money" : String(section) };
}

/** @param {BoxContent} content @param {Finding[]} findings @returns {Located[]} */
export function locate(content, findings) {
  const steps = [...WHOLES, ...allSteps(content)];
  return findings
    .flatMap((finding) => onDeeds(content, finding))
    .map((finding) => {
      const spot = spotOf(finding.path);
      return { ...finding, ...(steps.includes(spot.step) ? spot : { step: FINISH }) };
    });
}

/** Whether a finding is shown at a place. @param {Located} finding @param {Spot} place */
export function belongsAt({ step, card }, place) {
  if (WHOLES.includes(step)) return place.step.startsWith(`${step}/`);
  return step === place.step && (place.card === undefined || place.card === card);
}
