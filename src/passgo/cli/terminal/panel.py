"""What stands in the middle of the board: the race, the players and the key."""

from rich.cells import cell_len
from rich.text import Text

from passgo.api.view import PlayerView, View, sight_of
from passgo.cli.terminal.screen import fit
from passgo.cli.terminal.tokens import Tokens
from passgo.core.board import set_of
from passgo.core.text import counted
from passgo.rules.millennials.edition import MillennialsEdition
from passgo.rules.millennials.sight import MillennialsSight
from passgo.rules.millionaire.edition import MillionaireEdition
from passgo.words.phrases import money, star_count


def race(view: View) -> Text:
    edition, sight = view.edition, sight_of(view)
    if isinstance(edition, MillionaireEdition):
        first = "Net worth" if edition.house_rules.net_worth else "First to"
        return Text.assemble((f" {first} {money(edition, edition.goal)} wins", "bold"))
    assert isinstance(sight, MillennialsSight)
    left = len(edition.properties) - sum(len(player.owns) for player in view.players)
    return Text.assemble((f" {left} to discover, {counted(sight.chips_left(), 'chip')} left", "bold"))


def house_rule_lines(view: View, tokens: Tokens) -> list[Text]:
    """What the house rules give the players to keep an eye on."""
    edition, seen = view.edition, view.to_dict()
    notes = [f"round {seen['round']:,} of {edition.house_rules.round_limit:,}"] if "round" in seen else []
    notes += [f"pot {money(edition, seen['pot'])}"] if "pot" in seen else []
    line = ", ".join(notes)
    lines = [Text(f" {line[0].upper()}{line[1:]}")] if notes else []
    worths = [
        f"{tokens.letters[player.seat]} {money(edition, worth)}"
        for player, worth in zip(view.players, seen.get("net_worth", ()), strict=False)
        if not player.out
    ]
    return lines + [Text(f" Worth {', '.join(worths[start : start + 2])}") for start in range(0, len(worths), 2)]


def key(view: View) -> list[Text]:
    lines = [" @token #in Jail [owner]"]
    if isinstance(view.edition, MillionaireEdition):
        lines = [" @token [owner] ?Fortune", " h/H house/hotel m mortgage"]
    return [Text.assemble((line, "dim")) for line in lines]


def player_line(view: View, tokens: Tokens, player: PlayerView, width: int) -> Text:
    if isinstance(view.edition, MillionaireEdition):
        standing = fit("*" * star_count(player.mover), 5)
    elif isinstance(view.edition, MillennialsEdition) and view.edition.house_rules.chips_face_up:
        standing = f"{sum(player.chips or ()) + view.edition.experience_of(set_of(list(player.owns))):>4} Exp"
    else:
        standing = f"{player.chip_count:>2} chip{'s' if player.chip_count != 1 else ' '}"
    cash = "out" if player.out else money(view.edition, player.cash)
    figures = f" {cash:>6} {standing} "
    name = fit(player.name, width - 3 - cell_len(figures))
    pointer = ">" if player.seat == view.actor else " "
    return Text.assemble(pointer, tokens.badge(player.seat), " ", (name, tokens.style(player.seat)), figures)
