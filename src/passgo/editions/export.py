"""Writing an edition as a commented file, made to be edited by hand."""

import json
import re
from collections.abc import Iterator

from passgo.core.edition import Edition
from passgo.core.limits import MAX_SPACES
from passgo.core.text import listed
from passgo.editions.games import AnyFormat, format_of
from passgo.editions.library import content_of
from passgo.editions.problems import Table
from passgo.editions.schema import MIN_SPACES, OPTIONS, USAGE

_OPENING = """\
# {title}, as passgo plays it. Unofficial.
#
# To match your own box, change whatever differs and save this as plain text. Then:
#     passgo edition check FILE     lists any problems, and plays some games with it
#     passgo play FILE              plays it in the terminal
#     passgo serve --edition FILE   plays it in the browser
#
# A line that starts with # is a comment. Amounts can be written as 150000, 150k or M20.
"""
_FIGURES = {
    "symbol": "the sign for money",
    "start": "each player's cash",
    "bail": "to leave Jail",
    "goal": "the first to hold this wins",
    "salary": "for passing GO",
    "upgrade": "taken out of a salary, for the next mover",
    "bid_step": "the opening bid, and the step between bids",
    "fare": "for a ride, and again for each Bike Share that it passes",
    "houses": "how many there are in the box",
}
_EXAMPLES = {"amount": "20", "hotel": "80", "needs": "8", "spaces": "3", "to": '"go"'}


def export(edition: Edition) -> str:
    content, game = content_of(edition), format_of(edition.game)
    parts = [
        _OPENING.format(title=edition.title),
        *_pairs({key: content[key] for key in ("format", "game", "name", "title", "owner") if key in content}),
        *_confirmed(content),
        *_figures(content),
        *_colours(content, game),
        *_board(content, game),
        *_card_guide(game),
        *_decks(content, game),
        *_sources(content),
    ]
    return "\n".join(parts) + "\n"


def _confirmed(content: Table) -> Iterator[str]:
    yield "\n# A figure that you change counts as yours. List here those that your box has the same as ours,"
    yield '# such as "money", "board/5" or "colours/red/price". Once you have checked them all, write ["all"].'
    fields = "".join(f"\n    {_value(field)}," for field in content.get("confirmed", ()))
    yield f"confirmed = [{fields}\n]" if fields else "confirmed = []"


def _figures(content: Table) -> Iterator[str]:
    for name in [name for name in ("money", "bank") if name in content]:
        yield f"\n[{name}]"
        lines = dict(zip(content[name], _pairs(content[name]), strict=True))
        width = max(map(len, lines.values()))
        for key, line in lines.items():
            by_level = ", by mover level" if isinstance(content[name][key], list) else ""
            yield f"{line:{width}}  # {_FIGURES[key]}{by_level}" if key in _FIGURES else line
    if "chips" in content:
        yield "\n# How many chips there are of each value.\n[chips]"
        yield from (f"{json.dumps(value)} = {count}" for value, count in content["chips"].items())


def _colours(content: Table, game: AnyFormat) -> Iterator[str]:
    yield f"\n{game.colours_comment}\n# These hold for every space of the colour, unless a space gives its own."
    yield "[colours]"
    width = max((len(_key(colour)) for colour in content["colours"]), default=0)
    yield from (f"{_key(colour):{width}} = {_value(figures)}" for colour, figures in content["colours"].items())


def _board(content: Table, game: AnyFormat) -> Iterator[str]:
    yield f"\n# {MIN_SPACES} to {MAX_SPACES} spaces, from GO. Besides a name or picture, each has one of:"
    yield "#     colour   a property\n#     deck     draw a card"
    yield f"#     kind     {listed(game.kinds, 'or')}\n[board]"
    yield from _pairs(dict(sorted(content["board"].items(), key=lambda space: int(space[0]))))


def _card_guide(game: AnyFormat) -> Iterator[str]:
    yield "\n# A card's text is only its story: the game words what it does. It has up to four effects, any move last:"
    for do in game.all_effects():
        terms = "".join(f", {term} = {_EXAMPLES[term]}" for term in USAGE[do].needs)
        example = f'{{ do = "{do}"{terms} }}'
        yield f"#   {example:42}  {USAGE[do].meaning}"
        for key in [key for key in USAGE[do].may_have if key != "level"]:
            yield f"#       may have {key} = {listed(map(json.dumps, OPTIONS[key]), 'or')}"
    if game.has_movers:
        yield '# A list of amounts goes by your mover level, or by each opponent\'s with level = "theirs".'
    yield f"# Or it is a card to keep: {listed((json.dumps(power) for power in game.powers), 'or')}."


def _decks(content: Table, game: AnyFormat) -> Iterator[str]:
    for deck, entry in content.get("decks", {}).items():
        yield "\n# One of these lies face down on each property." if deck in game.dealt_decks else ""
        yield f"[decks.{_key(deck)}]\nname = {_value(entry['name'])}"
        if not entry["cards"]:
            yield "cards = {}"
        for id, card in entry["cards"].items():
            yield f"\n[decks.{_key(deck)}.cards.{_key(id)}]"
            yield from _pairs({"text": "", "copies": 1} | card)


def _sources(content: Table) -> Iterator[str]:
    yield "\n# Where the figures come from: the rulebook, public reports, stand-ins of ours, or your own box."
    yield "# You can leave these as they are: passgo leaves out whatever you have changed or confirmed.\n[sources]"
    yield from _pairs(content.get("sources", {}))


def _pairs(table: Table) -> Iterator[str]:
    return (f"{_key(key)} = {_value(value)}" for key, value in table.items())


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _value(key)


def _value(value: object) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(_pairs(value))} }}"
    if isinstance(value, list):
        alone = len(value) == 1 and not isinstance(value[0], dict)
        return _value(value[0]) if alone else f"[{', '.join(map(_value, value))}]"
    return f"{value:_}" if isinstance(value, int) else json.dumps(value, ensure_ascii=False)
