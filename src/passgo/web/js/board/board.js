// A board. It draws the plain state that it is given and reports taps; it knows of no game in play.
//
//   const board = new Board(edition, seats, (space) => ...);
//   board.draw({ position: view, rents });

import { art, mark } from "../art/art.js";
import { buildingsArt } from "../art/buildings.js";
import { colourOf, spaceArt } from "../art/spaces.js";
import { h, redraw } from "../lib/dom.js";
import { tightMoney } from "../lib/words.js";
import { depthOf, ringOf } from "./ring.js";
import { standingInWords, standingOf } from "./standing.js";
import { Tokens } from "./tokens.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const LETTERS_TO_A_MARK = 2;

export class Board {
  /** The space inside the ring, for the caller to fill. */
  middle = h("div", { class: "middle" });
  /** The spaces that the arrow keys visit: the highlighted ones, or else all. @type {number[]} */
  stops = [];
  /** The one space that Tab stops at. */
  stop = 0;

  /**
   * @param {Edition} edition @param {Pick<Seat, "name" | "piece">[]} seats
   * @param {(space: Space, event: MouseEvent) => void} [ontap] without it, the board is only a picture
   */
  constructor(edition, seats, ontap) {
    const { spaces } = edition;
    const cells = ringOf(spaces.length);
    this.edition = edition;
    this.seats = seats;
    this.ontap = ontap;
    this.tiles = spaces.map((space) => this.tile(space, cells[space.number]));
    this.tokens = new Tokens(edition, seats, cells);
    const label = "Board. The arrow keys move between spaces.";
    const ring = h("div", { role: "group", "aria-label": label, inert: !ontap }, this.tiles);
    ring.addEventListener("keydown", (event) => this.step(event));
    const vars = { depth: depthOf(spaces.length) };
    this.element = h("div", { class: "board", vars }, ring, this.middle, this.tokens.elements);
  }

  /** @param {Space} space @param {import("./ring.js").Cell} cell */
  tile(space, { side, corner, ...box }) {
    return h("button", {
      type: "button",
      class: `tile ${corner ? "corner" : side}`,
      "data-kind": space.kind,
      "data-deck": space.deck,
      "data-space": space.number,
      vars: { ...box, colour: colourOf(space) },
      onfocus: () => this.stopAt(space.number),
      onclick: (/** @type {MouseEvent} */ event) => this.ontap?.(space, event),
    });
  }

  /** @param {number} space */
  stopAt(space) {
    this.stop = space;
    for (const [number, tile] of this.tiles.entries()) tile.tabIndex = number === space ? 0 : -1;
  }

  /** Moves to the next stop round the ring, even from a space that is no longer one. @param {KeyboardEvent} event */
  step(event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const { stop, stops } = this;
    const forward = stops.find((space) => space > stop) ?? stops[0];
    const back = stops.findLast((space) => space < stop) ?? stops[stops.length - 1];
    this.tiles[ARROWS[event.key] > 0 ? forward : back].focus();
  }

  /** @param {BoardState} state */
  draw(state) {
    const { position, highlights, inQuestion } = state;
    const lit = [...(highlights?.keys() ?? [])].sort((a, b) => a - b);
    this.stops = lit.length ? lit : [...this.tiles.keys()];
    const stays = this.stops.includes(this.stop) || this.tiles[this.stop] === document.activeElement;
    this.stopAt(stays ? this.stop : this.stops[0]);
    this.element.classList.toggle("picking", lit.length > 0);
    for (const space of this.edition.spaces) {
      const tile = this.tiles[space.number];
      const standing = standingOf(state, space);
      const highlight = highlights?.get(space.number);
      const occupied = position.players.some(({ at, out }) => at === space.number && !out);
      tile.classList.toggle("occupied", occupied);
      tile.classList.toggle("in-question", inQuestion === space.number);
      redraw(tile, [standing, highlight], () => this.face(space, standing, highlight));
    }
    this.tokens.draw(position);
  }

  /** @param {Space} space @param {Standing} standing @param {LitSpace} [highlight] */
  face(space, standing, highlight) {
    const { edition, seats } = this;
    const { owner, level, mortgaged, faceDown, rent, pot } = standing;
    const tile = this.tiles[space.number];
    const name = space.colour ? `${space.name}, ${space.colour}.` : space.name;
    const label = [name, standingInWords(edition, seats, space, standing), highlight?.label];
    tile.setAttribute("aria-label", label.filter(Boolean).join(" "));
    tile.dataset.seat = String(owner ?? "");
    tile.classList.toggle("owned", owner !== null);
    tile.classList.toggle("mortgaged", mortgaged);
    tile.classList.toggle("pick", Boolean(highlight));
    tile.classList.toggle("chosen", Boolean(highlight?.chosen));
    const amount = tightMoney(edition, owner === null ? space.price : rent);
    const figure = h("span", { class: "figure" }, amount);
    const vars = { letters: amount.length + (owner === null ? 0 : LETTERS_TO_A_MARK) };
    const { badge, caption } = highlight ?? {};
    tile.classList.toggle("badged", Boolean(badge));
    const stamp = mortgaged && h("span", { class: "stamp" }, "Mortgaged");
    return [
      space.colour && h("span", { class: "band" }, buildingsArt(level)),
      h(
        "span",
        { class: "plot" },
        spaceArt(space),
        h("span", { class: "name" }, space.name),
        space.colour && h("span", { class: "tag", vars }, owner !== null && mark(owner), figure, stamp),
        pot !== undefined && h("span", { class: "tag pot" }, tightMoney(edition, pot)),
        badge && h("span", { class: "badge" }, caption && h("small", {}, caption, " "), badge),
        faceDown && h("span", { class: "face-down" }, art("fortune")),
      ),
    ];
  }
}
