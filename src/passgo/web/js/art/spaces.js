// A picture and a colour for any space, whatever an edition file calls it.

import { art, hasArt } from "./art.js";

/** The first pattern that starts a word of a property's name gives its picture. */
const PICTURES = Object.entries({
  wheel: /motor|garage|speedway/,
  watch: /gadget|tech|clock/,
  wave: /surf|ocean|river/,
  ring: /aqua|pool|lido/,
  sail: /marina|lake|sail/,
  castle: /castle|fort\b|tower/,
  moon: /dream|moon|night/,
  palace: /palace|temple|garden/,
  compass: /adventure|north|south/,
  ferris: /themepark|fair\b|pier/,
  film: /movie|cinema|film/,
  heel: /style|fashion|boutique/,
  cocktail: /party|club|pub\b/,
  star: /show|theatre|star/,
  sun: /sun|bay/,
  parasol: /beach|sand/,
  anchor: /yacht|harbo|dock|wharf/,
  treehouse: /tree|forest|wood/,
  mountain: /mountain|ski\b|peak/,
  diamond: /diamond|jewel/,
  gold: /fortune|gold|bank/,
  palm: /island|paradise|palm/,
  gamepad: /basement|arcade|game/,
  couch: /couch|sofa/,
  shirt: /thrift|vintage/,
  carrot: /farm|market/,
  bowl: /vegan|bistro|kitchen/,
  coffee: /coffee|caf[eé]|tea\b/,
  truck: /truck|food/,
  bulb: /maker|school|lab\b/,
  lotus: /yoga|spa\b/,
  dog: /animal|dog|zoo/,
  crystal: /tarot|magic/,
  vinyl: /vinyl|record/,
  tent: /festival|circus|camp/,
  stones: /meditation|retreat|zen/,
});
const PLAIN = ["villa", "towers", "shop"];
const DECKS = ["chance", "chest", "lifestyle", "fortune"];

/** @type {Record<string, string>} */
const COLOURS = {
  brown: "#b9825a",
  "light blue": "#8edcf7",
  pink: "#f78fc6",
  orange: "#ffa144",
  red: "#fa6060",
  yellow: "#ffdc4f",
  green: "#43c785",
  "dark blue": "#6688ff",
};

/** @param {string} text */
const hashOf = (text) => [...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 7);

/** @param {string} deck */
export const deckArt = (deck) => art(DECKS.includes(deck) ? deck : DECKS[hashOf(deck) % DECKS.length]);

/** @param {Space} space */
export function spaceArt({ kind, deck, name, picture }) {
  if (picture && hasArt(picture)) return art(picture);
  if (deck) return deckArt(deck);
  if (kind !== "property") return art(hasArt(kind) ? kind : "idle");
  const words = name.toLowerCase().split(/[\s-]+/);
  const fitting = PICTURES.find(([, pattern]) => words.some((word) => word.search(pattern) === 0));
  return art(fitting?.[0] ?? PLAIN[hashOf(name) % PLAIN.length]);
}

/** A name that is no colour gets a hue from where its group starts. @param {Space} space */
export function colourOf({ colour, group = [0] }) {
  if (!colour) return "transparent";
  const name = colour.toLowerCase();
  if (Object.hasOwn(COLOURS, name)) return COLOURS[name];
  const word = name.replace(/[^a-z]/g, "");
  // Lightened, so that dark lettering can be read on it.
  if (CSS.supports("color", word)) return `color-mix(in srgb, ${word} 55%, white)`;
  return `hsl(${(group[0] * 137.5) % 360} 75% 72%)`;
}
