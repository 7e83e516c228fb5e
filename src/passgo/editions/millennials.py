"""What a Millennials edition file holds."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from pydantic import Field, StrictInt, StrictStr

from passgo.core import verbs, vocabulary
from passgo.core.cards import Pack
from passgo.core.edition import Box
from passgo.core.limits import MAX_SPACES
from passgo.core.text import listed
from passgo.editions.problems import Problem, Table, table_at, tables_at
from passgo.editions.schema import (
    MIN_SPACES,
    PLAIN_SPACES,
    Count,
    Deed,
    EditionFile,
    GameFormat,
    MoneyEntry,
    Name,
    SpaceEntry,
)
from passgo.inputs.documents import Document
from passgo.rules.millennials import rules
from passgo.rules.millennials.edition import BIKE_SHARE, Destination, MillennialsEdition

# Lower than for other amounts, because its bots multiply these by Experience within 64 bits.
MAX_SMALL_FIGURE = 10**6

_OUR_NAMES = ("Food Truck Alley", "Maker Space", "Animal Rescue", "Vinyl Lounge", "Surf Hostel", "Mountain Trail")
_IN_THE_RULEBOOK = (("price", "Thrift Store"), ("visit", "Tarot Shop"))

SmallMoney = Annotated[StrictInt, Field(ge=0, le=MAX_SMALL_FIGURE)]
SmallPrice = Annotated[StrictInt, Field(ge=1, le=MAX_SMALL_FIGURE)]
Points = Annotated[StrictInt, Field(ge=0, le=1000)]


class DestinationFigures(Document):
    """The figures that a colour gives for all its spaces. A space may give its own."""

    price: SmallPrice | None = None
    visit: SmallMoney | None = None
    experience: Points | None = None
    pair: Points | None = None


class DestinationEntry(SpaceEntry, DestinationFigures):
    pass


class MillennialsMoney(MoneyEntry):
    salary: SmallMoney
    fare: SmallMoney


class MillennialsFile(EditionFile):
    game: Literal["millennials"]
    money: MillennialsMoney
    chips: Annotated[dict[StrictStr, Count], Field(min_length=1, max_length=20)]
    colours: Annotated[dict[Name, DestinationFigures], Field(max_length=MAX_SPACES)]
    board: Annotated[dict[StrictStr, DestinationEntry], Field(min_length=MIN_SPACES, max_length=MAX_SPACES)]


class MillennialsFormat(GameFormat[MillennialsFile, MillennialsEdition]):
    file = MillennialsFile
    space = DestinationEntry
    colour = DestinationFigures
    figures = ("price", "visit", "experience", "pair")
    kinds = PLAIN_SPACES | {BIKE_SHARE: "Bike Share"}
    effects = vocabulary.EFFECTS | rules.EFFECTS
    kept_cards = (verbs.JAIL_FREE, verbs.FREE_RIDE)
    colours_comment = "# A Destination scores `experience` alone, and `pair` when one player has its whole colour."

    def problems(self, data: Mapping[str, object]) -> Iterator[Problem]:
        chips, spaces = table_at(data, "chips"), tables_at(data, "board")
        for value in chips:
            if not re.fullmatch(r"[+-]?[0-9]{1,3}", str(value)):
                yield Problem(("chips", value), 'should be a chip\'s value, from "-999" to "+999".')
        if chips and all(count == 0 for count in chips.values()):
            yield Problem(("chips",), "needs at least one chip.", "The box needs at least one chip.")
        if spaces and not any("colour" in space for space in spaces.values()):
            yield Problem(
                ("board",),
                "needs at least one Destination, which is a space with a colour.",
                "The board needs at least one Destination.",
            )

    def slips(self, data: Table, original: Table, written: Table | None) -> Iterator[Problem]:
        chips = {value: count for value, count in table_at(data, "chips").items() if count in range(1, 201)}
        total, usual = sum(chips.values()), sum(original["chips"].values())
        given = table_at(written, "chips")
        left = [value for value in chips if value not in given]
        if total and total != usual:
            count = f"There are {total} chips, and the rulebook's box has {usual}."
            if given and left and total > usual:
                ours = f"The built-in {listed(left)} chips are still there beside yours."
                yield Problem(("chips",), f"{count} {ours}", line='replace = ["chips"]')
            else:
                yield Problem(("chips",), count)
        for table in ("colours", "board"):
            for key, entry in tables_at(data, table).items():
                alone, paired = entry.get("experience"), entry.get("pair")
                if isinstance(alone, int) and isinstance(paired, int) and paired < alone:
                    yield Problem((table, key, "pair"), "A Destination scores less in a pair than it does alone.")

    def note_on(self, table: str, key: str, name: str) -> str | None:
        if table != "board":
            return {"decks": "cards"}.get(table, table)
        if key == "name":
            return "other-names" if name in _OUR_NAMES else "names"
        if name == BIKE_SHARE:
            return "names"
        return "stock" if (key, name) in _IN_THE_RULEBOOK else "destinations"

    def make_property(self, deed: Deed) -> Destination:
        return Destination(
            deed.number,
            deed.name,
            deed.colour,
            deed.colour_spaces,
            deed.figures["price"],
            visit_cost=deed.figures["visit"],
            experience=deed.figures["experience"],
            pair_experience=deed.figures["pair"],
        )

    def make_edition(self, file: MillennialsFile, box: Box, dealt: Mapping[str, Pack]) -> MillennialsEdition:
        chips = tuple(sorted(int(value) for value, count in file.chips.items() for _ in range(count)))
        return MillennialsEdition(box, rules.RULES, salary=file.money.salary, fare=file.money.fare, chips=chips)
