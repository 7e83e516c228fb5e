// The board as it was, with everyone's money and win chance in its middle.

import { medallion } from "../art/looks.js";
import { Board } from "../board/board.js";
import { h, refill } from "../lib/dom.js";
import { money, percent } from "../lib/words.js";

export class PastBoard {
  standings = h("div", { class: "then" });

  /** @param {Edition} edition @param {Seat[]} seats */
  constructor(edition, seats) {
    this.edition = edition;
    this.board = new Board(edition, seats);
    this.board.middle.append(this.standings);
    this.element = this.board.element;
  }

  /** @param {Review["boards"][0]} board @param {string} title @param {number[]} chances */
  show({ view, rents }, title, chances) {
    const { edition, board } = this;
    board.draw({ position: view, rents });
    const rows = view.players.map(({ name, cash, mover, out }, seat) =>
      h(
        "li",
        { "data-seat": seat },
        medallion(edition.game, board.tokens.pieces[seat], seat, mover),
        h("span", { class: "clip" }, name),
        h("span", {}, out ? "Out" : money(edition, view.net_worth?.[seat] ?? cash)),
        seat in chances && h("b", {}, percent(chances[seat])),
        seat in chances && h("span", { class: "meter", vars: { share: chances[seat] } }),
      ),
    );
    refill(this.standings, h("h3", {}, title), h("ol", {}, rows));
  }
}
