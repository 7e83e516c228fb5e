"""An edition, and the shelf."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict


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
    picture: NotRequired[str]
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


class MoneyMarks(TypedDict):
    """What stands on each side of an amount's digits. `short` allows 55k for 55,000."""

    before: str
    after: str
    short: bool


class Edition(TypedDict):
    """`house_rules` are those that a new game may have, and `in_force` those that this game has.

    `pitch` is the line on the box and `motto` the one on the board. `topics` are the `reminder`, with headings apart.
    `tips` are keyed by an event's kind, a payment's reason, or "ask-" and a decision's kind.
    `amended` is a digest of what a game on a real board has changed in it, or empty.
    """

    name: str
    title: str
    owner: str | None
    game: str
    built_in: bool
    amended: str
    symbol: str
    money: MoneyMarks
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
