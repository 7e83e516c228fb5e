// One deck: its cards in a list, with their total in view.

import { sign } from "../art/art.js";
import { button, h, redraw } from "../lib/dom.js";
import { isEcho } from "../lib/taps.js";
import { toast } from "../lib/toast.js";
import { counted } from "../lib/words.js";
import { cardInWords, effectsIn, freeId, pickEffect, settingOf, sizeOf } from "./cards.js";
import { checked, labelled, textInput } from "./fields.js";
import { spacesOf, unmatch } from "./spaces.js";
import { deckStep } from "./walk.js";

/** A name that tells a new deck from the others. @param {BoxContent} content */
function freeName({ decks }) {
  const names = Object.values(decks).map(({ name }) => name);
  let number = names.length + 1;
  while (names.includes(`Deck ${number}`)) number++;
  return `Deck ${number}`;
}

/** Adds an empty deck, and opens it at its name. @param {Editor} editor */
export function addDeck(editor) {
  const id = freeId(editor.content.decks, "deck");
  editor.change("the new deck", (work) => {
    work.content.decks[id] = { name: freeName(work.content), cards: {} };
    work.place = { step: deckStep(id) };
  });
  editor.body.querySelector("details")?.setAttribute("open", "");
  editor.body.querySelector("input")?.focus();
}

/** @param {Editor} editor @param {string} deck */
function removeDeck(editor, deck) {
  const { content } = editor;
  if (spacesOf(content).some((space) => space.deck === deck)) {
    return toast("The board has spaces for this deck. Change their kind first.");
  }
  const name = content.decks[deck].name || deck;
  editor.change("the removal of the deck", (work) => {
    delete content.decks[deck];
    unmatch(work, deckStep(deck));
    work.place = { step: deckStep(Object.keys(content.decks)[0]) };
  });
  scrollTo(0, 0);
  toast(`${name} is out of the box. Undo puts it back.`);
}

/** @param {Editor} editor @param {string} deck @param {string} id */
export function removeCard(editor, deck, id) {
  editor.change("the removal of a card", (work) => {
    delete work.content.decks[deck].cards[id];
    work.place = { step: deckStep(deck) };
  });
}

/** @param {Editor} editor @param {string} deck */
function cardRows(editor, deck) {
  const [groups, setting] = [effectsIn(editor.form, deck), settingOf(editor)];
  return Object.entries(editor.content.decks[deck].cards).map(([id, card]) => {
    const does = cardInWords(card, groups, setting);
    const says = h("span", { class: "says" }, h("span", {}, does), card.text && h("small", {}, " ", card.text));
    const copies = (card.copies ?? 1) !== 1 && h("b", {}, `×${card.copies}`);
    const open = button([says, copies], () => editor.open({ step: deckStep(deck), card: id }));
    const remove = button(sign("bin"), (click) => isEcho(click) || removeCard(editor, deck, id), {
      class: "bare",
      "aria-label": `Remove: ${does}`,
    });
    return h("li", {}, checked(["decks", deck, "cards", id], "", h("div", { class: "card-row" }, open, remove)));
  });
}

/** @param {Editor} editor @param {string} deck */
function deckDetails(editor, deck) {
  const entry = editor.content.decks[deck];
  const rename = (/** @type {string} */ name) => editor.type("the deck's name", () => Object.assign(entry, { name }));
  const name = labelled(["decks", deck, "name"], "The deck's name", textInput("The deck's name", entry.name, rename));
  const others = [
    button("Add a deck", (click) => isEcho(click) || addDeck(editor)),
    // No new deck could take the place of one that is dealt.
    !Object.hasOwn(editor.form.dealt_decks, deck) &&
      button("Remove this deck", (click) => isEcho(click) || removeDeck(editor, deck)),
  ];
  const content = h("div", { class: "stack" }, name, h("div", { class: "row" }, others));
  // It unfolds at the foot of the list, where the walk's buttons would hide it.
  const ontoggle = () => content.querySelector(".row > button")?.scrollIntoView({ block: "nearest" });
  return h("details", { ontoggle }, h("summary", {}, "Name, and other decks"), content);
}

/** The heading of a deck or one of its cards, and what keeps it true. @param {Entry} deck */
export function deckHeading(deck) {
  const [name, total] = [h("span"), h("output", { class: "tally" })];
  const refresh = () => {
    name.textContent = deck.name;
    total.textContent = counted(sizeOf(deck), "card");
  };
  return { title: [name, " ", total], refresh };
}

/** @param {Editor} editor @param {string} deck @returns {Panel} */
export function deckPanel(editor, deck) {
  const { decks } = editor.content;
  const rows = cardRows(editor, deck);
  const afresh = () => editor.change("the emptying of the deck", () => Object.assign(decks[deck], { cards: {} }));
  const tabs = h("div", { class: "pills" });
  /** @param {string} id */
  const tab = (id) =>
    button(decks[id].name || id, () => editor.open({ step: deckStep(id) }), { "aria-pressed": String(id === deck) });
  const heading = deckHeading(decks[deck]);
  return {
    title: heading.title,
    body: [
      tabs,
      h(
        "div",
        { class: "row" },
        button([sign("plus"), "Add a card"], () => pickEffect(editor, deck)),
        button("Start afresh", (click) => isEcho(click) || afresh(), { disabled: !rows.length }),
      ),
      h("ul", { class: "card-list", "data-deck": deck }, rows),
      deckDetails(editor, deck),
    ],
    refresh() {
      heading.refresh();
      redraw(tabs, decks[deck].name, () => Object.keys(decks).map(tab));
    },
  };
}
