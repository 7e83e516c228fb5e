// The ring of spaces: who owns what, what stands on it, and what can be picked.

import { art, mark } from "../art/art.js";
import { colourOf, spaceArt } from "../art/spaces.js";
import { h, redraw } from "../lib/dom.js";
import { counted, money } from "../lib/words.js";
import { openSpace } from "../sheets/space.js";
import { depthOf, ringOf } from "./ring.js";

const HOTEL = 5;
/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** @param {number} level */
export const buildingsArt = (level) =>
  level === HOTEL ? art("hotel", "art hotel") : Array.from({ length: level }, () => art("house"));

/** @param {number} level */
export const buildingsInWords = (level) => (level === HOTEL ? "a hotel" : counted(level, "house"));

/** @param {Table} table @param {Space} space */
export function standingOf({ scene, state }, { number, kind }) {
  return {
    owner: scene.ownerOf(number),
    level: scene.buildings[number] ?? 0,
    mortgaged: scene.mortgaged.includes(number),
    faceDown: number in scene.fortune,
    rent: state.rents[number],
    pot: kind === "free-parking" ? scene.pot : undefined,
  };
}

/** @param {Table} table @param {Space} space */
export function standingInWords(table, space) {
  const { owner, level, mortgaged, faceDown, rent, pot } = standingOf(table, space);
  if (space.kind !== "property") return pot === undefined ? "" : `The pot holds ${money(table.edition, pot)}.`;
  return [
    owner === null ? `For sale at ${money(table.edition, space.price)}.` : `${table.nameOf(owner)} owns it.`,
    level && `It has ${buildingsInWords(level)}.`,
    mortgaged ? "It is mortgaged." : owner !== null && `Landing here costs ${money(table.edition, rent)}.`,
    faceDown && "A Fortune card lies face down on it.",
  ]
    .filter(Boolean)
    .join(" ");
}

export class Board {
  /** The one space that Tab stops at; the arrow keys reach the rest. */
  stop = 0;

  /** @param {Table} table */
  constructor(table) {
    const { spaces } = table.edition;
    this.table = table;
    this.cells = ringOf(spaces.length);
    this.tiles = spaces.map((space) => this.tile(space));
    const ring = h("div", { role: "group", "aria-label": "Board. The arrow keys move between spaces." }, this.tiles);
    ring.addEventListener("keydown", (event) => this.step(event));
    this.element = h("div", { class: "board", vars: { depth: depthOf(spaces.length) } }, ring);
  }

  /** @param {Space} space */
  tile(space) {
    const { side, corner, ...box } = this.cells[space.number];
    return h("button", {
      type: "button",
      class: `tile ${corner ? "corner" : side}`,
      "data-kind": space.kind,
      "data-deck": space.deck,
      "data-space": space.number,
      vars: { ...box, colour: colourOf(space) },
      onclick: (/** @type {MouseEvent} */ event) => this.tap(space, event),
    });
  }

  /** @param {Space} space @param {MouseEvent} event */
  tap(space, event) {
    const { picks, miss } = this.table.prompt;
    const pick = picks?.get(space.number);
    this.stop = space.number;
    if (picks && this.table.dock.isEcho(event, `space-${space.number}`)) return;
    if (pick) {
      pick.tap();
      if (this.table.prompt.confirming) this.table.dock.focus();
    } else if (miss) miss(space.number);
    else openSpace(this.table, space);
  }

  /** While something is being picked, the keys visit only what can be. */
  get stops() {
    const picks = [...(this.table.prompt.picks?.keys() ?? [])].sort((a, b) => a - b);
    return picks.length ? picks : this.tiles.map((_, number) => number);
  }

  /** @param {KeyboardEvent} event */
  step(event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const { stops } = this;
    this.stop = stops[(stops.indexOf(this.stop) + ARROWS[event.key] + stops.length) % stops.length];
    this.draw();
    this.tiles[this.stop].focus();
  }

  draw() {
    const { stops, table } = this;
    if (!stops.includes(this.stop)) this.stop = stops[0];
    this.element.classList.toggle("picking", Boolean(table.prompt.picks?.size));
    for (const space of table.edition.spaces) {
      const tile = this.tiles[space.number];
      const standing = standingOf(table, space);
      const pick = table.prompt.picks?.get(space.number);
      tile.tabIndex = space.number === this.stop ? 0 : -1;
      tile.classList.toggle(
        "occupied",
        table.scene.players.some(({ at, out }) => at === space.number && !out),
      );
      tile.classList.toggle("in-question", table.scene.deed === space.number);
      redraw(tile, [standing, pick], () => this.face(space, standing, pick));
    }
  }

  /** @param {Space} space @param {ReturnType<typeof standingOf>} standing @param {Pickable} [pick] */
  face(space, { owner, level, mortgaged, faceDown, rent, pot }, pick) {
    const { edition } = this.table;
    const tile = this.tiles[space.number];
    const name = space.colour ? `${space.name}, ${space.colour}.` : space.name;
    tile.setAttribute("aria-label", [name, standingInWords(this.table, space), pick?.label].filter(Boolean).join(" "));
    tile.dataset.seat = String(owner ?? "");
    tile.classList.toggle("owned", owner !== null);
    tile.classList.toggle("mortgaged", mortgaged);
    tile.classList.toggle("pick", Boolean(pick));
    tile.classList.toggle("chosen", Boolean(pick?.chosen));
    const figure = h("span", { class: "figure" }, money(edition, owner === null ? space.price : rent));
    const stamp = mortgaged && h("span", { class: "stamp" }, "Mortgaged");
    return [
      space.colour && h("span", { class: "band" }, buildingsArt(level)),
      h(
        "span",
        { class: "plot" },
        spaceArt(space),
        h("span", { class: "name" }, space.name),
        space.colour && h("span", { class: "tag" }, owner !== null && mark(owner), figure, stamp),
        pot !== undefined && h("span", { class: "tag pot" }, money(edition, pot)),
        faceDown && h("span", { class: "face-down" }, art("fortune")),
      ),
      pick?.badge && h("span", { class: "badge" }, pick.badge),
    ];
  }
}
