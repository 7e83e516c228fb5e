// Showing one event: dice tumble, a token hops, money flies, a card turns over.

import { art } from "../art/art.js";
import { h } from "../lib/dom.js";
import { animate, linger, moving, watching } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { toast } from "../lib/toast.js";
import { money } from "../lib/words.js";

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `${x + width / 2}px ${y + height / 2}px`;
}

/** @param {Child} content @param {Element} from @param {Element} to @param {number} ms */
async function fly(content, from, to, ms) {
  if (!moving()) return;
  const flier = h("div", { class: "flier", "aria-hidden": "true" }, content);
  document.body.append(flier);
  const [start, end] = [centreOf(from), centreOf(to)];
  const frames = [
    { translate: start, opacity: 0 },
    { translate: start, opacity: 1, offset: 0.15 },
    { translate: end, opacity: 1, offset: 0.8 },
    { translate: end, opacity: 0 },
  ];
  await animate(flier, frames, ms, "ease-in-out");
  flier.remove();
}

/** @param {Element} element */
const pop = (element) => animate(element, [{ scale: 1 }, { scale: 1.25 }, { scale: 1 }], 320);

/** @param {GameScreen} screen @param {number | null} seat */
const purseOf = (screen, seat) => (seat === null ? screen.stage.element : screen.players.cards[seat]);

/** @type {Record<string, string>} */
const SOUNDS = { rolled: "dice", jailed: "jail", paid: "coins", drew: "card", deed: "deed", buildings: "deed" };

/** What plays once the scene has followed the event. Any other kind is only told.
 * @type {Record<string, (screen: GameScreen, event: GameEvent) => Promise<unknown>>} */
const SHOWS = {
  async rolled(screen, { purpose }) {
    await screen.stage.dice.tumble();
    if (purpose !== "move") await linger(400);
  },
  moved({ board: { tokens } }, { seat, origin, space, by }) {
    return by === "swap" ? tokens.leap(seat, origin) : tokens.hop(seat, origin, space, by === "back" ? -1 : 1);
  },
  jailed: (screen, { seat, origin }) => screen.board.tokens.leap(seat, origin),
  async paid(screen, { payer, payee, amount }) {
    const note = [art("coin"), art("coin"), h("b", {}, money(screen.edition, amount))];
    fly(note, purseOf(screen, payer), purseOf(screen, payee), 950);
    await linger(380);
  },
  async drew(screen, event) {
    await screen.stage.turnCardOver();
    // A player's own Fortune card stays in view beside the deed, so it holds nothing up.
    const besideDeed = screen.edition.spaces[event.space].kind === "property";
    if (screen.isMine(event.seat)) await linger(besideDeed ? 0 : 1500);
    else await linger(besideDeed ? 600 : 1000);
  },
  deed: (screen, { space }) => pop(screen.board.tiles[space]),
  buildings: (screen, { space }) => pop(screen.board.tiles[space]),
  mover: (screen, { seat }) => pop(screen.board.tokens.elements[seat]),
  async chip(screen, { seat }) {
    fly(art("chip"), screen.stage.element, screen.players.cards[seat], 800);
    await linger(300);
  },
  async "chip-moved"(screen, { giver, taker }) {
    fly(art("chip"), purseOf(screen, giver), purseOf(screen, taker), 950);
    await linger(600);
  },
  tied: () => linger(600),
  picked: () => linger(600),
  "no-effect": () => linger(900),
  "extra-turn": () => linger(600),
  bid: () => linger(150),
  answered(screen, { excuse, text }) {
    const { proposer } = screen.scene;
    if (excuse && proposer !== null && screen.isMine(proposer)) toast(text);
    return linger(700);
  },
  played: () => linger(600),
  excused: () => linger(600),
  bankrupt: () => linger(900),
};

/** @param {GameScreen} screen @param {GameEvent} event @param {number} version that of its move */
export async function show(screen, event, version) {
  screen.scene.follow(event);
  screen.log.add(event, version);
  screen.tips.noticeEvent(event);
  screen.drawScene();
  if (event.kind in SOUNDS && watching()) sound(SOUNDS[event.kind]);
  await SHOWS[event.kind]?.(screen, event);
}
