// Between rolls: building, paying off mortgages and playing kept cards, all picked on the board.

import { h, select } from "../lib/dom.js";
import { choicesTo, control, explain, picksOf, row, verbOf } from "./controls.js";

/** By verb. A tap on the board plays at once, unless the mode is `confirmed`.
 * @type {Record<string, { label: string, title: string, action: string, confirmed?: boolean, raises?: boolean }>} */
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
const NOTHING = "Nothing to build just now. Tap a property to see why.";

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

class Managing {
  endsCourtesy = true;
  /** The spaces tapped so far. @type {number[]} */
  tapped = [];
  /** The space last played on. @type {number | undefined} */
  last;

  /** @param {GameScreen} screen @param {number} seat @param {string} verb */
  constructor(screen, seat, verb) {
    this.screen = screen;
    this.seat = seat;
    this.verb = verb;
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
    if (!MODES[verb].confirmed) return picksOf(screen, choices, (choice) => this.play(choice));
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

  /** More than fit in a row become a list. @param {string[]} modes */
  tabs(modes) {
    /** @type {[string, string][]} */
    const labels = modes.map((verb) => [verb, MODES[verb].label]);
    if (modes.length > MOST_TABS) return row(select("What to do", labels, this.verb, (verb) => this.set({ verb })));
    const tabs = labels.map(([verb, label]) =>
      control(this.screen, label, "", () => this.set({ verb }), {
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
    if (modes.length && !modes.includes(this.verb)) this.verb = modes[0];
    const mode = MODES[this.verb];
    const choices = choicesTo(screen, seat, this.verb);
    const ready = choices.find(({ action }) => action.endsWith(`${this.verb} ${this.tapped.join(" ")}`));
    const confirm = ready && control(screen, ready.label, "", () => this.play(ready), { class: "primary" });
    const done = control(screen, "Done", "", () => screen.tasks.finish(), { "data-key": "done" });
    const switcher = seatSwitch(screen, seat, (other) => beginManaging(screen, other));
    return {
      kind: "manage",
      seat,
      title: choices.length ? mode.title : NOTHING,
      picks: this.picks(choices),
      confirming: Boolean(ready),
      deed: this.tapped.at(-1) ?? this.last ?? (mode.confirmed ? undefined : choices[0]?.number),
      miss: mode.action ? (space) => explain(screen, seat, `${mode.action} ${space}`) : undefined,
      controls: [modes.length > 1 && this.tabs(modes), row(confirm || switcher, done)],
      crowded: modes.length > 1,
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

/** @param {GameScreen} screen @param {number | null} [seat] @param {string} [verb] */
export function beginManaging(screen, seat = seatThatCanManage(screen) ?? screen.seatInHand, verb = "build") {
  if (seat !== null) screen.tasks.begin(new Managing(screen, seat, verb));
}
