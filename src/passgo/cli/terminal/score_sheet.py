"""The score sheet by itself, for a game that was played without the program."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text

from passgo.cli.terminal.players import read_players
from passgo.cli.terminal.real_board.told import read_chips
from passgo.cli.terminal.screen import Cancelled, Screen, in_columns
from passgo.cli.terminal.tokens import Tokens, band_style
from passgo.cli.terminal.typed import find_properties
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.hosting.amounts import read_amount
from passgo.hosting.score_sheet import Holdings, require_count, score
from passgo.hosting.showing.shapes.correcting import ScoreSheet
from passgo.inputs.arguments import split_at_commas

_COLUMN = 38


def fill_in(screen: Screen, edition: Edition, typed_names: str | None) -> None:
    """Asks what everyone holds, and prints the result."""
    require_count(edition)
    try:
        names = screen.ask("Who played? Names, with commas between.", _names) if typed_names is None else []
        players = _ask_holdings(screen, edition, names or _names(typed_names or ""))
        for seat in _sheet(edition, players)["level"]:
            question = f"{players[seat].name} is in a tie, which cash settles. How much have they?"
            players[seat] = players[seat]._replace(cash=str(screen.ask(question, partial(read_amount, edition))))
    except (EOFError, Cancelled):
        screen.say()
        raise PassgoError("The score sheet was not finished.") from None
    _show(screen, players, _sheet(edition, players))


def _names(line: str) -> list[str]:
    return [player.name for player in read_players(split_at_commas(line))]


def _ask_holdings(screen: Screen, edition: Edition, names: Sequence[str]) -> list[Holdings]:
    bands = [(f"{place.number:>2}", band_style(edition, place)) for place in edition.properties]
    entries = [Text.assemble(band, f" {place.name}") for band, place in zip(bands, edition.properties, strict=True)]
    screen.show(in_columns(entries, max(1, screen.width // _COLUMN), screen.width))
    players: list[Holdings] = []
    for name in names:
        screen.say()
        question = f"What does {name} own? Numbers, or names with commas between. (Enter: nothing)"
        owns = screen.ask(question, partial(_read_deeds, edition, players))
        question = f'What is on each of {name}\'s chips? Such as "3 1 1 -2". (Enter: none)'
        players.append(Holdings(name, owns, screen.ask(question, lambda line: read_chips(line) if line else [])))
    return players


def _read_deeds(edition: Edition, others: Sequence[Holdings], line: str) -> list[int]:
    owns = find_properties(edition, line) if line else []
    for other in others:
        if taken := next((number for number in owns if number in other.owns), None):
            raise PassgoError(f"{other.name} has {edition.spaces[taken].name} already.")
    return owns


def _sheet(edition: Edition, players: Sequence[Holdings]) -> ScoreSheet:
    sheet = score(edition, players)
    if sheet["findings"]:
        raise PassgoError(sheet["findings"][0]["message"])
    return sheet


def _show(screen: Screen, players: Sequence[Holdings], sheet: ScoreSheet) -> None:
    assert sheet["ending"] is not None
    tokens = Tokens([player.name for player in players])
    screen.say()
    screen.say(sheet["headline"], "bold")
    for standing in sheet["ending"]["standings"]:
        seat = standing["seat"]
        from_chips = sum(players[seat].chips)
        parts = f"{sheet['ending']['scores'][seat] - from_chips} from Destinations and {from_chips} from chips."
        result = " ".join([f": {standing['score']}, {parts}", *standing["notes"]])
        screen.show(screen.wrap(Text.assemble(f"  {standing['place']}. ", tokens.name(seat), result), 5))
