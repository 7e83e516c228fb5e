"""What stands in the middle of the board: the race, the players and the key."""

from rich.cells import cell_len
from rich.text import Text

from passgo.api.view import PlayerView, View
from passgo.cli.terminal.games import terminal_game
from passgo.cli.terminal.screen import fit
from passgo.cli.terminal.tokens import Tokens
from passgo.words.phrases import money, own_names, short_figure

_WIDEST_CASH = 10  # past which the sign is left off, to leave room for the name


def race(view: View) -> Text:
    """The heading: what ends the game."""
    return Text.assemble((f" {terminal_game(view.edition).race(view)}", "bold"))


def house_rule_lines(view: View, tokens: Tokens) -> list[Text]:
    """The round, the pot and net worth, where the house rules have them."""
    edition, seen = view.edition, view.to_dict()
    lines = []
    if "round" in seen:
        pot = f", pot {money(edition, seen['pot'])}" if "pot" in seen else ""
        lines.append(f"Round {seen['round']:,} of {edition.house_rules.round_limit:,}{pot}")
    elif "pot" in seen:
        lines.append(f"Pot {money(edition, seen['pot'])}")
    if "net_worth" in seen:
        seats = [player.seat for player in view.players if not player.out]
        worths = [f"{tokens.letters[seat]} {money(edition, seen['net_worth'][seat])}" for seat in seats]
        lines += [f"Worth {', '.join(pair)}" for pair in (worths[:2], worths[2:]) if pair]
    return [Text(f" {own_names(view.edition, line)}") for line in lines]


def key(view: View) -> list[Text]:
    """What the marks on the board mean."""
    return [Text.assemble((f" {own_names(view.edition, line)}", "dim")) for line in terminal_game(view.edition).key]


def player_line(view: View, tokens: Tokens, player: PlayerView, width: int) -> Text:
    """A player's letter, name, cash and standing. An arrow marks the one who decides."""
    cash = "out" if player.out else money(view.edition, player.cash)
    if cell_len(cash) > _WIDEST_CASH:
        cash = short_figure(player.cash)
    figures = f" {cash:>6} {terminal_game(view.edition).standing(view, player)} "
    pointer = ">" if player.seat == view.actor else " "
    start = Text.assemble(pointer, tokens.badge(player.seat), " ")
    name = fit(player.name, width - start.cell_len - cell_len(figures))
    return Text.assemble(start, (name, tokens.style(player.seat)), figures)
