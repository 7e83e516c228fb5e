// Between rolls: building, paying off mortgages and playing kept cards, all picked on the board.

import { h, select } from "../lib/dom.js";
import { choicesTo, control, explain, picksOf, row, verbOf } from "./controls.js";

/**
 * @typedef {object} Mode
 * @property {string} label
 * @property {string} title
 * @property {string} action what to ask the rules about a space that is not lit
 * @property {boolean} [confirmed] a tap only picks a space, and a button then plays
 * @property {boolean} [raises] it brings in cash
 */

/** By verb. @type {Record<string, Mode>} */
const MODES = {
  build: { label: "Build", title: "Tap a lit property to build on it.", action: "build" },
  redeem: { label: "Pay off", title: "Tap a mortgaged property to pay it off.", action: "redeem" },
  "free-house": { label: "Free House", title: "Tap where your free house goes.", action: "play free-house" },
  take: { label: "Play Take", title: "Tap the property to take.", action: "play take", confirmed: true },
  swap: { label: "Play Swap", title: "Tap a property of yours, then one to get.", action: "", confirmed: true },
  mortgage: { label: "Mortgage", title: "Tap a property to mortgage it.", action: "mortgage", raises: true },
  sell: { label: "Sell", title: "Tap a property to sell from its buildings.", action: "sell", raises: true },
};
const MOST_TABS = 5;
const NOTHING_TO_BUILD = "Nothing to build just now. Tap a property to see why.";
const NOTHING_MORE = "No more of that for now. What next?";

/** @param {Choice} choice */
export const raisesCash = (choice) => Boolean(MODES[verbOf(choice)]?.raises);

/** Without its house rule, raising cash belongs to the prompt that asks for it. @param {GameScreen} screen */
const verbsAt = ({ state }) =>
  Object.keys(MODES).filter((verb) => !MODES[verb].raises || state.view.rules?.mortgage_any_time);

/** @param {GameScreen} screen @param {number} seat */
const modesOf = (screen, seat) => verbsAt(screen).filter((verb) => choicesTo(screen, seat, verb).length);

/** Cash can nearly always be raised, so that is not pointed out. @param {GameScreen} screen @param {number} seat */
const openingsOf = (screen, seat) => modesOf(screen, seat).filter((verb) => !MODES[verb].raises);

/** @param {GameScreen} screen */
export function seatThatCanManage(screen) {
  return (
    [screen.seatInHand, ...screen.mySeats].find((seat) => seat !== null && openingsOf(screen, seat).length) ?? null
  );
}

/** A button for each thing that the seat could do now. @param {GameScreen} screen @param {number} seat */
export function shortcuts(screen, seat, kindOfFirst = "") {
  return openingsOf(screen, seat).map((verb, index) =>
    control(screen, MODES[verb].label, "", () => beginManaging(screen, seat, verb), {
      class: index ? "" : kindOfFirst,
      "data-key": verb,
    }),
  );
}

/** A tap on the board plays at once only in a mode that the player chose by name, and no mode gives way to another. */
class Managing {
  endsCourtesy = true;
  /** The spaces tapped so far. @type {number[]} */
  tapped = [];
  /** The space last played on or asked about, whose card stays on show. @type {number | undefined} */
  last;

  /** @param {GameScreen} screen @param {number} seat @param {string} [wanted] the verb on the button that opened it */
  constructor(screen, seat, wanted) {
    const modes = modesOf(screen, seat);
    this.screen = screen;
    this.seat = seat;
    this.verb = modes.find((verb) => verb === wanted) ?? modes.at(0) ?? "build";
    this.chosen = this.verb === wanted;
  }

  get confirms() {
    return MODES[this.verb].confirmed || !this.chosen;
  }

  /** @param {Partial<Managing>} change */
  set(change) {
    Object.assign(this, { tapped: [], last: undefined }, change);
    this.screen.draw();
  }

  /** @param {Choice} choice */
  async play({ action, number }) {
    const { screen, seat } = this;
    this.last = number;
    this.tapped = [];
    if (!(await screen.actions.play(seat, action))) return;
    const left = screen.session.latest.mine[seat]?.choices.some((choice) => verbsAt(screen).includes(verbOf(choice)));
    if (!left && screen.tasks.current === this) screen.tasks.finish();
  }

  /** @param {Choice[]} choices */
  picks(choices) {
    const { screen, verb } = this;
    const [first, second] = this.tapped;
    if (!this.confirms) return picksOf(screen, choices, (choice) => this.play(choice));
    const named = verb === "swap" ? choices.map((choice) => ({ ...choice, label: "Give this one" })) : choices;
    const picks = picksOf(screen, named, ({ number }) => this.set({ tapped: [number] }), first);
    if (verb !== "swap") return picks;
    for (const pick of picks.values()) pick.badge = "give";
    for (const { other, label } of choices.filter(({ number }) => number === first)) {
      picks.set(other, {
        badge: "get",
        label,
        chosen: other === second,
        tap: () => this.set({ tapped: [first, other] }),
      });
    }
    return picks;
  }

  /** Shows the card of a space that is not lit, and says why it is not. @param {number} space */
  miss(space) {
    this.set({ last: space });
    explain(this.screen, this.seat, `${MODES[this.verb].action} ${space}`);
  }

  /** More than fit in a row become a list. @param {string[]} modes */
  tabs(modes) {
    /** @type {[string, string][]} */
    const labels = modes.map((verb) => [verb, MODES[verb].label]);
    // A list always shows one of its options, so it keeps the mode that has run out.
    if (modes.length > MOST_TABS && !modes.includes(this.verb)) labels.unshift([this.verb, MODES[this.verb].label]);
    if (modes.length > MOST_TABS)
      return row(select("What to do", labels, this.verb, (verb) => this.set({ verb, chosen: true })));
    const tabs = labels.map(([verb, label]) =>
      control(this.screen, label, "", () => this.set({ verb, chosen: true }), {
        "aria-pressed": String(verb === this.verb),
        "data-key": verb,
      }),
    );
    return h("div", { class: "row modes" }, tabs);
  }

  /** @returns {Prompt} */
  prompt() {
    const { screen, seat } = this;
    const modes = modesOf(screen, seat);
    const mode = MODES[this.verb];
    const tabbed = modes.some((verb) => verb !== this.verb);
    const choices = choicesTo(screen, seat, this.verb);
    const ready = choices.find(({ action }) => action.endsWith(`${this.verb} ${this.tapped.join(" ")}`));
    const confirm =
      ready && control(screen, ready.label, ready.consequence, () => this.play(ready), { class: "primary" });
    const done = control(screen, "Done", "", () => screen.tasks.finish(), { "data-key": "done" });
    const switcher = seatSwitch(screen, seat, (other) => beginManaging(screen, other));
    const nothing = this.verb === "build" ? NOTHING_TO_BUILD : NOTHING_MORE;
    return {
      kind: "manage",
      seat,
      title: choices.length ? mode.title : nothing,
      picks: this.picks(choices),
      confirming: Boolean(ready),
      deed: this.tapped.at(-1) ?? this.last ?? (this.confirms ? undefined : choices[0]?.number),
      miss: mode.action && (choices.length || this.verb === "build") ? (space) => this.miss(space) : undefined,
      cancel: () => (this.tapped.length ? this.set({}) : screen.tasks.finish()),
      controls: [tabbed && this.tabs(modes), row(confirm || switcher, done)],
      crowded: tabbed,
    };
  }
}

/** On a shared device, whose task it is. @param {GameScreen} screen @param {number} seat @param {(seat: number) => void} change */
export function seatSwitch(screen, seat, change) {
  /** @type {[number, string][]} */
  const people = screen.mySeats.flatMap((each) =>
    screen.scene.players[each].out ? [] : [[each, `As ${screen.nameOf(each)}`]],
  );
  return people.length > 1 && select("Playing as", people, seat, (chosen) => change(Number(chosen)));
}

/** @param {GameScreen} screen @param {number | null} [seat] @param {string} [verb] the one that was asked for */
export function beginManaging(screen, seat = seatThatCanManage(screen) ?? screen.seatInHand, verb = undefined) {
  if (seat !== null) screen.tasks.begin(new Managing(screen, seat, verb));
}
