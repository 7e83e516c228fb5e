// How Millionaire is presented: movers that grow, houses, and a race to a sum of money.

import { buildingsArt, buildingsInWords } from "../art/buildings.js";
import { stars } from "../art/stars.js";
import { h } from "../lib/dom.js";
import { money } from "../lib/words.js";

/** @type {Look} */
export const millionaire = {
  pieces: ["car", "boat", "plane", "balloon"],
  pieceWord: "Mover",
  firstQuestion: "",
  tool: "build",

  drawingOf: (piece, level) => `${piece}-${level}`,

  stock(_edition, scene, { bank }) {
    if (!bank || !Object.values(scene.buildings).some(Boolean)) return [];
    return [
      { picture: "house", text: `${bank.houses} in the bank` },
      { picture: "hotel", text: `${bank.hotels} in the bank` },
    ];
  },

  emblem: ({ mover = 1 }) => stars(mover),

  progress(edition, { cash }, worth = cash) {
    const { goal = 0 } = edition.figures;
    return `${money(edition, Math.max(0, goal - worth))} to go`;
  },

  deedRows(edition, { rents = [], whole_colour_rent, house_cost }, { level, rent }) {
    const [base, ...built] = rents;
    const withBuildings = built.map((figure, index) => {
      const count = index + 1;
      const picture = h("span", { role: "img", "aria-label": `With ${buildingsInWords(count)}` }, buildingsArt(count));
      return { label: picture, figure: money(edition, figure), now: count === level };
    });
    return [
      { label: "Rent", figure: money(edition, base), now: level === 0 && rent === base },
      {
        label: "Whole colour",
        figure: money(edition, whole_colour_rent),
        now: level === 0 && rent === whole_colour_rent,
      },
      ...withBuildings,
      { label: "Each house", figure: money(edition, house_cost) },
    ];
  },
};
