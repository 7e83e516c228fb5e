"""Matching a few typed words, such as "pay 20" or "out of jail", to what a card does."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from passgo.cli.terminal.typed import plain, thousands_reminder
from passgo.core.cards import Card
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.hosting.amounts import read_amount
from passgo.words.cards import EFFECTS, Group, card_rule, card_title

_THOUSAND = 1000
# The way that the money goes is matched by itself, since "pay" is in "Each opponent pays you" too.
_WAYS: dict[str, Group] = {
    **dict.fromkeys(("+", "collect", "get", "receive", "win", "gain"), "money-in"),
    **dict.fromkeys(("-", "pay", "spend"), "money-out"),
}
_FILLERS = ("a", "an", "the", "to", "of", "from", "for", "and", "you", "your", "bank", "pays", "card", "directly")
_SAME = {"advance": "move", "everyone": "each", "every": "each", "all": "each", "player": "opponent"}
_SAME |= {"players": "opponent", "opponents": "opponent", "experience": "chip", "roll": "throw"}


class Description(NamedTuple):
    """What was typed: which way any money goes, the figures, and the other words that matter."""

    way: Group | None
    figures: list[int]
    words: list[str]

    @property
    def is_plain_payment(self) -> bool:
        return self.way is not None and len(self.figures) == 1 and not self.words

    def fits(self, groups: Collection[Group], sentence: str) -> bool:
        """Whether it could be that sentence, whatever the figures."""
        known = _words(sentence)
        has_words = all(any(each.startswith(word) for each in known) for word in self.words)
        return has_words and (self.way is None or self.way in groups)


def describe(edition: Edition, typed: str) -> Description:
    tokens = re.sub(r"^([-+])", r"\1 ", typed.replace("−", "-")).split()
    if plain(" ".join(tokens[:3])).startswith("get out"):
        tokens.pop(0)
    way = _WAYS.get(tokens[0].lower()) if tokens else None
    rest = tokens[1:] if way else tokens
    figures = _figures(edition, rest)
    words = [_SAME.get(word, word) for word in _words(" ".join(rest)) if word not in _FILLERS]
    return Description(way, figures, words)


def matching(edition: Edition, cards: Iterable[Card], wanted: Description) -> list[Card]:
    """The cards that could be meant. "Pay 20" means the bank, and "take" the Take, if there is such a card."""
    found = [card for card in cards if _is_match(edition, card, wanted)]
    return [card for card in found if _is_just_that(card, wanted)] or found


def is_plain_payment(card: Card) -> bool:
    return [effect.terms.do for effect in card.effects] in (["collect"], ["pay"])


def as_money(edition: Edition, figure: int) -> int:
    """Where all prices are in thousands, so is a figure that was typed without them."""
    return figure * _THOUSAND if thousands_reminder(edition, figure) else figure


def _is_just_that(card: Card, wanted: Description) -> bool:
    if card.keep:
        return wanted.words == [word for word in _words(card_title(card)) if word not in _FILLERS]
    return wanted.is_plain_payment and is_plain_payment(card)


def _is_match(edition: Edition, card: Card, wanted: Description) -> bool:
    rule = card_rule(edition, card)
    figures = _figures(edition, rule.split())
    has_figures = all(figure in figures or as_money(edition, figure) in figures for figure in wanted.figures)
    groups = [EFFECTS[effect.terms.do][0] for effect in card.effects]
    return has_figures and wanted.fits(groups, f"{rule} {card_title(card)} {card.id}")


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", plain(text)) if not any(map(str.isdigit, word))]


def _figures(edition: Edition, tokens: Iterable[str]) -> list[int]:
    figures = []
    for token in tokens:
        try:
            figures.append(read_amount(edition, token.strip(".,")))
        except PassgoError:
            continue
    return figures
