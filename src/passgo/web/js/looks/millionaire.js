// How Millionaire is presented: movers that grow, houses, and a race to a sum of money.

import { buildingsArt, buildingsInWords } from "../art/buildings.js";
import { stars } from "../art/stars.js";
import { h } from "../lib/dom.js";
import { money } from "../lib/words.js";

/** @type {Look} */
export const millionaire = {
  pitch: "Buy, build, upgrade. First to the million wins.",
  pieces: ["car", "boat", "plane", "balloon"],
  pieceWord: "Mover",
  firstQuestion: "",
  manySidedDeals: false,
  tool: "build",
  tips: {
    "ask-roll": "Roll to move, and tap any space to see what it does.",
    "ask-buy": "Rivals pay rent on what you own, and a whole colour lets you build.",
    "ask-auction": "Set your limit and the page bids for you, a little at a time.",
    "ask-salary": "A grander mover earns more on every lap and from most cards.",
    "ask-debt": "Raise the cash, and the debt is paid as soon as you can cover it.",
    "ask-veto": "A Veto stops one Take or Swap, and is then used up.",
    "ask-manage": "You may build and play cards before anyone's roll.",
    fortune: "The first to land on a property turns over its Fortune card.",
    rent: "Landing on a rival's property costs the rent shown on it.",
    auction: "A property that is not bought goes to auction, open to everyone.",
    salary: "Passing GO pays a salary.",
    mortgage: "A mortgaged property earns no rent until it is paid off.",
    buildings: "Each house raises the rent, and the fifth is a hotel.",
    mover: "A grander mover earns a bigger salary.",
    played: "A kept card waits in your hand, and a button offers it when it can be played.",
    bankrupt: "A player who cannot cover a debt is out of the game.",
  },

  drawingOf: (piece, level) => `${piece}-${level}`,

  aim(edition, view) {
    const goal = money(edition, edition.figures.goal);
    return view.net_worth ? `First to be worth ${goal}` : `First to ${goal}`;
  },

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

  deedRows(edition, { rents = [], house_cost }, standing) {
    const rows = rents.map((rent, level) => {
      const picture = h("span", { role: "img", "aria-label": `With ${buildingsInWords(level)}` }, buildingsArt(level));
      return {
        label: level ? picture : "Rent",
        figure: money(edition, rent),
        now: level > 0 && level === standing.level,
      };
    });
    return [...rows, { label: "Each house", figure: money(edition, house_cost) }];
  },
};
