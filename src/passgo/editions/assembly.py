"""From an edition's content to the tables that the engine plays with."""

from collections.abc import Mapping

from passgo.core.edition import Box, Edition
from passgo.core.house_rules import BY_THE_BOOK, HouseRules
from passgo.editions.boards import Deed, Layout
from passgo.editions.checks import checked
from passgo.editions.packs import Printer
from passgo.editions.schema import DeckEntry, MillennialsFile, MillionaireFile
from passgo.editions.vocabulary import FORTUNE, VOCABULARIES
from passgo.rules.millennials import rules as millennials
from passgo.rules.millennials.edition import Destination, MillennialsEdition
from passgo.rules.millionaire import rules as millionaire
from passgo.rules.millionaire.edition import MillionaireEdition, Street


def assemble(data: Mapping[str, object], house_rules: HouseRules = BY_THE_BOOK) -> Edition:
    file = checked(data)
    box = _box(file, house_rules)
    return _millionaire(file, box) if isinstance(file, MillionaireFile) else _millennials(file, box)


def _box(file: MillionaireFile | MillennialsFile, house_rules: HouseRules) -> Box:
    vocabulary = VOCABULARIES[file.game]
    decks = {deck: file.decks[deck] for deck in sorted(file.decks) if not vocabulary.is_dealt(deck)}
    make_property = _street if isinstance(file, MillionaireFile) else _destination
    spaces = Layout(file.board, file.colours, decks, vocabulary.kinds, make_property).spaces()
    return Box(
        name=file.name,
        title=file.title,
        currency=file.money.symbol,
        starting_cash=house_rules.to_dict().get("starting_cash", file.money.start),
        bail=file.money.bail,
        spaces=spaces,
        decks=tuple(Printer(spaces, vocabulary).pack(deck, entry) for deck, entry in decks.items()),
        source=file.model_dump_json(exclude_defaults=True),
        house_rules=house_rules,
    )


def _millionaire(file: MillionaireFile, box: Box) -> MillionaireEdition:
    fortune = file.decks.get(FORTUNE, DeckEntry(name="Fortune", cards={}))
    return MillionaireEdition(
        box,
        millionaire.RULES,
        fortune=Printer(box.spaces, VOCABULARIES[file.game]).pack(FORTUNE, fortune),
        goal=box.house_rules.to_dict().get("goal", file.money.goal),
        salaries=tuple(file.money.salary),
        upgrade_cost=file.money.upgrade,
        bid_step=file.money.bid_step,
        houses=file.bank.houses,
        hotels=file.bank.hotels,
    )


def _street(deed: Deed) -> Street:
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


def _millennials(file: MillennialsFile, box: Box) -> MillennialsEdition:
    chips = tuple(sorted(int(value) for value, count in file.chips.items() for _ in range(count)))
    return MillennialsEdition(box, millennials.RULES, salary=file.money.salary, fare=file.money.fare, chips=chips)


def _destination(deed: Deed) -> Destination:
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
