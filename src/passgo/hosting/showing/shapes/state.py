"""A game as it stands, and its line in a list of games."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from passgo.hosting.showing.shapes.banker import Banker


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
    """`rent_notes` say why a space's rent is doubled. `banker` is null but on a real board."""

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
    banker: Banker | None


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
    real_board: bool
    host: bool
    online: bool
    damaged: str | None
