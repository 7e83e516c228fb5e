// A card for each player: cash, holdings and how the race stands.

import { mark } from "../art/art.js";
import { colourOf } from "../art/spaces.js";
import { h, redraw, spoken } from "../lib/dom.js";
import { counted, money, tightMoney, whereabouts } from "../lib/words.js";
import { openPlayer } from "../sheets/player.js";

/** In letters. Past it, a sign such as "kr." is left out, or the figure would be too small to read on a phone. */
const LONGEST_PURSE = 8;

/** Like cards share a label, and more than one kind is only counted. @param {string[]} titles */
function keptLabel(titles) {
  if (new Set(titles).size > 1) return counted(titles.length, "card");
  return titles.length > 1 ? `${titles[0]} ×${titles.length}` : titles[0];
}

/** @param {string} role */
const roleTag = (role, label = role) => h("span", { class: "role", "data-role": role }, label);

export class Players {
  /** @param {GameScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.cards = screen.scene.players.map((_, seat) =>
      h("button", { type: "button", class: "player", "data-seat": seat, onclick: () => openPlayer(screen, seat) }),
    );
    this.element = h("section", { class: "players", "aria-label": "Players" }, this.cards);
  }

  draw() {
    const { scene, state, playback } = this.screen;
    const awaited = playback.running && state.view.decision?.kind === "roll" ? scene.turn : state.actor;
    for (const [seat, player] of scene.players.entries()) {
      const card = this.cards[seat];
      card.setAttribute("aria-current", String(seat === awaited));
      card.classList.toggle("out", Boolean(player.out));
      redraw(card, [player, state.seats[seat], state.view.net_worth], () => this.face(seat));
    }
  }

  /** Who is playing the seat, where that is worth saying. @param {number} seat */
  role(seat) {
    const { screen } = this;
    const { bot, stand_in, present } = screen.state.seats[seat];
    if (stand_in) return "bot playing";
    if (screen.state.online && !bot && !present && !screen.isMine(seat)) return "away";
    if (bot) return "bot";
    return screen.mySeats.length === 1 && screen.isMine(seat) ? "you" : "";
  }

  /** @param {number} seat */
  face(seat) {
    const { screen } = this;
    const { edition } = screen;
    const player = screen.scene.players[seat];
    const { cash, owns, cards, out, at, jail } = player;
    const { goal } = edition.figures;
    const roles = [this.role(seat)].flatMap((role) => (role ? [roleTag(role)] : []));
    if (jail !== null) roles.push(roleTag("in Jail", `in ${edition.spaces[at].name}`));
    const isWordy = money(edition, edition.figures.starting_cash).length > LONGEST_PURSE;
    const purse = out ? "Out" : (isWordy ? tightMoney : money)(edition, cash);
    const kept = keptLabel(cards.map((name) => edition.cards[name].title));
    const worth = out ? undefined : screen.state.view.net_worth?.[seat];
    const deeds = owns.toSorted((a, b) => a - b).map((number) => colourOf(edition.spaces[number]));
    return [
      screen.faceOf(seat),
      h("span", { class: "who" }, mark(seat), h("span", { class: "clip" }, screen.nameOf(seat))),
      h("span", { class: "roles" }, roles),
      h("b", { class: "cash", vars: { letters: purse.length } }, purse),
      screen.look.emblem(player),
      worth !== undefined && h("span", { class: "worth" }, money(edition, worth)),
      h(
        "span",
        { class: "holdings" },
        deeds.map((colour) => h("i", { vars: { colour } })),
        kept && h("span", { class: "kept", "data-short": counted(cards.length, "card") }, h("span", {}, kept)),
      ),
      goal && h("span", { class: "race", vars: { share: Math.min(1, Math.max(0, (worth ?? cash) / goal)) } }),
      spoken(`, ${whereabouts(edition, player)}, with ${counted(owns.length, "deed")}`),
    ];
  }
}
