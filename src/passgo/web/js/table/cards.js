// Cards as they are held: a property's deed, and a card from a deck.

import { art, mark } from "../art/art.js";
import { colourOf, deckArt, spaceArt } from "../art/spaces.js";
import { h } from "../lib/dom.js";
import { money, signed } from "../lib/words.js";

/** The letters that would fill a drawn card, at full size, if it had only a story or only a rule. */
const ROOM = { story: 125, rule: 180 };

/** @param {GameScreen} screen @param {Space} space */
function figures(screen, space) {
  const rows = screen.look.deedRows(screen.edition, space, screen.standingOf(space));
  return rows.map(({ label, figure, now }) =>
    h("div", { class: now ? "now" : "" }, h("dt", {}, label), h("dd", {}, figure)),
  );
}

/** Who holds each property of the colour. @param {GameScreen} screen @param {Space} space */
function colourSet(screen, { group = [], colour }) {
  const owners = group.map((number) => screen.scene.ownerOf(number));
  const label = `${colour}: ${owners.map((seat) => (seat === null ? "unowned" : screen.nameOf(seat))).join(", ")}`;
  const slots = owners.map((seat) => (seat === null ? h("i") : mark(seat)));
  return h("span", { class: "set", role: "img", "aria-label": label }, slots);
}

/** @param {GameScreen} screen @param {Space} space */
export function deedCard(screen, space) {
  const picture = h("div", { class: "picture" }, spaceArt(space));
  const name = h("strong", { class: "title" }, space.name);
  if (space.kind !== "property") return h("div", { class: "card plain" }, picture, name);
  const mortgage = mortgageOn(screen, space);
  const price = money(screen.edition, space.price);
  return h(
    "div",
    { class: "card deed", vars: { colour: colourOf(space), "price-letters": price.length } },
    h("div", { class: "top" }, picture, name),
    h("dl", {}, figures(screen, space)),
    h("div", { class: "foot" }, colourSet(screen, space), h("b", {}, price)),
    mortgage && h("p", { class: "mortgage" }, mortgage),
  );
}

/** How far the letters must shrink for all of a card's words to fit. @param {string} story @param {string} rule */
const fitOf = (story, rule) => Math.min(1, Math.sqrt(1 / (story.length / ROOM.story + rule.length / ROOM.rule)));

/** @param {Card} card @param {number} mover @param {Child} [holder] */
export function deckCard(card, mover, holder) {
  const rule = card.rules_by_mover[mover - 1] ?? card.rule;
  return h(
    "div",
    { class: "card drawn", "data-deck": card.deck, vars: { fit: fitOf(card.text, rule) } },
    h("div", { class: "top" }, deckArt(card.deck), h("strong", { class: "title" }, card.deck_name)),
    h("p", { class: "story" }, card.text),
    h("p", { class: "rule" }, rule),
    holder && h("div", { class: "holder" }, holder),
    h("div", { class: "back" }, deckArt(card.deck)),
  );
}

/** An Experience chip, face up. @param {string} text @param {number} value @param {number} [index] */
export function chipFace(text, value, index = 0) {
  return h("span", { class: `chip ${value < 0 ? "sour" : ""}`, vars: { index } }, h("b", {}, text), art("chip"));
}

/** @param {number[]} values */
export function chipFaces(values) {
  const faces = values.map((value, index) => chipFace(signed(value), value, index));
  return h("div", { class: "chips" }, faces);
}

/** What comes with a property, if it is mortgaged. @param {GameScreen} screen @param {Space} space */
const mortgageOn = (screen, space) => screen.standingOf(space).mortgaged && space.mortgage_note;

/** A property in a list, with any mortgage on it. @param {Space} space @param {GameScreen} screen */
export function deedSlip(space, screen) {
  const mortgage = mortgageOn(screen, space);
  const words = h("span", {}, space.name, mortgage && h("span", { class: "mortgage" }, " ", mortgage));
  return h("span", { class: "slip", vars: { colour: colourOf(space) } }, spaceArt(space), words);
}
