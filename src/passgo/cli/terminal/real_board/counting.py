"""Counting a player's chips. What lies on the table is believed over our tally, and over our mix of values."""

from passgo.cli.terminal.real_board.plans import carry_out
from passgo.cli.terminal.real_board.told import read_chips
from passgo.cli.terminal.screen import Cancelled
from passgo.cli.terminal.session import Session
from passgo.core.text import counted
from passgo.hosting.correcting.chips import mix_for
from passgo.hosting.correcting.plans import Plan, Step, amend, correct, played


def count(session: Session, typed: str) -> None:
    """Counts the hand that is asked for. Only a person is asked whether another number of chips is right."""
    view, seat, hand = session.game.view(None), session.teller, read_chips(typed)
    player, steps = view.players[seat], []
    if mix := mix_for(session.edition, [hand, *(other.chips or () for other in view.players)]):
        steps.append(amend(seat, {"chips": mix}))
    if len(hand) != player.chip_count and session.screen.interactive:
        tally = f"We made it {counted(player.chip_count, 'chip')} for {player.name}, and you typed {len(hand)}."
        if not session.screen.confirm(f"{tally} Is {len(hand)} right?"):
            raise Cancelled
        steps.append(correct(seat, [f"chips {seat} {len(hand)}"]))
    if hand or not steps:
        steps.append(Step(seat, f"count {' '.join(map(str, hand))}"))
    played(session.record, steps)
    carry_out(session, Plan(steps))
