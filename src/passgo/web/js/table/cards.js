// Cards as they are held: a property's deed, and a card from a deck.

import { art, mark } from "../art/art.js";
import { colourOf, deckArt, spaceArt } from "../art/spaces.js";
import { h } from "../lib/dom.js";
import { money, signed } from "../lib/words.js";
import { buildingsArt, buildingsInWords } from "./board.js";

/** @param {Child} label @param {Child} figure @param {boolean} [now] */
const line = (label, figure, now) => h("div", { class: now ? "now" : "" }, h("dt", {}, label), h("dd", {}, figure));

/** @param {Table} table @param {Space} space */
function figures({ edition, scene }, space) {
  if (!space.rents) {
    return [
      line("Experience", space.experience),
      line(space.group?.length === 2 ? "In a pair" : "In a full set", space.pair_experience),
      line("A visit", money(edition, space.visit_cost)),
    ];
  }
  const built = scene.buildings[space.number];
  const rents = space.rents.map((rent, level) => {
    const picture = h("span", { role: "img", "aria-label": `With ${buildingsInWords(level)}` }, buildingsArt(level));
    return line(level ? picture : "Rent", money(edition, rent), level > 0 && level === built);
  });
  return [rents, line("Each house", money(edition, space.house_cost))];
}

/** Who holds each property of the colour. @param {Table} table @param {Space} space */
function colourSet(table, { group = [], colour }) {
  const owners = group.map((number) => table.scene.ownerOf(number));
  const label = `${colour}: ${owners.map((seat) => (seat === null ? "unowned" : table.nameOf(seat))).join(", ")}`;
  const slots = owners.map((seat) => (seat === null ? h("i") : mark(seat)));
  return h("span", { class: "set", role: "img", "aria-label": label }, slots);
}

/** @param {Table} table @param {Space} space */
export function deedCard(table, space) {
  const picture = h("div", { class: "picture" }, spaceArt(space));
  const name = h("strong", { class: "title" }, space.name);
  if (space.kind !== "property") return h("div", { class: "card plain" }, picture, name);
  return h(
    "div",
    { class: "card deed", vars: { colour: colourOf(space) } },
    h("div", { class: "top" }, picture, name),
    h("dl", {}, figures(table, space)),
    h("div", { class: "foot" }, colourSet(table, space), h("b", {}, money(table.edition, space.price))),
  );
}

/** @param {Card} card @param {number} mover @param {Child} [holder] */
export function deckCard(card, mover, holder) {
  return h(
    "div",
    { class: "card drawn", "data-deck": card.deck },
    h("div", { class: "top" }, deckArt(card.deck), h("strong", { class: "title" }, card.deck_name)),
    h("p", { class: "story" }, card.text),
    h("p", { class: "rule" }, card.rules_by_mover[mover - 1] ?? card.rule),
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

/** A property in a list. @param {Space} space */
export function deedSlip(space) {
  return h("span", { class: "slip", vars: { colour: colourOf(space) } }, spaceArt(space), space.name);
}
