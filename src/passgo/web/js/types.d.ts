// What the server sends.

interface Space {
  number: number;
  name: string;
  kind: string;
  about: string;
  deck?: string;
  colour?: string;
  group?: number[];
  price?: number;
  rents?: number[];
  house_cost?: number;
  mortgage?: number;
  redeem?: number;
  visit_cost?: number;
  experience?: number;
  pair_experience?: number;
}

interface Card {
  deck: string;
  deck_name: string;
  title: string;
  text: string;
  rule: string;
  rules_by_mover: string[];
  keep: string | null;
}

interface HouseRule {
  key: string;
  kind: "switch" | "amount" | "count";
  label: string;
  explanation: string;
  default: number;
}

interface Edition {
  name: string;
  title: string;
  game: "millionaire" | "millennials";
  symbol: string;
  aim: string;
  figures: { starting_cash: number; bail: number; goal?: number; salaries?: number[]; bid_step?: number };
  spaces: Space[];
  cards: Record<string, Card>;
  sources: { status: string; about: string }[];
  reminder: string[];
  house_rules: HouseRule[];
  in_force: { label: string; explanation: string }[];
}

interface Shelf {
  editions: Edition[];
  bots: { level: string; about: string }[];
}

interface Player {
  name: string;
  cash: number;
  at: number;
  jail: number | null;
  owns: number[];
  cards: string[];
  mover?: number;
  out?: boolean;
  chips?: number | number[];
}

interface Decision {
  kind: string;
  seat: number;
  space: number | null;
  amount: number | null;
  other: number | null;
  action: string | null;
}

interface View {
  turn: number;
  players: Player[];
  decision: Decision | null;
  buildings?: Record<number, number>;
  mortgaged?: number[];
  fortune?: Record<number, number>;
  chips?: number;
  /** The house rules in force; the rest are there only under theirs. */
  rules?: Record<string, number | boolean>;
  pot?: number;
  round?: number;
  net_worth?: number[];
}

interface Seat {
  name: string;
  piece: string | null;
  bot: string | null;
  open: boolean;
  yours: boolean;
  present: boolean;
  stand_in: boolean;
  expected: boolean;
}

interface Choice {
  action: string;
  number: number;
  other: number;
  label: string;
  consequence: string;
  cost: number;
}

interface Transfer {
  giver: number;
  taker: number;
  cash: number;
  spaces: number[];
  jail_cards: number;
}

/** Each kind has only its own facts: docs/python.md lists them. */
interface GameEvent {
  kind: string;
  text: string | null;
  seat: number;
  dice: number[];
  purpose: string;
  origin: number;
  space: number;
  by: string;
  payer: number | null;
  payee: number | null;
  giver: number | null;
  taker: number | null;
  amount: number;
  reason: string;
  card: string;
  level: number;
  before: number;
  value: number | null;
  answer: string;
  excuse?: string;
}

interface Move {
  version: number;
  seat: number | null;
  events: GameEvent[];
}

interface Ending {
  how: string;
  scores: number[];
  experience?: { chips: number[]; destinations: { space: number; points: number }[] }[];
  race?: number[][];
  throws: { counts: number[]; expected: number[] }[];
}

interface Line {
  number: number;
  seat: number | null;
  name: string | null;
  text: string;
}

interface Link {
  url: string;
  qr: string;
  local_only?: boolean;
}

/** Until `started`, there is no `view` and an open seat has no name: only the room sees such a state. */
interface State {
  version: number;
  revision: number;
  started: boolean;
  online: boolean;
  hints: boolean;
  host: boolean;
  clock: number | null;
  rematch: string | null;
  awaited: { seat: number; left: number | null; replace_in: number | null } | null;
  dice: { commitment: string; entropy: string[]; key: string | null } | null;
  chat?: Line[];
  actor: number | null;
  over: boolean;
  winners: number[];
  view: View;
  seats: Seat[];
  question: string;
  rents: Record<number, number>;
  bank?: { houses: number; hotels: number };
  mine: Record<number, { choices: Choice[]; may_offer: boolean; may_hold: boolean; forced: string | null }>;
  deal?: { transfers: Transfer[]; proposer: number; words: string; warnings: string[] };
  moves: Move[];
  pace: number;
  paused: boolean;
  holds: { seat: number; why: string; text: string; left: number | null }[];
  ending?: Ending;
}

interface Hint {
  best: string;
  reason: string;
  options: { action: string; label: string; chance: number }[];
}

interface Review {
  notice: string | null;
  method: string;
  start: number[];
  chances: number[][];
  turns: number[];
  versions: number[];
  moments: { turn: number; version: number; seat: number; swing: number; story: string }[];
  luck: { dice: number; own_choices: number; others_choices: number }[];
  mistakes: {
    seat: number;
    turn: number;
    version: number;
    cost: number;
    question: string;
    played_label: string;
    better_label: string;
  }[];
  boards: Record<number, Pick<State, "view" | "rents">>;
}

interface Verdict {
  legal: boolean;
  detail: string | null;
  words: string | null;
  warnings: string[];
}

interface Summary {
  id: string;
  title: string;
  game: Edition["game"];
  seats: Seat[];
  over: boolean;
  winners: number[];
  turns: number;
}
