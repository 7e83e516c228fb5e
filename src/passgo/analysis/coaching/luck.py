"""The accounts of a review: how each player got from their first chance to their last."""

from collections.abc import Sequence

from passgo.analysis.coaching.findings import Ledger, Luck
from passgo.analysis.coaching.habits import Pattern
from passgo.analysis.coaching.judging import Loss
from passgo.words.review import luck_and_skill, whole_percent

DIGITS = 4


class Accounts:
    """Books what choices cost and who gained by them. Whatever else moved a chance is luck."""

    def __init__(self, count: int) -> None:
        self.costs = [0.0] * count
        self.off_record = [0.0] * count
        self.handed = [0.0] * count

    def book(self, seat: int, patterns: Sequence[Pattern], mistakes: Sequence[Loss]) -> None:
        """Books a seat's choices: each kind of departure that surely cost, and its mistakes in full, but once."""
        small = [(loss, share) for pattern in patterns if pattern.is_costly for loss, share in pattern.losses]
        cost = sum(share * loss.cost.size for loss, share in small)
        for mistake in mistakes:
            booked = sum(share * loss.cost.size for loss, share in small if loss.occasion is mistake.occasion)
            cost += max(0.0, mistake.cost.size - booked)
        self.costs[seat] = cost = max(cost, sum(mistake.cost.size for mistake in mistakes))

        losses = [*small, *((mistake, 1.0) for mistake in mistakes)]
        gains = [max(0.0, sum(share * loss.gains[other] for loss, share in losses)) for other in range(len(self.costs))]
        gains[seat] = 0.0
        for other, gain in enumerate(gains):
            if gain:
                self.handed[other] += cost * gain / sum(gains)

    def scale(self, start: Sequence[float], end: Sequence[float]) -> float:
        """What to multiply the choices by, so that no part is more than a whole win. It is nearly always 1."""
        scale = 1 / max(1.0, *self.costs, *self.handed)
        for seat, (first, last) in enumerate(zip(start, end, strict=True)):
            change, choices = self._change_on_record(seat, first, last), self.handed[seat] - self.costs[seat]
            if abs(change - scale * choices) > 1:
                scale = (change + (1 if choices > 0 else -1)) / choices
        return scale

    def luck(self, start: Sequence[float], end: Sequence[float]) -> list[Luck]:
        scale, rows = self.scale(start, end), []
        for seat, (first, last) in enumerate(zip(start, end, strict=True)):
            own, others = _tidy(-scale * self.costs[seat]), _tidy(scale * self.handed[seat])
            off_record = _tidy(last - first - self._change_on_record(seat, first, last))
            rows.append(Luck(_tidy(last - first - own - others - off_record), own, others, off_record))
        return rows

    def _change_on_record(self, seat: int, first: float, last: float) -> float:
        """The change that is left for luck and choices. Neither it nor what is off record is more than a whole win."""
        return _at_most_one(last - first - _at_most_one(self.off_record[seat]))


def ledger(luck: Luck, first: float, last: float) -> Ledger:
    """Rounds a player's luck to whole points that still add up: the parts that rounding moved most give way."""
    start, end = whole_percent(first), whole_percent(last)
    exact = [100 * part for part in (luck.dice, luck.own_choices, luck.others_choices, luck.off_record)]
    shown = [round(part) for part in exact]
    while short := end - start - sum(shown):
        step = 1 if short > 0 else -1
        # Luck can always give way. Another part must not appear from nothing, or change its sign.
        free = [0, *(index for index in range(1, len(shown)) if shown[index])]
        free = [index for index in free if abs(shown[index] + step) <= 100] or free
        shown[max(free, key=lambda index: step * (exact[index] - shown[index]))] += step
    dice, own, others, off_record = shown
    return Ledger(start, dice, own, others, off_record, end, luck_and_skill(dice, own, others))


def _at_most_one(change: float) -> float:
    return max(-1.0, min(1.0, change))


def _tidy(figure: float) -> float:
    return round(figure, DIGITS) + 0.0  # adding zero turns -0.0 into 0.0
