// A draft's spaces as the page draws any edition's, however half made the draft is.

import { figuresOf, groupOf, spacesOf } from "./spaces.js";

/** What a space is called when it has no name of its own. @param {BoxContent} content @param {Entry} space @param {BoxForm} form */
export function usualName(content, { deck, kind }, form) {
  if (deck) return content.decks[deck]?.name || "Card";
  return form.kinds[kind] ?? "No name yet";
}

/** `price` is left out while it is not a plain number. @param {BoxContent} content @param {BoxForm} form @returns {Space[]} */
export function sketchSpaces(content, form) {
  return spacesOf(content).map((space, number) => {
    const { colour, deck, kind, picture } = space;
    const common = { number, name: space.name?.trim() || usualName(content, space, form), about: "", picture };
    if (!colour) return { ...common, kind: deck ? "card" : kind, deck };
    const { price } = figuresOf(content, number);
    const group = groupOf(content, colour);
    return { ...common, kind: "property", colour, group, price: Number.isInteger(price) ? price : undefined };
  });
}
