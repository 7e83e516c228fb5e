"""What stands in the middle of the board: the race, the players and the key."""

from rich.cells import cell_len
from rich.text import Text

from passgo.api.view import PlayerView, View, sight_of
from passgo.cli.terminal.screen import fit
from passgo.cli.terminal.tokens import Tokens
from passgo.core.text import counted
from passgo.rules.millennials.sight import MillennialsSight
from passgo.rules.millionaire.edition import MillionaireEdition
from passgo.words.phrases import money, star_count


def race(view: View) -> Text:
    edition, sight = view.edition, sight_of(view)
    if isinstance(edition, MillionaireEdition):
        return Text.assemble((f" First to {money(edition, edition.goal)} wins", "bold"))
    assert isinstance(sight, MillennialsSight)
    left = len(edition.properties) - sum(len(player.owns) for player in view.players)
    return Text.assemble((f" {left} to discover, {counted(sight.chips_left(), 'chip')} left", "bold"))


def key(view: View) -> list[Text]:
    lines = [" @token #in Jail [owner]"]
    if isinstance(view.edition, MillionaireEdition):
        lines = [" @token [owner] ?Fortune", " h/H house/hotel m mortgage"]
    return [Text.assemble((line, "dim")) for line in lines]


def player_line(view: View, tokens: Tokens, player: PlayerView, width: int) -> Text:
    if isinstance(view.edition, MillionaireEdition):
        standing = fit("*" * star_count(player.mover), 5)
    else:
        standing = f"{player.chip_count:>2} chip{'s' if player.chip_count != 1 else ' '}"
    cash = "out" if player.out else money(view.edition, player.cash)
    figures = f" {cash:>6} {standing} "
    name = fit(player.name, width - 3 - cell_len(figures))
    pointer = ">" if player.seat == view.actor else " "
    return Text.assemble(pointer, tokens.badge(player.seat), " ", (name, tokens.style(player.seat)), figures)
