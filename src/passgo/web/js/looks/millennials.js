// How Millennials is presented: Destinations to discover, and chips of Experience.

import { art } from "../art/art.js";
import { h, spoken } from "../lib/dom.js";
import { counted, money, signed, sum } from "../lib/words.js";

/** @type {Look} */
export const millennials = {
  pieces: ["avocado", "cat", "cactus", "headphones", "boba", "skate"],
  pieceWord: "Token",
  firstQuestion: "Who has the most student debt? They start.",
  tool: "chips",

  drawingOf: (piece) => piece,

  stock(edition, scene) {
    const left = edition.spaces.filter(({ kind, number }) => kind === "property" && scene.ownerOf(number) === null);
    return [
      { picture: "pin", text: `${left.length} to discover` },
      { picture: "chip", text: `${counted(scene.pile, "chip")} left` },
    ];
  },

  emblem({ chips, faces }) {
    const hand = faces ? [signed(sum(faces)), spoken(" in chips")] : [chips, spoken(chips === 1 ? " chip" : " chips")];
    return h("span", { class: "hand" }, art("chip"), hand);
  },

  progress: (_edition, { chips }) => counted(chips, "chip"),

  deedRows: (edition, space) => [
    { label: "Experience", figure: space.experience },
    { label: space.group?.length === 2 ? "In a pair" : "In a full set", figure: space.pair_experience },
    { label: "A visit", figure: money(edition, space.visit_cost) },
  ],
};
