"""Everyone's chance to win, at a glance, and whether an edition is one that was learned."""

from __future__ import annotations

import hashlib
import json
from importlib import resources
from typing import Any, Final, final

from mypy_extensions import i64

from passgo.bots.learned.features import Survey
from passgo.bots.learned.network import Network, Workspace, odds
from passgo.core.board import CardSpace, Property, Space
from passgo.core.cards import Card
from passgo.core.sight import Sight

WIN: Final = 120_000  # a certain win; it divides by any number of winners


@final
class Estimate:
    """A game's features with the network that was trained on them."""

    def __init__(self, survey: Survey, network: Network) -> None:
        self.survey: Final = survey
        self.network: Final = network


@final
class Gauge:
    """Applies an estimate to the games that follow from one sight, knowing only the secrets that it shows."""

    def __init__(self, estimate: Estimate, sight: Sight) -> None:
        self.reader: Final = estimate.survey.reader(sight)
        self._work: Final = Workspace(estimate.network, sight.count)

    def chances(self, sight: Sight) -> list[int]:
        """By seat, out of WIN. It was trained on the moments before a roll."""
        work, reader = self._work, self.reader
        reader.read_table(sight, work.begin_table())
        for seat in range(sight.count):
            if not sight.is_out(seat):
                reader.read_seat(sight, seat, work.begin_seat())
                work.end_seat(seat)
        shares = [0] * sight.count
        strongest: i64 = -(1 << 40)
        for seat in range(sight.count):
            if not sight.is_out(seat):
                strength = work.strength(seat)
                shares[seat], strongest = strength, max(strongest, strength)
        total: i64 = 0
        for seat in range(sight.count):
            if not sight.is_out(seat):
                share = odds(strongest - shares[seat])
                shares[seat], total = share, total + share
        for seat in range(sight.count):
            shares[seat] = i64(shares[seat]) * WIN // total
        return shares


def learned_estimate(survey: Survey) -> Estimate | None:
    """The estimate that comes with passgo. None if the edition's figures or house rules are beyond it."""
    edition = survey.edition
    file = resources.files("passgo.bots.learned").joinpath(f"{edition.game}.json")
    learned: dict[str, Any] = json.loads(file.read_text("utf-8"))
    least, most = learned["starting_cash"]
    if learned["figures"] != fingerprint(survey) or not least <= edition.starting_cash <= most:
        return None
    if any(rule not in learned["house_rules"] for rule in edition.house_rules.to_dict()):
        return None
    return Estimate(survey, Network(learned["weights"]))


def fingerprint(survey: Survey) -> str:
    """A digest of all that bears on play but the starting cash. Names, words and the order of cards leave it be."""
    edition = survey.edition
    spaces = [_of_space(space) for space in edition.spaces]
    packs = [sorted([_of_card(card) for card in pack.cards]) for pack in edition.packs]
    return hashlib.sha256(repr([edition.bail, spaces, packs, survey.figures()]).encode()).hexdigest()[:16]


def _of_space(space: Space) -> list[object]:
    if isinstance(space, Property):
        return [space.kind, space.colour_spaces, space.price]
    return [space.kind, space.deck] if isinstance(space, CardSpace) else [space.kind]


def _of_card(card: Card) -> str:
    parts: list[object] = [card.keep]
    for effect in card.effects:
        terms = effect.terms
        parts += [terms.do, terms.amounts, terms.by_their_level, terms.needs, terms.distance, terms.targets]
        parts += [terms.hotel, terms.who, terms.chip, terms.deed, terms.throw, terms.party]
    return repr(parts)
