// Which step of the editor each of the engine's problems and warnings belongs to.

import { groupOf, spaceStep } from "./spaces.js";
import { allSteps, deckStep, FINISH } from "./walk.js";

/** `step` is "board" for what is wrong with the board as a whole. @typedef {Finding & Spot} Located */

/** A colour's figure is typed on its deeds, so its problem is theirs. @param {BoxContent} content @param {Finding} finding */
function onDeeds(content, finding) {
  const [section, colour, ...figure] = finding.path;
  if (section !== "colours" || colour === undefined) return [finding];
  const deeds = groupOf(content, String(colour)).filter((number) => content.board[number][figure[0]] === undefined);
  return deeds.length ? deeds.map((number) => ({ ...finding, path: ["board", number, ...figure] })) : [finding];
}

/** @param {FieldPath} path @returns {Spot} */
function spotOf([section, entry, , card]) {
  if (section === "board") return { step: entry === undefined ? "board" : spaceStep(Number(entry)) };
  if (section === "decks") return { step: deckStep(String(entry)), card: card === undefined ? card : String(card) };
  return { step: section === "bank" ? "money" : String(section) };
}

/** @param {BoxContent} content @param {Finding[]} findings @returns {Located[]} */
export function locate(content, findings) {
  const steps = ["board", ...allSteps(content)];
  return findings
    .flatMap((finding) => onDeeds(content, finding))
    .map((finding) => {
      const spot = spotOf(finding.path);
      return { ...finding, ...(steps.includes(spot.step) ? spot : { step: FINISH }) };
    });
}

/** Whether a finding is shown at a place. @param {Located} finding @param {Spot} place */
export function belongsAt({ step, card }, place) {
  if (step === "board") return place.step.startsWith("board/");
  return step === place.step && (place.card === undefined || place.card === card);
}
