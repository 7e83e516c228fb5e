// The pieces on the board.

import { mark } from "../art/art.js";
import { medallion, piecesOf } from "../art/looks.js";
import { h, redraw, setVars } from "../lib/dom.js";
import { animate, moving } from "../lib/motion.js";
import { sound } from "../lib/sound.js";

/** Where the pieces that share a space stand, in parts of its width and height. */
const CROWDS = [
  [[0, 0]],
  [
    [-0.2, -0.08],
    [0.2, 0.08],
  ],
  [
    [-0.24, -0.18],
    [0.24, -0.18],
    [0, 0.2],
  ],
  [
    [-0.22, -0.22],
    [0.22, -0.22],
    [-0.22, 0.22],
    [0.22, 0.22],
  ],
];
/** By side: how far down a piece stands, and how far it moves across and down when board.css sets `--lean`.
 * @type {Record<string, number[]>} */
const STANCES = { bottom: [0.39, 0, 0], left: [0.3, -0.29, 0.15], top: [0.25, 0, 0], right: [0.3, -0.18, 0.15] };
const HOP = 85;
const LONGEST_WALK = 1000;

export class Tokens {
  /** @param {Edition} edition @param {Pick<Seat, "piece">[]} seats @param {import("./ring.js").Cell[]} cells */
  constructor(edition, seats, cells) {
    this.edition = edition;
    this.cells = cells;
    this.pieces = piecesOf(edition.game, seats);
    this.elements = seats.map((_, seat) => h("div", { class: "token", "data-seat": seat, "aria-hidden": "true" }));
  }

  /** Over the picture, which leaves the price in view. @param {number} space @param {number[]} [offset] */
  spot(space, [across, down] = [0, 0]) {
    const { x, y, width, height, side, corner } = this.cells[space];
    const banded = this.edition.spaces[space].kind === "property";
    const [depth, over, lower] = corner ? [0.37, 0, 0] : STANCES[side === "right" && !banded ? "left" : side];
    return {
      left: `calc(${x + width * (0.5 + across)}% + var(--lean, 0) * ${width * over}%)`,
      top: `calc(${y + height * (depth + down)}% + var(--lean, 0) * ${height * lower}%)`,
    };
  }

  /** @param {Position} position */
  draw({ players, turn }) {
    for (const [seat, player] of players.entries()) {
      const token = this.elements[seat];
      const crowd = players.filter((other) => other === player || (other.at === player.at && !other.out));
      setVars(token, this.spot(player.at, CROWDS[crowd.length - 1][crowd.indexOf(player)]));
      token.hidden = Boolean(player.out);
      token.classList.toggle("crowded", crowd.length > 1);
      token.classList.toggle("current", seat === turn);
      token.classList.toggle("jailed", player.jail !== null);
      const level = player.mover ?? 1;
      redraw(token, level, () => [medallion(this.edition.game, this.pieces[seat], seat, level), mark(seat)]);
    }
  }

  /** @param {number} seat @param {number} origin @param {number} space @param {number} direction */
  async hop(seat, origin, space, direction) {
    const count = this.edition.spaces.length;
    const distance = ((space - origin) * direction + count) % count;
    const ms = Math.min(HOP, LONGEST_WALK / distance);
    for (let step = 0; step < distance && moving() && this.elements[seat].isConnected; step++) {
      const [from, to] = [step, step + 1].map((gone) => this.spot((origin + gone * direction + count) % count));
      sound("hop");
      await animate(this.elements[seat], [from, { transform: "translateY(-35%) scale(1.12)" }, to], ms, "linear");
    }
  }

  /** Straight across the board. @param {number} seat @param {number} origin */
  leap(seat, origin) {
    const frames = [this.spot(origin), { transform: "scale(1.8) rotate(-20deg)" }, {}];
    return animate(this.elements[seat], frames, 700, "ease-in-out");
  }
}
