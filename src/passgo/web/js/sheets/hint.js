// A hint. It can tell of a player's chips, so it is fetched when asked for and leaves the page with the sheet.

import { button, h, refill } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { messageOf } from "../lib/toast.js";
import { counted, percent } from "../lib/words.js";
import { noteHint } from "../record/entries.js";

const MOST_CHOICES = 6;

/** The seat on this device that could use a hint now. @param {GameScreen} screen */
export function seatToAdvise(screen) {
  const { actor, hints } = screen.state;
  const asked = !screen.playback.running && !screen.tasks.isShown && screen.prompt.kind !== "automatic";
  return hints && asked && actor !== null && screen.isMine(actor) ? actor : null;
}

/** @param {GameScreen} screen @param {number} seat @param {Hint} hint */
function advice(screen, seat, { best, reason, guessed, options }) {
  /** @param {MouseEvent} event */
  const play = (event) => {
    if (!screen.dock.accepts(event)) return;
    closeSheet();
    // Real dice are thrown by the player, who then tells what they show.
    if (!(guessed && best === "roll")) screen.actions.play(seat, best);
  };
  const odds = options.map(({ label, chance }) =>
    h(
      "li",
      {},
      h("span", {}, label),
      h("span", { class: "meter", vars: { share: chance } }),
      h("b", {}, percent(chance)),
    ),
  );
  /** @param {Child} rows */
  const list = (rows) => h("ol", { class: "odds", "data-seat": seat }, rows);
  const rest = odds.slice(MOST_CHOICES);
  return [
    button(options[0].label, play, { class: "primary" }),
    h("p", { class: "reason" }, reason),
    h("h3", {}, options.length > 1 ? "Your chance to win, with each choice" : "Your chance to win"),
    list(odds.slice(0, MOST_CHOICES)),
    rest.length > 0 && h("details", {}, h("summary", {}, counted(rest.length, "more choice")), list(rest)),
    guessed !== null && h("p", { class: "guessed" }, guessed),
  ];
}

/** @param {GameScreen} screen */
export function openHint(screen) {
  const seat = seatToAdvise(screen);
  if (seat === null) return;
  const { version, view } = screen.state;
  const body = h("div", { class: "stack hint", "data-for": version, "aria-live": "polite" });
  const ask = () => {
    refill(
      body,
      h("p", { class: "thinking" }, "Playing each choice out…"),
      h("progress", { "aria-label": "Thinking" }),
    );
    screen.session.ask("/hint", { seat, version }).then(
      (hint) => {
        if (body.isConnected) noteHint(screen.state.id, seat, version);
        refill(body, advice(screen, seat, hint));
      },
      (error) => refill(body, h("p", {}, messageOf(error)), button("Try again", ask)),
    );
  };
  const shared = screen.mySeats.length > 1;
  if (shared && typeof view.players[seat].chips === "number" && !screen.state.banker) {
    const show = button([screen.faceOf(seat), `I am ${screen.nameOf(seat)}`], ask);
    body.append(h("p", {}, "A hint goes by your secret chips. Everyone else, look away!"), show);
  } else ask();
  openSheet(shared ? `A hint for ${screen.nameOf(seat)}` : "A hint", body);
}
