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

/** Without its house rule, raising cash belongs to the prompt that asks for it. @param {Table} table */
const verbsAt = ({ state }) =>
  Object.keys(MODES).filter((verb) => !MODES[verb].raises || state.view.rules?.mortgage_any_time);

/** @param {Table} table @param {number} seat */
const modesOf = (table, seat) => verbsAt(table).filter((verb) => choicesTo(table, seat, verb).length);

/** Cash can nearly always be raised, so that is not pointed out. @param {Table} table @param {number} seat */
const openingsOf = (table, seat) => modesOf(table, seat).filter((verb) => !MODES[verb].raises);

/** @param {Table} table */
export function seatThatCanManage(table) {
  return [table.seatInHand, ...table.mySeats].find((seat) => seat !== null && openingsOf(table, seat).length) ?? null;
}

/** A button for each thing that the seat could do now. @param {Table} table @param {number} seat */
export function shortcuts(table, seat, kindOfFirst = "") {
  return openingsOf(table, seat).map((verb, index) =>
    control(table, MODES[verb].label, "", () => beginManaging(table, seat, verb), {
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

  /** @param {Table} table @param {number} seat @param {string} verb */
  constructor(table, seat, verb) {
    this.table = table;
    this.seat = seat;
    this.verb = verb;
  }

  /** @param {Partial<Managing>} change */
  set(change) {
    Object.assign(this, { tapped: [], last: undefined }, change);
    this.table.draw();
  }

  /** @param {Choice} choice */
  async play({ action, number }) {
    const { table, seat } = this;
    this.last = number;
    this.tapped = [];
    if (!(await table.act(seat, action))) return;
    const left = table.session.latest.mine[seat]?.choices.some((choice) => verbsAt(table).includes(verbOf(choice)));
    if (!left && table.task === this) table.finish();
  }

  /** @param {Choice[]} choices */
  picks(choices) {
    const { table, verb } = this;
    const [first, second] = this.tapped;
    if (!MODES[verb].confirmed) return picksOf(table, choices, (choice) => this.play(choice));
    const named = verb === "swap" ? choices.map((choice) => ({ ...choice, label: "Give this one" })) : choices;
    const picks = picksOf(table, named, ({ number }) => this.set({ tapped: [number] }), first);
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
      control(this.table, label, "", () => this.set({ verb }), {
        "aria-pressed": String(verb === this.verb),
        "data-key": verb,
      }),
    );
    return h("div", { class: "row modes" }, tabs);
  }

  /** @returns {Prompt} */
  prompt() {
    const { table, seat } = this;
    const modes = modesOf(table, seat);
    if (modes.length && !modes.includes(this.verb)) this.verb = modes[0];
    const mode = MODES[this.verb];
    const choices = choicesTo(table, seat, this.verb);
    const ready = choices.find(({ action }) => action.endsWith(`${this.verb} ${this.tapped.join(" ")}`));
    const confirm = ready && control(table, ready.label, "", () => this.play(ready), { class: "primary" });
    const done = control(table, "Done", "", () => table.finish(), { "data-key": "done" });
    const switcher = seatSwitch(table, seat, (other) => beginManaging(table, other));
    return {
      kind: "manage",
      seat,
      title: choices.length ? mode.title : NOTHING,
      picks: this.picks(choices),
      confirming: Boolean(ready),
      deed: this.tapped.at(-1) ?? this.last ?? (mode.confirmed ? undefined : choices[0]?.number),
      miss: mode.action ? (space) => explain(table, seat, `${mode.action} ${space}`) : undefined,
      controls: [modes.length > 1 && this.tabs(modes), row(confirm || switcher, done)],
      crowded: modes.length > 1,
    };
  }
}

/** On a shared device, whose task it is. @param {Table} table @param {number} seat @param {(seat: number) => void} change */
export function seatSwitch(table, seat, change) {
  /** @type {[number, string][]} */
  const people = table.mySeats.flatMap((each) =>
    table.scene.players[each].out ? [] : [[each, `As ${table.nameOf(each)}`]],
  );
  return people.length > 1 && select("Playing as", people, seat, (chosen) => change(Number(chosen)));
}

/** @param {Table} table @param {number | null} [seat] @param {string} [verb] */
export function beginManaging(table, seat = seatThatCanManage(table) ?? table.seatInHand, verb = "build") {
  if (seat !== null) table.begin(new Managing(table, seat, verb));
}
