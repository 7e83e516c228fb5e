"""Over thousands of hints, each reason's claim is true, favours the advice, and agrees with its words and chances."""

import random
import re
from collections import Counter

import pytest

import passgo
from claim_checks import Check, is_estimate
from lively import lively
from passgo.analysis.coaching import hints, reasons, weighing
from passgo.analysis.coaching.odds import Games, search_from
from passgo.api.view import sight_of
from passgo.editions.house_rules import catalogue
from passgo.editions.library import built_in
from passgo.words.phrases import money
from random_play import mid_game, step
from support import EDITIONS

pytestmark = pytest.mark.once

HINTS = 1000  # in each game
REPLAYED = 60  # estimates that are tried again on other games
SHARED = {"roll", "jail", "buy", "debt", "deal", "swap-places", "lose-property", "swap-property"}
KINDS = {
    "millionaire": SHARED | {"auction", "salary", "veto", "choose-space", "choose-payer", "choose-payee"},
    "millennials": SHARED | {"ride", "steal-chip", "give-chip"},
}
FOREIGN = {"millionaire": r"chip|Experience|visit|Destination", "millennials": r"\brents?\b|salary|auction|mortgag"}
FIGURES = {"better", "worse", "cash", "cost", "before", "after", "debt", "short", "bail", "mine", "theirs", "points"}
FIGURES |= {"rent", "price", "otherwise", "more", "amount", "back", "lead", "behind"}


@pytest.fixture
def advise(monkeypatch):
    """Gives a hint on a small budget, with its reason and the contrast that it was found in."""
    monkeypatch.setattr(weighing, "FIRST_LOOK", Games(1, 1))
    monkeypatch.setattr(weighing, "CLOSER_LOOK", Games(7, 3))
    monkeypatch.setattr(reasons, "LOOKS", (10,))
    made = {}

    def spy(module, name):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *arguments: made.setdefault(name, real(*arguments)))

    spy(reasons, "Contrast")
    spy(hints, "reason_for_best")

    def advise(game):
        made.clear()
        return passgo.hint(game.view(game.actor)), made["reason_for_best"], made.get("Contrast")

    return advise


def new_game(name, seed):
    """By the book, under house rules, with unusual cards or on a crowded board."""
    rng, count = random.Random(seed), 2 + seed % 3
    edition = lively(name) if seed % 5 == 2 else built_in(name)
    switches = [rule.key for rule in catalogue(edition) if rule.kind == "switch"]
    rules = {key: True for key in switches if seed % 2 and rng.random() < 0.5}
    if seed % 7 == 3:
        rules["round_limit"] = rng.randint(1, 6)
    if seed % 5 < 2:
        rules.pop("net_worth", None)  # several players would be past the goal
        return passgo.from_position(mid_game(name, count, rng) | {"rules": rules}, seed=seed)
    return passgo.new_game(edition, count, seed=seed, rules=rules)


def decisions(name):
    """Gives games at each kind of decision, the rare kinds as often as they come up."""
    seen = Counter()
    for seed in range(1000):
        game, rng, bot = new_game(name, seed), random.Random(seed), passgo.bot("steady")
        for _ in range(250):
            if game.over:
                break
            view = game.view(game.actor)
            kind = view.decision.kind
            kind = "jail" if kind == "roll" and view.players[game.actor].jail is not None else kind
            appeal = (0.03 if len(view.legal_actions()) == 1 else 1) * 6 / (6 + seen[kind] / (1 + seed) ** 0.5 * 4)
            if rng.random() < appeal:
                seen[kind] += 1
                yield kind, game
            if rng.random() < 0.25:
                step(game, rng)
            else:
                game.apply(bot.choose(view))


def check_words(name, game, hint, reason):
    text, claim, edition = hint.reason, reason.claim, game.view(None).edition
    assert re.fullmatch(r"[A-Z].*\.", text)
    assert len(text) <= 260
    assert not re.search(FOREIGN[name], text)
    if claim is not None:
        assert not is_estimate(claim) or re.search("should|probably|about|unlikely|hardly|nearly", text)
        figures = [abs(value) for key, value in vars(claim).items() if key in FIGURES and value]
        for figure in figures:
            assert money(edition, figure) in text or re.search(rf"\b{figure}\b", text) or "nearly all" in text


def check_chances(hint, reason):
    chances = {option.action: option.chance for option in hint.options}
    assert list(chances.values()) == sorted(chances.values(), reverse=True)
    assert len({option.label for option in hint.options}) == len(chances)
    assert reason.better == hint.best
    if reason.worse is not None:
        gap = chances[reason.better] - chances[reason.worse]
        assert (gap < 0.015) == (reason.verdict == "close")
        assert "It is close" not in hint.reason or gap < 0.015
        assert "about as good" not in hint.reason or hint.options[0].chance - hint.options[1].chance < 0.015


@pytest.mark.parametrize("name", EDITIONS)
def test_every_claim_is_true_of_its_position(name, advise):
    kinds, made, ruled, elsewhere = Counter(), Counter(), 0, Counter()
    for _, (kind, game) in zip(range(HINTS), decisions(name), strict=False):
        hint, reason, contrast = advise(game)
        try:
            check_words(name, game, hint, reason)
            check_chances(hint, reason)
            if reason.claim is not None:
                check = Check(game, reason, contrast)
                check.run()
                if elsewhere[True] < REPLAYED:
                    elsewhere[check.holds_on(search_from(sight_of(game.view(game.actor)), "other dice"))] += 1
        except AssertionError as failure:
            failure.add_note(f"{hint.reason}\n{reason}\n{game.position()}")
            raise
        kinds[kind] += 1
        made[type(reason.claim).__name__] += 1
        ruled += bool(game.position().get("rules"))
    assert kinds.total() == HINTS
    assert {kind for kind, count in kinds.items() if count >= 3} >= KINDS[name]
    assert ruled > HINTS / 4
    # So small a budget leaves many hints with no claim to check.
    assert HINTS - made["NoneType"] > HINTS / 3
    assert len(made) >= 14
    # What was clear of noise shows again with other dice and other secrets.
    assert elsewhere[True] > max(20, 9 * elsewhere[False])
