// Everyone's cash, large enough to read from across a table.

import { correctPlayer } from "../correcting/open.js";
import { button, h, redraw } from "../lib/dom.js";
import { isJustVisiting, money } from "../lib/words.js";
import { openPlayer } from "../sheets/player.js";

export class Purses {
  /** @param {GameScreen} screen */
  constructor(screen) {
    this.screen = /** @type {BankerScreen} */ (screen);
    this.cards = screen.scene.players.map((_, seat) =>
      h("button", { type: "button", class: "purse", "data-seat": seat, onclick: () => this.open(seat) }),
    );
    this.element = h("section", { class: "purses", "aria-label": "Players" }, this.cards);
  }

  /** @param {number} seat */
  open(seat) {
    const { screen } = this;
    openPlayer(
      screen,
      seat,
      screen.mayCorrect && button(`Correct ${screen.nameOf(seat)}`, () => correctPlayer(screen, seat)),
    );
  }

  draw() {
    const { scene, state, banker, edition } = this.screen;
    for (const [seat, player] of scene.players.entries()) {
      const card = this.cards[seat];
      card.setAttribute("aria-current", String(!state.over && seat === scene.turn));
      card.classList.toggle("out", Boolean(player.out));
      redraw(card, [player, banker.changes[seat], edition.amended], () => this.face(seat));
    }
  }

  /** @param {number} seat */
  face(seat) {
    const { screen } = this;
    const { edition } = screen;
    const player = screen.scene.players[seat];
    const { cash, at, jail, out } = player;
    const change = screen.banker.changes[seat];
    const purse = out ? "Out" : money(edition, cash);
    const place = isJustVisiting(edition, player) ? "Just visiting" : edition.spaces[at].name;
    const signed = `${change < 0 ? "−" : "+"}${money(edition, Math.abs(change))}`;
    return [
      h("span", { class: "who" }, screen.faceOf(seat), h("span", { class: "clip" }, screen.nameOf(seat))),
      screen.look.emblem(player),
      h("b", { class: "amount", vars: { letters: purse.length } }, purse),
      h("span", { class: "where clip" }, !out && (jail === null ? place : h("strong", {}, `In ${place}`))),
      change !== 0 && h("span", { class: `change ${change < 0 ? "down" : "up"}` }, signed),
    ];
  }
}
