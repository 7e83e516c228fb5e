"""What a Millionaire edition file holds."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from pydantic import Field, StrictStr

from passgo.core import verbs, vocabulary
from passgo.core.cards import Pack
from passgo.core.edition import Box
from passgo.core.limits import MAX_SPACES
from passgo.core.text import quote
from passgo.editions.problems import Problem, Table, as_list, table_at, tables_at
from passgo.editions.schema import (
    MIN_SPACES,
    ByLevel,
    Count,
    Deed,
    EditionFile,
    GameFormat,
    Money,
    MoneyEntry,
    Name,
    Price,
    SpaceEntry,
)
from passgo.inputs.documents import Document
from passgo.rules.millionaire import rules
from passgo.rules.millionaire.edition import MillionaireEdition, Street

FORTUNE = "fortune"

_NOTES_BY_TABLE = {"money": "money", "bank": "stock", "board": "board", "decks": "cards"}
_NOTES_BY_KEY = {
    "salary": "salary",
    "house": "houses",
    "mortgage": "mortgages",
    "redeem": "redeem",
    "bid_step": "redeem",
    "copies": "copies",
    "text": "copies",
}


class StreetFigures(Document):
    """The figures that a colour gives for all its spaces. A space may give its own."""

    rent: Annotated[list[Money], Field(min_length=6, max_length=6)] | None = None
    house: Price | None = None
    mortgage: Money | None = None
    redeem: Money | None = None


class StreetEntry(SpaceEntry, StreetFigures):
    price: Price | None = None


class MillionaireMoney(MoneyEntry):
    goal: Price
    salary: ByLevel
    upgrade: Money
    bid_step: Price


class Stock(Document):
    houses: Count
    hotels: Count


class MillionaireFile(EditionFile):
    game: Literal["millionaire"]
    money: MillionaireMoney
    bank: Stock
    colours: Annotated[dict[Name, StreetFigures], Field(max_length=MAX_SPACES)]
    board: Annotated[dict[StrictStr, StreetEntry], Field(min_length=MIN_SPACES, max_length=MAX_SPACES)]


class MillionaireFormat(GameFormat[MillionaireFile, MillionaireEdition]):
    file = MillionaireFile
    space = StreetEntry
    colour = StreetFigures
    figures = ("price", "rent", "house", "mortgage", "redeem")
    effects = vocabulary.EFFECTS | rules.EFFECTS
    kept_cards = (verbs.JAIL_FREE, verbs.FREE_HOUSE, verbs.TAKE, verbs.SWAP, verbs.VETO)
    dealt_decks = {FORTUNE: rules.FORTUNE_EFFECTS}  # noqa: RUF012 - never changed
    has_movers = True
    list_keys = ("salary", "rent", "amount", "hotel")
    colours_comment = (
        "# Rent is unbuilt, with one to four houses, and with a hotel. A hotel costs the same as a house.\n"
        "# `mortgage` is what a mortgage brings, and `redeem` what it costs to pay off."
    )

    def problems(self, data: Mapping[str, object]) -> Iterator[Problem]:
        start, goal, upgrade, salary = map(table_at(data, "money").get, ("start", "goal", "upgrade", "salary"))
        if isinstance(start, int) and isinstance(goal, int) and 0 < goal <= start:
            yield Problem(
                ("money", "start"),
                f"should be less than money.goal, which is {quote(goal)}.",
                "should be less than the goal.",
            )
        salaries = [amount for amount in as_list(salary)[:-1] if isinstance(amount, int)]
        if isinstance(upgrade, int) and salaries and 0 <= min(salaries) < upgrade:
            yield Problem(
                ("money", "upgrade"), f"is paid out of a salary, so it should be at most {quote(min(salaries))}."
            )

    def make_property(self, deed: Deed) -> Street:
        return Street(
            deed.number,
            deed.name,
            deed.colour,
            deed.colour_spaces,
            deed.figures["price"],
            rents=tuple(deed.figures["rent"]),
            house_cost=deed.figures["house"],
            mortgage=deed.figures["mortgage"],
            redeem=deed.figures["redeem"],
        )

    def make_edition(self, file: MillionaireFile, box: Box, dealt: Mapping[str, Pack]) -> MillionaireEdition:
        return MillionaireEdition(
            box,
            rules.RULES,
            fortune=dealt.get(FORTUNE, Pack(FORTUNE, "Fortune", ())),
            goal=box.house_rules.to_dict().get("goal", file.money.goal),
            salaries=tuple(file.money.salary),
            upgrade_cost=file.money.upgrade,
            bid_step=file.money.bid_step,
            houses=file.bank.houses,
            hotels=file.bank.hotels,
        )

    def why_not_house_rule(self, key: str, edition: MillionaireEdition) -> str | None:
        if key == "mortgage_any_time" and any(street.redeem < street.mortgage for street in edition.streets):
            return "would print money: in this edition a mortgage brings in more than it costs to pay off."
        return None

    def why_not_together(self, edition: MillionaireEdition) -> str | None:
        if edition.starting_cash < edition.goal:
            return None
        start, goal = edition.money(edition.starting_cash), edition.money(edition.goal)
        return f"The starting cash ({start}) must be less than the goal ({goal})."

    def slips(self, data: Table, original: Table, written: Table | None) -> Iterator[Problem]:
        if len(as_list(table_at(data, "money").get("salary"))) == 1:
            complaint = "is only one amount, so nobody can upgrade. Upgrades need a salary for each mover."
            yield Problem(("money", "salary"), complaint, line="[money] salary = [150k, 200k, 250k]")
        for table in ("colours", "board"):
            for key, entry in tables_at(data, table).items():
                rents = [rent for rent in as_list(entry.get("rent")) if isinstance(rent, int)]
                if rents != sorted(rents):
                    yield Problem((table, key, "rent"), "The rent falls when a building is added.")

    def note_on(self, table: str, key: str, name: str) -> str | None:
        return _NOTES_BY_KEY.get(key) or _NOTES_BY_TABLE[table]
