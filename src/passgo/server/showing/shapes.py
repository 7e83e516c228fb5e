"""The shapes of answers, for the type checker and for `/openapi.json`."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12


class Problem(TypedDict):
    detail: str


class Seat(TypedDict):
    """`stand_in` is a person's seat that a bot plays for now. `expected` is kept for someone, at a rematch."""

    name: str | None
    piece: str | None
    bot: str | None
    open: bool
    yours: bool
    present: bool
    stand_in: bool
    expected: bool


class Choice(TypedDict):
    action: str
    verb: str
    number: int
    other: int
    label: str
    consequence: str
    cost: int


class Options(TypedDict):
    """`forced` is the one action, where there is no real choice."""

    choices: list[Choice]
    may_offer: bool
    may_hold: bool
    forced: str | None


class Deal(TypedDict):
    transfers: list[dict[str, Any]]
    proposer: int
    words: str
    warnings: list[str]


class Move(TypedDict):
    """Version 0 is the set-up. Events are as a spectator knows them, each with its `text`.

    Where a bot has lately declined an offer, its `answered` event has an `excuse` too.
    """

    version: int
    seat: int | None
    action: str | None
    events: list[dict[str, Any]]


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


class Experience(TypedDict):
    chips: list[int]
    destinations: list[dict[str, int]]


class Throws(TypedDict):
    """How often each total from 2 to 12 came up, and how often it would on average."""

    counts: list[int]
    expected: list[float]
    doubles: int


class Ending(TypedDict):
    how: str
    scores: list[int]
    throws: list[Throws]
    experience: NotRequired[list[Experience]]
    race: NotRequired[list[list[int]]]


class Play(TypedDict):
    version: int
    started: bool
    actor: int | None
    over: bool
    winners: list[int]
    question: str
    rents: dict[str, int]
    bank: dict[str, int] | None
    deal: Deal | None
    ending: Ending | None


class State(Play):
    """`version` counts actions, and `revision` every change. `view` is null until play starts."""

    id: str
    revision: int
    legal: list[str]
    view: dict[str, Any] | None
    seats: list[Seat]
    mine: dict[str, Options]
    moves: list[Move]
    host: bool
    online: bool
    hints: bool
    pace: int
    paused: bool
    clock: int | None
    holds: list[Hold]
    awaited: Awaited | None
    dice: Dice | None
    rematch: str | None


class Summary(TypedDict):
    """`updated` is in seconds since 1970."""

    id: str
    edition: str
    title: str
    game: str
    seats: list[Seat]
    started: bool
    over: bool
    winners: list[int]
    turns: int
    updated: float
    host: bool
    online: bool


class Edition(TypedDict):
    """`house_rules` are those that a new game may have, and `in_force` those that this game has."""

    name: str
    title: str
    game: str
    symbol: str
    aim: str
    figures: dict[str, Any]
    spaces: list[dict[str, Any]]
    cards: dict[str, dict[str, Any]]
    sources: list[dict[str, str]]
    reminder: list[str]
    house_rules: list[dict[str, Any]]
    in_force: list[dict[str, str]]


class Shelf(TypedDict):
    editions: list[Edition]
    bots: list[dict[str, str]]


class Check(TypedDict):
    legal: bool
    detail: str | None
    words: str | None
    warnings: list[str]


class Advice(TypedDict):
    action: str
    label: str
    chance: float


class Hint(TypedDict):
    """`options` are in order of their chance to win, and `best` is the action of the first."""

    best: str
    reason: str
    options: list[Advice]


class Reviewing(TypedDict):
    """`done` of the `total` actions have been judged; it is null until the work begins.

    `review` is what `passgo review --json` gives, with `boards`: a spectator's `view` and the `rents`, by version.
    """

    done: int | None
    total: int
    review: dict[str, Any] | None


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
