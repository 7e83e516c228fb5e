"""The questions before a game. Enter always takes a sensible default."""

from collections.abc import Sequence
from pathlib import Path

from rich.text import Text

from passgo.api.game import record_of
from passgo.bots.roster import LEVELS
from passgo.cli.data_folder import unfinished_games
from passgo.cli.terminal.players import USUAL_LEVEL, PlayerEntry, read_player, read_players
from passgo.cli.terminal.screen import Cancelled, Screen, yes_or_no
from passgo.cli.terminal.typed import as_number, plain
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.limits import MAX_PLAYERS, MIN_PLAYERS
from passgo.core.text import listed
from passgo.editions.house_rules import HouseRule, catalogue, label_of, with_house_rules
from passgo.editions.library import BUILT_IN, built_in, is_same_box
from passgo.inputs.arguments import split_at_commas
from passgo.words.reminder import aim

_USUAL_NAME = "Player"
_USUAL_TABLE = 3


def ask_to_continue(screen: Screen, edition: Edition | None, *, real_board: bool) -> Path | None:
    """Offers the latest unfinished game that fits the edition, if one is given. Gives its file if it is wanted."""
    for path, game in unfinished_games():
        view, record = game.view(None), record_of(game)
        if real_board and not record.table.real_board:
            continue
        if edition is None or is_same_box(record.edition, edition):
            kind = "practice game" if record.preferences.practice else "game"
            kind = "real-board game" if record.table.real_board else kind
            about = f"{view.edition.title}, with {listed(player.name for player in view.players)}"
            labels = ["Continue it", "New game"]
            chosen = choose(screen, f"You have an unfinished {kind} of {about}.", labels, yes=0, no=1)
            return path if chosen == 0 else None
    return None


def ask_edition(screen: Screen) -> Edition:
    editions = [built_in(name) for name in BUILT_IN]
    titles, notes = [edition.title for edition in editions], [aim(edition) for edition in editions]
    return editions[choose(screen, "Which game?", titles, notes=notes)]


def ask_players(screen: Screen) -> list[PlayerEntry]:
    """Asks for the people's names, then how many bots there are and how they play."""
    screen.say()
    entries = screen.ask(f"Who is playing? Names, with commas between. (Enter: {_USUAL_NAME})", _read_people)
    if count := _ask_how_many_bots(screen, len(entries)):
        level = LEVELS[choose(screen, "How should they play?", LEVELS, LEVELS.index(USUAL_LEVEL))]
        entries += [f"bot:{level}"] * count
    return read_players(entries)


def _ask_how_many_bots(screen: Screen, seated: int) -> int:
    fewest, most = max(0, MIN_PLAYERS - seated), MAX_PLAYERS - seated
    usual = _USUAL_TABLE - 1 if seated == 1 else 0
    if not most:
        return 0

    def understand(line: str) -> int:
        count = {"": usual, "no": 0, "none": 0}.get(plain(line), as_number(line))
        if count is None or not fewest <= count <= most:
            raise PassgoError(f"Type a number from {fewest} to {most}.")
        return count

    screen.say()
    return screen.ask(f"How many bots, {fewest} to {most}? (Enter: {usual})", understand)


def ask_house_rules(screen: Screen, edition: Edition) -> Edition:
    """Offers the house rules. Each answer turns one on or off, until Enter."""
    while True:
        rules, chosen = catalogue(edition), edition.house_rules.to_dict()
        labels = ["Play with these" if chosen else "None"]
        for rule in rules:
            label = label_of(rule, edition, chosen.get(rule.key))
            labels.append(f"{label}: ON" if rule.key in chosen else label)
        number = choose(screen, "Any more house rules?" if chosen else "Any house rules?", labels, no=0)
        if not number:
            return edition
        rule = rules[number - 1]
        screen.say(rule.explanation)
        if rule.kind == "switch":
            edition = _switched(screen, edition, rule.key, on=rule.key not in chosen)
        else:
            edition = _ask_figure(screen, edition, rule)


def _switched(screen: Screen, edition: Edition, key: str, *, on: bool) -> Edition:
    """The edition with a rule on or off. If the other rules forbid that, it says why and loses nothing."""
    try:
        return with_house_rules(edition, {key: on}, by_label=True)
    except PassgoError as error:
        screen.refuse(error)
        return edition


def _ask_figure(screen: Screen, edition: Edition, rule: HouseRule) -> Edition:
    def understand(line: str) -> Edition:
        return with_house_rules(edition, {rule.key: line or None}, by_label=True)

    usual = edition.money(rule.default) if rule.kind == "amount" else "none"
    try:
        return screen.ask(f"{rule.label}? (Enter: {usual})", understand)
    except Cancelled:
        return edition


def ask_who_starts(screen: Screen, question: str, names: Sequence[str]) -> int | None:
    """Asks for the seat that starts. None draws lots."""
    chosen = choose(screen, question, [*names, "Draw lots"], len(names))
    return chosen if chosen < len(names) else None


def _read_people(line: str) -> list[str]:
    """Splits and checks the names, so that a bad one is asked for again at once."""
    entries = split_at_commas(line) or [_USUAL_NAME]
    if len(entries) == 1:
        read_player(entries[0])
    else:
        read_players(entries)
    return entries


def choose(
    screen: Screen,
    question: str,
    labels: Sequence[str],
    usual: int | None = 0,
    notes: Sequence[str] = (),
    *,
    yes: int | None = None,
    no: int | None = None,
) -> int:
    """Asks for one of the labels, by number or by the start of a word that only it has, and gives its index.

    Enter picks the `usual` one, or backs out if there is none.
    `yes` and `no` are the ones that those words pick, if any.
    """

    def understand(line: str) -> int:
        if not line:
            if usual is None:
                raise Cancelled
            return usual
        number = as_number(line)
        if number is not None and 1 <= number <= len(labels):
            return number - 1
        if (meant := {True: yes, False: no, None: None}[yes_or_no(line)]) is not None:
            return meant
        found = [index for index, label in enumerate(labels) if plain(label) == plain(line)]
        found = found or [index for index, label in enumerate(labels) if f" {plain(line)}" in f" {plain(label)}"]
        if len(found) != 1:
            raise PassgoError(f"Type a number from 1 to {len(labels)}.")
        return found[0]

    entries = [Text(label) for label in labels]
    if usual is not None:
        entries[usual].append(" (Enter)", "dim")
    for entry, note in zip(entries, notes, strict=False):
        entry.append(f"\n{note}", "dim")
    screen.say()
    return screen.ask(question, understand, entries)
