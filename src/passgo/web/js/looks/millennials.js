// How Millennials is presented: Destinations to discover, and chips of Experience.

import { art } from "../art/art.js";
import { h, spoken } from "../lib/dom.js";
import { counted, money, signed, sum } from "../lib/words.js";

/** @type {Look} */
export const millennials = {
  pitch: "Discover, visit, collect. Most Experience wins.",
  pieces: ["avocado", "cat", "cactus", "headphones", "boba", "skate"],
  pieceWord: "Token",
  firstQuestion: "Who has the most student debt? They start.",
  manySidedDeals: true,
  tool: "chips",
  tips: {
    "ask-roll": "Collect Experience, not cash; tap any space to see what it does.",
    "ask-buy": "A Destination scores Experience at the end, and more in a pair.",
    "ask-ride": "A ride can take you straight to a Destination that you want.",
    "ask-debt": "Nobody goes bankrupt here: sell or deal until you can pay.",
    visit: "A visitor pays the owner, and both take an Experience chip.",
    chip: "Chips are secret Experience, and a few are negative; peek under Chips.",
    salary: "Passing GO pays a salary, unless you are on a bike.",
    ride: "From a Bike Share, a player may pay to ride to any space.",
    buy: "The game ends when every Destination has been discovered.",
  },

  drawingOf: (piece) => piece,

  aim: () => "Most Experience wins",

  stock(edition, scene) {
    const left = edition.spaces.filter(({ kind, number }) => kind === "property" && scene.ownerOf(number) === null);
    return [
      { picture: "pin", text: `${left.length} to discover` },
      { picture: "chip", text: `${counted(scene.pile, "chip")} left` },
    ];
  },

  emblem({ chips, faces }) {
    const hand = faces ? [signed(sum(faces)), spoken(" in chips")] : [chips, spoken(" chips")];
    return h("span", { class: "hand" }, art("chip"), hand);
  },

  progress: (_edition, { chips }) => counted(chips, "chip"),

  deedRows: (edition, space) => [
    { label: "Experience", figure: space.experience },
    { label: space.group?.length === 2 ? "In a pair" : "In a full set", figure: space.pair_experience },
    { label: "A visit", figure: money(edition, space.visit_cost) },
  ],
};
