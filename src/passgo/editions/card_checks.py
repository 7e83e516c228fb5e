"""Whether an edition's cards can be played."""

from collections.abc import Iterator, Mapping

from passgo.core import board
from passgo.core.effects import Movement
from passgo.core.limits import MAX_SPACES
from passgo.core.text import listed, quote
from passgo.editions.problems import Problem, Table, as_list, is_given, key_of, table_at, tables_at, unknown
from passgo.editions.schema import MAX_DECK, EffectEntry
from passgo.editions.vocabulary import USAGE, Vocabulary

Spaces = Mapping[str, Table]


def card_problems(data: Mapping[str, object], vocabulary: Vocabulary) -> Iterator[Problem]:
    for deck in tables_at(data, "decks"):
        cards = tables_at(data, "decks", deck, "cards")
        size = sum(copies for card in cards.values() if isinstance(copies := card.get("copies", 1), int))
        if size > MAX_DECK:
            yield Problem(key_of("decks", deck), f"should have at most {MAX_DECK} cards, not {quote(size)}.")
        for id, card in cards.items():
            yield from _card_problems(key_of("decks", deck, "cards", id), deck, card, data, vocabulary)
    if 0 < len(table_at(data, "board")) <= MAX_SPACES:
        yield from _endless_cards(data)


def spaces_called(spaces: Spaces, target: object) -> list[int]:
    """By number or by kind."""
    return [number for number in range(len(spaces)) if target in (number, _kind(spaces.get(str(number), {})))]


def _kind(space: Table) -> str:
    return str(space.get("kind") or (board.CARD if space.get("deck") else board.PROPERTY))


def _card_problems(
    key: str, deck: str, card: Table, data: Mapping[str, object], vocabulary: Vocabulary
) -> Iterator[Problem]:
    known = vocabulary.effects_in(deck)
    effects = [effect for effect in as_list(card.get("effects")) if isinstance(effect, dict)]
    yield from unknown(f"{key}.keep", card.get("keep"), vocabulary.powers)
    if card.get("keep") is not None and effects:
        yield Problem(key, "is a card to keep, so it cannot have effects.")
    for effect in effects:
        do = effect.get("do")
        if not isinstance(do, str) or do not in known:
            yield from unknown(f"{key}.effects.do", do, known)
            continue
        yield from _effect_problems(f"{key}.effects", do, effect, data)
        if issubclass(known[do], Movement) and effect is not effects[-1]:
            yield Problem(f"{key}.effects", f"{do} moves the player, so it should be the card's last effect.")


def _effect_problems(key: str, do: str, effect: Table, data: Mapping[str, object]) -> Iterator[Problem]:
    usage, spaces = USAGE[do], tables_at(data, "board")
    for term in EffectEntry.model_fields:
        if term in usage.needs and not is_given(term, effect, EffectEntry.model_fields):
            yield Problem(f"{key}.{term}", f"is missing, and {do} needs it.")
        elif effect.get(term) is not None and term not in ("do", *usage.needs, *usage.may_have):
            yield Problem(f"{key}.{term}", f"does not go with {do}.")
        elif term in ("amount", "needs") and data["game"] == "millennials" and len(as_list(effect.get(term))) > 1:
            yield Problem(f"{key}.{term}", "should be one figure: only Millionaire has movers to choose between them.")
    if not 0 < len(spaces) <= MAX_SPACES:
        return
    if isinstance(effect.get("spaces"), int) and len(spaces) <= effect["spaces"] <= MAX_SPACES:
        yield Problem(f"{key}.spaces", f"should be less than the board's {len(spaces)}.")
    for target in as_list(effect.get("to"))[:MAX_SPACES]:
        if not spaces_called(spaces, target):
            yield Problem(f"{key}.to", f"should be a space on the board, by number, name or kind, not {quote(target)}.")


def _endless_cards(data: Mapping[str, object]) -> Iterator[Problem]:
    """A deck cycles, so drawing can go on for ever only if every card in it can lead to another such draw."""
    spaces, decks = tables_at(data, "board"), tables_at(data, "decks")
    named = {number: spaces.get(str(number), {}).get("deck") for number in range(len(spaces))}
    suspects = {number: deck for number, deck in named.items() if isinstance(deck, str) and deck in decks}
    leads = {number: _leads(spaces, decks[deck], number) for number, deck in suspects.items()}
    while cleared := [number for number in suspects if not _may_go_on(number, suspects, leads)]:
        suspects = {number: deck for number, deck in suspects.items() if number not in cleared}
    if suspects:
        first, *others = [key_of("decks", deck) for deck in sorted(set(suspects.values()))]
        with_others = f" and those of {listed(others)}" * bool(others)
        complaint = f"its cards{with_others} could lead to each other for ever. Add one that leads to no card space."
        yield Problem(first, complaint)


def _may_go_on(origin: int, suspects: Mapping[int, str], leads: Mapping[int, list[int | None]]) -> bool:
    alike = [leads[number] for number, deck in suspects.items() if deck == suspects[origin]]
    every_card_can = all(any(reached in suspects for reached in card) for card in zip(*alike, strict=True))
    return every_card_can and any(reached in suspects for reached in leads[origin])


def _leads(spaces: Spaces, deck: Table, origin: int) -> list[int | None]:
    """Where each card that stays in the deck takes a player from there, if that needs no decision."""
    cards = list(tables_at(deck, "cards").values())[:MAX_DECK]
    staying = [card for card in cards if card.get("keep") is None and card.get("copies") != 0]
    return [_reached(spaces, [None, *as_list(card.get("effects"))][-1], origin) for card in staying]


def _reached(spaces: Spaces, effect: object, origin: int) -> int | None:
    do, distance, to = map(table_at(effect).get, ("do", "spaces", "to"))
    if do in ("forward", "back") and isinstance(distance, int):
        return (origin + (distance if do == "forward" else -distance)) % len(spaces)
    if do != "advance-to":
        return None
    wanted = as_list(to)[:MAX_SPACES]
    ahead = ((origin + step) % len(spaces) for step in range(1, len(spaces) + 1))
    return next((at for at in ahead if at in wanted or _kind(spaces.get(str(at), {})) in wanted), None)
