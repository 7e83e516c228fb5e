"""The shapes of answers. They give `/openapi.json`, from which the page's types are generated."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12


class Problem(TypedDict):
    detail: str


class SeatState(TypedDict):
    """`stand_in` is a person's seat that a bot plays for now. `expected` is kept for someone, at a rematch."""

    name: str | None
    piece: str | None
    bot: str | None
    open: bool
    yours: bool
    present: bool
    stand_in: bool
    expected: bool


class Trip(TypedDict):
    """A `fare` is paid to get there. A `price` is asked on arrival, for the `kind` of thing, if any is."""

    fare: int
    kind: Literal["buy", "visit", "rent"] | None
    price: int
    affordable: bool


class Choice(TypedDict):
    """`trip` is for a ride or a move to any space. `better` marks a Free Ride that is better than paying the fare."""

    action: str
    verb: str
    number: int
    other: int
    label: str
    consequence: str
    cost: int
    trip: Trip | None
    better: bool


class TakeBack(TypedDict):
    """What the action `take-back` would undo: "the sale of Yoga Studio"."""

    label: str


class PastDecision(TypedDict):
    """`version` is that of the game just before it."""

    version: int
    seat: int
    turn: int
    label: str


class Options(TypedDict):
    """What a seat can do. `forced` is the one action, where there is no real choice. `limit` is its bid limit.

    `hopeless` says that raising everything would not cover the price, bid or debt that the seat is asked for.
    """

    choices: list[Choice]
    may_offer: bool
    may_counter: bool
    may_hold: bool
    forced: str | None
    forced_why: str | None
    hopeless: bool
    limit: int | None
    take_back: TakeBack | None


class Transfer(TypedDict):
    giver: int
    taker: int
    cash: int
    spaces: list[int]
    jail_cards: int


class Deal(TypedDict):
    transfers: list[Transfer]
    proposer: int
    words: str
    warnings: list[str]


class _Event(TypedDict):
    kind: str
    text: str | None


class Event(_Event, total=False):
    """Each kind has only its own facts, which `docs/python.md` lists."""

    seat: int
    space: int | None
    origin: int
    dice: list[int]
    purpose: str
    by: str
    payer: int | None
    payee: int | None
    giver: int | None
    taker: int | None
    amount: int
    reason: str
    card: str
    level: int
    before: int
    number: int
    value: int | None
    answer: str
    excuse: str
    lapsed: bool


class Move(TypedDict):
    """Version 0 is the set-up. Events are as a spectator knows them, each with its `text`.

    Where a bot has lately declined an offer, its `answered` event has an `excuse` too.
    """

    version: int
    seat: int | None
    action: str | None
    events: list[Event]


class Hold(TypedDict):
    seat: int
    why: Literal["courtesy", "asked"]
    text: str
    left: float | None


class Awaited(TypedDict):
    """In seconds: `left` until the server answers for them, `replace_in` until the others may call a bot."""

    seat: int
    waited: float
    left: float | None
    replace_in: float | None


class Moved(TypedDict):
    """A seat that this token once held. It may be reclaimed if the others moved it."""

    seat: int
    may_reclaim: bool


class Dice(TypedDict):
    """`commitment` is the SHA-256 of `key`, which is null until the game is over."""

    commitment: str
    entropy: list[str]
    key: str | None


class Line(TypedDict):
    """A notice from the server has no seat."""

    number: int
    seat: int | None
    name: str | None
    text: str


class Points(TypedDict):
    space: int
    points: int


class Experience(TypedDict):
    chips: list[int]
    destinations: list[Points]


class Throws(TypedDict):
    """How often each total from 2 to 12 came up, and how often it would on average."""

    counts: list[int]
    expected: list[float]
    doubles: int


class Result(TypedDict):
    """One player's result. `notes` tell of a tie that cash broke, or a chip for being in Jail at the end."""

    seat: int
    place: int
    won: bool
    score: str
    notes: list[str]


class Ending(TypedDict):
    """`scores` are by seat, and `standings` in order, the winners first."""

    how: str
    scores: list[int]
    standings: list[Result]
    throws: list[Throws]
    experience: NotRequired[list[Experience]]
    race: NotRequired[list[list[int]]]


class Bank(TypedDict):
    houses: int
    hotels: int


class Player(TypedDict):
    """`chips` are their values, or how many there are where they are face down."""

    name: str
    cash: int
    at: int
    jail: int | None
    owns: list[int]
    cards: list[str]
    mover: NotRequired[int]
    out: NotRequired[bool]
    chips: NotRequired[int | list[int]]


class Decision(TypedDict):
    kind: str
    seat: int
    space: int | None
    amount: int | None
    other: int | None
    action: str | None


class View(TypedDict):
    """What `view.to_dict()` gives, which `docs/python.md` describes in full."""

    turn: int
    players: list[Player]
    decision: Decision | None
    buildings: NotRequired[dict[str, int]]
    mortgaged: NotRequired[list[int]]
    fortune: NotRequired[dict[str, int]]
    chips: NotRequired[int]
    rules: NotRequired[dict[str, int | bool]]
    pot: NotRequired[int]
    round: NotRequired[int]
    net_worth: NotRequired[list[int]]


class Play(TypedDict):
    """`rent_notes` say why a space's rent is doubled."""

    version: int
    started: bool
    actor: int | None
    over: bool
    winners: list[int]
    question: str
    rents: dict[str, int]
    rent_notes: dict[str, str]
    bank: Bank | None
    deal: Deal | None
    ending: Ending | None


class State(Play):
    """`version` counts actions, and `revision` every change. `view` is null until play starts.

    `waiting_for` are the people whose move it is. `hold_left` is, by seat, the seconds for which it can still hold
    the roll in this turn, or null for no limit. `cut_short` says why a game that is not over can go no further.
    """

    id: str
    revision: int
    legal: list[str]
    view: View | None
    seats: list[SeatState]
    mine: dict[str, Options]
    moves: list[Move]
    host: bool
    online: bool
    hints: bool
    pace: int
    paused: bool
    pause_asked: list[int]
    clock: int | None
    over_days: bool
    turn_days: int | None
    waiting_for: list[int]
    hold_left: dict[str, float | None]
    moved: list[Moved]
    cut_short: str | None
    holds: list[Hold]
    awaited: Awaited | None
    dice: Dice | None
    rematch: str | None
    practice: bool
    may_go_back: bool


class Update(State):
    """A message of the socket: the state, with the lines of chat that are new to it."""

    type: Literal["state"]
    chat: list[Line]


class Summary(TypedDict):
    """`updated` is in seconds since 1970. `damaged` says why a game cannot be read, and then most keys are empty."""

    id: str
    edition: str
    title: str
    game: str
    seats: list[SeatState]
    started: bool
    over: bool
    winners: list[int]
    turns: int
    updated: float
    version: int
    over_days: bool
    your_move: bool
    may_delete: bool
    moved: list[Moved]
    practice: bool
    host: bool
    online: bool
    damaged: str | None


class Figures(TypedDict):
    """`deal_sides` is the most players that one deal may have. Each game has only some of the rest."""

    starting_cash: int
    bail: int
    deal_sides: int
    goal: NotRequired[int]
    salaries: NotRequired[list[int]]
    upgrade_cost: NotRequired[int]
    bid_step: NotRequired[int]
    houses: NotRequired[int]
    hotels: NotRequired[int]
    salary: NotRequired[int]
    fare: NotRequired[int]
    chips: NotRequired[list[int]]


class Space(TypedDict):
    """`mortgage_terms` say what a mortgage raises and costs. `mortgage_note` goes with the space while it has one."""

    number: int
    name: str
    kind: str
    about: str
    deck: NotRequired[str]
    colour: NotRequired[str]
    group: NotRequired[list[int]]
    price: NotRequired[int]
    rents: NotRequired[list[int]]
    whole_colour_rent: NotRequired[int]
    house_cost: NotRequired[int]
    mortgage: NotRequired[int]
    redeem: NotRequired[int]
    mortgage_terms: NotRequired[str]
    mortgage_note: NotRequired[str]
    visit_cost: NotRequired[int]
    experience: NotRequired[int]
    pair_experience: NotRequired[int]


class Card(TypedDict):
    deck: str
    deck_name: str
    title: str
    text: str
    rule: str
    rules_by_mover: list[str]
    keep: str | None


class Source(TypedDict):
    status: str
    about: str


class HouseRule(TypedDict):
    """`default` is the value that leaves the edition as it is."""

    key: str
    kind: Literal["switch", "amount", "count"]
    label: str
    explanation: str
    game: str | None
    default: int | bool
    least: int
    most: int


class RuleInForce(TypedDict):
    label: str
    explanation: str


class Topic(TypedDict):
    topic: str
    rule: str


class Button(TypedDict):
    label: str
    consequence: str


class AuctionWords(TypedDict):
    """`explanation` tells passing from leaving."""

    leave: Button
    explanation: str


class Edition(TypedDict):
    """`house_rules` are those that a new game may have, and `in_force` those that this game has.

    `pitch` is the line on the box and `motto` the one on the board. `topics` are the `reminder`, with headings apart.
    `tips` are keyed by an event's kind, a payment's reason, or "ask-" and a decision's kind.
    """

    name: str
    title: str
    game: str
    symbol: str
    aim: str
    pitch: str
    motto: str
    figures: Figures
    spaces: list[Space]
    cards: dict[str, Card]
    sources: list[Source]
    reminder: list[str]
    topics: list[Topic]
    tips: dict[str, str]
    auction: AuctionWords
    house_rules: list[HouseRule]
    in_force: list[RuleInForce]


class BotLevel(TypedDict):
    level: str
    about: str


class Shelf(TypedDict):
    editions: list[Edition]
    bots: list[BotLevel]


class Check(TypedDict):
    legal: bool
    detail: str | None
    words: str | None
    warnings: list[str]


class Amount(TypedDict):
    amount: int


class Advice(TypedDict):
    action: str
    label: str
    chance: float


class Hint(TypedDict):
    """`options` are in order of their chance to win, and `best` is the action of the first."""

    best: str
    reason: str
    options: list[Advice]


class Moment(TypedDict):
    turn: int
    version: int
    seat: int
    swing: float
    story: str


class Luck(TypedDict):
    dice: float
    own_choices: float
    others_choices: float


class Mistake(TypedDict):
    seat: int
    turn: int
    version: int
    played: str
    better: str | None
    cost: float
    question: str
    played_label: str
    better_label: str


class PastBoard(TypedDict):
    view: View
    rents: dict[str, int]


class Review(TypedDict):
    """What `passgo review --json` gives, with `boards`: a spectator's `view` and the `rents`, by version."""

    notice: str | None
    method: str
    start: list[float]
    chances: list[list[float]]
    turns: list[int]
    versions: list[int]
    moments: list[Moment]
    luck: list[Luck]
    mistakes: list[Mistake]
    boards: dict[str, PastBoard]


class Reviewing(TypedDict):
    """`done` of the `total` actions have been judged; it is null until the work begins."""

    done: int | None
    total: int
    review: Review | None


class Created(TypedDict):
    id: str
    token: str


class Seated(TypedDict):
    seat: int
    token: str


class Link(TypedDict):
    code: str
    url: str
    qr: str


class Invitation(TypedDict):
    """`qr` is an SVG image, as a data URL. If `local_only`, no other device can reach this server."""

    url: str
    qr: str
    local_only: bool
