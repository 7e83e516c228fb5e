"""From a checked edition file to the tables that the engine plays with."""

import re
from collections.abc import Mapping

from passgo.core import effects, verbs
from passgo.core.edition import Box, Edition
from passgo.core.errors import PassgoError
from passgo.core.house_rules import BY_THE_BOOK, HouseRules
from passgo.core.text import quote
from passgo.editions.boards import PLAIN_SPACES, Deed, Layout
from passgo.editions.packs import Vocabulary, refuse_endless_cards
from passgo.editions.schema import DeckEntry, MillennialsFile, MillionaireFile
from passgo.inputs.documents import read_as
from passgo.rules.millennials import rules as millennials
from passgo.rules.millennials.edition import BIKE_SHARE, Destination, MillennialsEdition
from passgo.rules.millionaire import rules as millionaire
from passgo.rules.millionaire.edition import MillionaireEdition, Street

FORTUNE = "fortune"


def assemble(data: Mapping[str, object], house_rules: HouseRules = BY_THE_BOOK) -> Edition:
    game = data.get("game")
    edition: Edition
    if game == "millionaire":
        edition = _millionaire(read_as(MillionaireFile, data), house_rules)
    elif game == "millennials":
        edition = _millennials(read_as(MillennialsFile, data), house_rules)
    else:
        raise PassgoError(f'game should be "millionaire" or "millennials", not {quote(game)}.')
    refuse_endless_cards(edition)
    return edition


def _box(
    file: MillionaireFile | MillennialsFile,
    decks: Mapping[str, DeckEntry],
    vocabulary: Vocabulary,
    house_rules: HouseRules,
) -> Box:
    return Box(
        name=file.name,
        title=file.title,
        currency=file.money.symbol,
        starting_cash=house_rules.to_dict().get("starting_cash", file.money.start),
        bail=file.money.bail,
        spaces=vocabulary.spaces,
        decks=tuple(vocabulary.pack(deck, decks[deck]) for deck in sorted(decks)),
        source=file.model_dump_json(exclude_defaults=True),
        house_rules=house_rules,
    )


def _millionaire(file: MillionaireFile, house_rules: HouseRules) -> MillionaireEdition:
    money = file.money
    if money.start >= money.goal:
        raise PassgoError("money.start should be less than money.goal.")
    if any(salary < money.upgrade for salary in money.salary[:-1]):
        raise PassgoError("money.upgrade is paid out of a salary, so it cannot be more than one.")
    decks = dict(file.decks)
    fortune = decks.pop(FORTUNE, DeckEntry(name="Fortune", cards={}))
    spaces = Layout(file.board, file.colours, decks, PLAIN_SPACES, _street).spaces()
    powers = (verbs.JAIL_FREE, verbs.FREE_HOUSE, verbs.TAKE, verbs.SWAP, verbs.VETO)
    in_decks = effects.EFFECTS | millionaire.EFFECTS
    return MillionaireEdition(
        _box(file, decks, Vocabulary(spaces, in_decks, powers), house_rules),
        millionaire.RULES,
        fortune=Vocabulary(spaces, in_decks | millionaire.FORTUNE_EFFECTS, powers).pack(FORTUNE, fortune),
        goal=house_rules.to_dict().get("goal", money.goal),
        salaries=tuple(money.salary),
        upgrade_cost=money.upgrade,
        bid_step=money.bid_step,
        houses=file.bank.houses,
        hotels=file.bank.hotels,
    )


def _street(deed: Deed) -> Street:
    return Street(
        deed.number,
        deed.name,
        deed.colour,
        deed.colour_spaces,
        deed.figure("price"),
        rents=tuple(deed.figure("rent")),
        house_cost=deed.figure("house"),
        mortgage=deed.figure("mortgage"),
        redeem=deed.figure("redeem"),
    )


def _millennials(file: MillennialsFile, house_rules: HouseRules) -> MillennialsEdition:
    kinds = PLAIN_SPACES | {BIKE_SHARE: "Bike Share"}
    spaces = Layout(file.board, file.colours, file.decks, kinds, _destination).spaces()
    if not any(isinstance(space, Destination) for space in spaces):
        raise PassgoError("The board needs at least one Destination.")
    vocabulary = Vocabulary(spaces, effects.EFFECTS | millennials.EFFECTS, (verbs.JAIL_FREE, verbs.FREE_RIDE))
    return MillennialsEdition(
        _box(file, file.decks, vocabulary, house_rules),
        millennials.RULES,
        salary=file.money.salary,
        fare=file.money.fare,
        chips=_chips(file.chips),
    )


def _destination(deed: Deed) -> Destination:
    return Destination(
        deed.number,
        deed.name,
        deed.colour,
        deed.colour_spaces,
        deed.figure("price"),
        visit_cost=deed.figure("visit"),
        experience=deed.figure("experience"),
        pair_experience=deed.figure("pair"),
    )


def _chips(counts: Mapping[str, int]) -> tuple[int, ...]:
    for value in counts:
        if not re.fullmatch(r"[+-]?[0-9]{1,3}", value):
            raise PassgoError(f'chips has the key {quote(value)}, which should be a value such as "+2" or "-1".')
    if not any(counts.values()):
        raise PassgoError("chips needs at least one chip.")
    return tuple(sorted(int(value) for value, count in counts.items() for _ in range(count)))
