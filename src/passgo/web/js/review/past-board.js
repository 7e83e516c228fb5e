// The board as it was, with everyone's money and win chance in its middle.

import { h, refill } from "../lib/dom.js";
import { money, percent } from "../lib/words.js";
import { Board } from "../table/board.js";
import { Scene } from "../table/scene.js";
import { Tokens } from "../table/tokens.js";

export class PastBoard {
  standings = h("div", { class: "then" });

  /** @param {Table} table */
  constructor(table) {
    /** The same table but for what is on it, so that the usual board and tokens can draw it. @type {Table} */
    const past = Object.assign(Object.create(table), { scene: new Scene(), prompt: { kind: "watch", title: "" } });
    past.scene.settle(table.state.view);
    past.board = new Board(past);
    past.tokens = new Tokens(past);
    this.past = past;
    this.element = past.board.element;
    this.element.firstElementChild?.setAttribute("inert", "");
    this.element.append(h("div", { class: "middle" }, this.standings), ...past.tokens.elements);
  }

  /** @param {Review["boards"][0]} board @param {string} title @param {number[]} chances */
  show({ view, rents }, title, chances) {
    const { past } = this;
    past.state = { ...past.state, view, rents };
    past.scene.settle(view);
    past.board.draw();
    past.tokens.draw();
    const rows = view.players.map(({ cash, out }, seat) =>
      h(
        "li",
        { "data-seat": seat },
        past.faceOf(seat),
        h("span", { class: "clip" }, past.nameOf(seat)),
        h("span", {}, out ? "Out" : money(past.edition, view.net_worth?.[seat] ?? cash)),
        seat in chances && h("b", {}, percent(chances[seat])),
        seat in chances && h("span", { class: "meter", vars: { share: chances[seat] } }),
      ),
    );
    refill(this.standings, h("h3", {}, title), h("ol", {}, rows));
  }
}
