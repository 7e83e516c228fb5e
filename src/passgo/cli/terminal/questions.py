"""The questions before a game. Enter always takes a sensible default."""

from collections.abc import Sequence
from pathlib import Path

from rich.text import Text

from passgo.api.game import Game
from passgo.bots.roster import LEVELS
from passgo.cli.data_folder import unfinished_games
from passgo.cli.terminal.players import USUAL_LEVEL, PlayerEntry, read_player, read_players
from passgo.cli.terminal.screen import Screen
from passgo.cli.terminal.typed import as_number, plain
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.limits import MAX_PLAYERS, MIN_PLAYERS
from passgo.core.text import listed
from passgo.editions.house_rules import HouseRule, catalogue, label_of, with_house_rules
from passgo.editions.library import BUILT_IN, built_in
from passgo.inputs.arguments import split_at_commas
from passgo.words.reminder import aim

_USUAL_NAME = "Player"
_USUAL_TABLE = 3


def ask_to_continue(screen: Screen, edition: Edition | None) -> tuple[Path, Game] | None:
    for path, game in unfinished_games():
        view = game.view(None)
        if edition is None or view.edition.source == edition.source:
            about = f"{view.edition.title}, with {listed(player.name for player in view.players)}"
            fresh = _choose(screen, f"You have an unfinished game of {about}.", ["Continue it", "New game"])
            return None if fresh else (path, game)
    return None


def ask_edition(screen: Screen) -> Edition:
    editions = [built_in(name) for name in BUILT_IN]
    titles, notes = [edition.title for edition in editions], [aim(edition) for edition in editions]
    return editions[_choose(screen, "Which game?", titles, notes=notes)]


def ask_players(screen: Screen) -> list[PlayerEntry]:
    screen.say()
    entries = screen.ask(f"Who is playing? Names, with commas between. (Enter: {_USUAL_NAME})", _read_people)
    fewest, most = max(0, MIN_PLAYERS - len(entries)), MAX_PLAYERS - len(entries)
    usual = _USUAL_TABLE - 1 if len(entries) == 1 else 0

    def understand(line: str) -> int:
        count = as_number(line) if line else usual
        if count is None or not fewest <= count <= most:
            raise PassgoError(f"Type a number from {fewest} to {most}.")
        return count

    if most:
        screen.say()
    count = screen.ask(f"How many bots, {fewest} to {most}? (Enter: {usual})", understand) if most else 0
    level = LEVELS[_choose(screen, "How should they play?", LEVELS, LEVELS.index(USUAL_LEVEL))] if count else ""
    return read_players(entries + [f"bot:{level}"] * count)


def ask_house_rules(screen: Screen, edition: Edition) -> Edition:
    """Each answer turns one rule on or off, until Enter."""
    while True:
        rules, chosen = catalogue(edition), edition.house_rules.to_dict()
        labels = [f"{label_of(rule, edition, chosen.get(rule.key))}{': ON' * (rule.key in chosen)}" for rule in rules]
        done = "Play with these" if chosen else "None"
        number = _choose(screen, "Any house rules?", [done, *labels])
        if not number:
            return edition
        rule = rules[number - 1]
        screen.say(rule.explanation)
        if rule.kind == "switch":
            edition = with_house_rules(edition, {rule.key: rule.key not in chosen})
        else:
            edition = _ask_figure(screen, edition, rule)


def _ask_figure(screen: Screen, edition: Edition, rule: HouseRule) -> Edition:
    usual = edition.money(rule.default) if rule.kind == "amount" else "none"
    return screen.ask(
        f"{rule.label}? (Enter: {usual})", lambda line: with_house_rules(edition, {rule.key: line or None})
    )


def ask_who_starts(screen: Screen, question: str, names: Sequence[str]) -> int | None:
    """Asks for the seat that starts. None draws lots."""
    chosen = _choose(screen, question, [*names, "Draw lots"], len(names))
    return chosen if chosen < len(names) else None


def _read_people(line: str) -> list[str]:
    entries = split_at_commas(line) or [_USUAL_NAME]
    if len(entries) == 1:
        read_player(entries[0])
    else:
        read_players(entries)
    return entries


def _choose(screen: Screen, question: str, labels: Sequence[str], usual: int = 0, notes: Sequence[str] = ()) -> int:
    """By number, or by the start of any word that only one label has."""

    def understand(line: str) -> int:
        number = as_number(line) if line else usual + 1
        if number is not None and 1 <= number <= len(labels):
            return number - 1
        found = [index for index, label in enumerate(labels) if plain(label) == plain(line)]
        found = found or [index for index, label in enumerate(labels) if f" {plain(line)}" in f" {plain(label)}"]
        if len(found) != 1:
            raise PassgoError(f"Type a number from 1 to {len(labels)}.")
        return found[0]

    entries = [Text.assemble(label, (" (Enter)" * (index == usual), "dim")) for index, label in enumerate(labels)]
    for entry, note in zip(entries, notes, strict=False):
        entry.append(f"\n{note}", "dim")
    screen.say()
    return screen.ask(question, understand, entries)
