"""Checking a reason's claim with none of the code that found it.

A claim about the position is checked by playing both actions on the real game, through the public API. One about
playouts is checked by adding up their events here.
"""

import math
from collections import Counter
from statistics import fmean, stdev

from passgo.core import verbs
from passgo.core.events import Log

FLOWS = {"rent": {"rent"}, "salary": {"salary", "bonus"}, "salary-and-cards": {"salary", "bonus", "card"}}
ALL_INCOME = {"rent", "salary", "bonus", "card", "pot"}


def flow(events, seat, reasons=None):
    paid = [e for e in events if e["kind"] == "paid" and (reasons is None or e["reason"] in reasons)]
    return sum(e["amount"] * ((e["payee"] == seat) - (e["payer"] == seat)) for e in paid)


def colour_of(edition, name):
    return {space.number for space in edition.properties if space.colour == name}


def points(edition, owns):
    places = [edition.spaces[number] for number in owns]
    return sum(p.pair_experience if colour_of(edition, p.colour) <= set(owns) else p.experience for p in places)


class Left:
    """The real game once an action is played, as far as that owes nothing to luck."""

    def __init__(self, game, action, buys=False):
        seat, start, decision = game.actor, game.position(), game.view(None).decision
        self.game, self.seat, self.edition = game.clone(), seat, game.view(None).edition
        events = [] if action is None else self._play(action, decision, buys)
        lucky = [index for index, event in enumerate(events) if event["kind"] in ("rolled", "drew")]
        self.events, self.is_certain = events[: min(lucky, default=None)], not lucky
        self.pays_debt = False
        for index, event in enumerate(self.events if decision.kind == "debt" else []):
            if event["kind"] == "paid" and event["payer"] == seat:
                self.events, self.pays_debt = self.events[:index], event["amount"] == decision.amount
                break
        owed = sum(e["amount"] for e in self.events if e["kind"] == "debt" and e["seat"] == seat)
        self.cash = flow(self.events, seat) - owed
        self.position = self.game.position() if self.is_certain else start
        self.owns = [set(player["owns"]) for player in start["players"]]
        for deed in (event for event in self.events if event["kind"] == "deed"):
            self.owns = [
                (o | {deed["space"]}) if s == deed["taker"] else o - {deed["space"]} for s, o in enumerate(self.owns)
            ]

    def _play(self, action, decision, buys):
        game = self.game
        events = game.apply(action)
        while action.verb == "offer" and not game.over and game.view(None).decision.kind == "deal":
            events += game.apply("accept")
        if decision.kind == "choose-space" and not game.over and game.view(None).decision.kind == "salary":
            events += game.apply("collect")
        return [event.to_dict() for event in events + (game.apply("buy") if buys else [])]

    def has(self, seat, colour):
        return colour_of(self.edition, colour) <= self.owns[seat]

    def rents(self):
        rents = {}
        for number in self.owns[self.seat] - set(self.position["mortgaged"]):
            street, level = self.edition.spaces[number], self.position["buildings"].get(str(number), 0)
            rents[number] = street.rents[level] * (2 if not level and self.has(self.seat, street.colour) else 1)
        return rents

    def amount(self, asset, seat):
        if asset == "chips":
            moved = [e for e in self.events if e["kind"] == "chip-moved"]
            taken = sum(e["kind"] == "chip" and e["seat"] == seat for e in self.events)
            return taken + sum((e["taker"] == seat) - (e["giver"] == seat) for e in moved)
        if asset == "cash":
            return self.cash
        return points(self.edition, self.owns[seat]) if asset == "experience" else sum(self.rents().values())


class Played:
    """One playout, from its events."""

    def __init__(self, search, plan, number, rounds=60):
        log = Log(True)
        self.table = search.play(plan, number, rounds, log)
        self.events, self.scores = log.events, self.table.scores()

    def until(self, turn):
        starts = [n for n, event in enumerate(self.events) if event["kind"] == "turn" and event["number"] > turn]
        return self.events[: min(starts, default=None)]

    def sale(self):
        """Who bought what was on sale, and for how much."""
        for event in self.events:
            if event["kind"] in ("moved", "rolled", "turn"):
                break
            if event["kind"] == "paid" and event["reason"] in ("buy", "auction"):
                return event["payer"], event["amount"]
        return None, 0

    def lead(self, seat):
        return self.scores[seat] - max(score for other, score in enumerate(self.scores) if other != seat)

    def has(self, seat, spaces):
        return all(self.table.players[seat].owns >> number & 1 for number in spaces)


def is_clear(values):
    return fmean(values) > 2 * stdev(values) / math.sqrt(len(values))


def is_about(figure, values):
    return abs(figure - fmean(values)) <= max(0.5, abs(fmean(values)) / 8) + 1e-9


def is_in_ten(share, values):
    return abs(share - 10 * fmean(values)) <= 0.5 + 1e-9


class Check:
    """Has a method for each kind of claim, named after it."""

    def __init__(self, game, reason, contrast):
        self.game, self.reason, self.contrast = game, reason, contrast
        self.seat, self.view = game.actor, game.view(game.actor)
        self.edition, self.decision = self.view.edition, self.view.decision
        self.now = Left(game, None)
        if contrast is not None:
            buys = [side.outcome.buys for side in contrast.sides]
            self.better, self.worse = Left(game, reason.better, buys[0]), Left(game, reason.worse, buys[1])

    def run(self):
        name = "".join(f"_{c.lower()}" if c.isupper() else c for c in type(self.reason.claim).__name__)
        self.search, self._pairs = self.contrast and self.contrast.search, None
        getattr(self, name[1:])(self.reason.claim)

    def holds_on(self, search):
        """Whether the claim's difference has the same sign in other games. None if it has no such difference."""
        if not hasattr(self, "advantage"):
            return None
        self.search, self._pairs = search, None
        return fmean(self.advantage()) > 0

    def pairs(self):
        if self._pairs is None:
            games = range(len(self.contrast.better.trials))
            self._pairs = [[Played(self.search, side.plan, n) for side in self.contrast.sides] for n in games]
        return self._pairs

    def each(self, side, measure):
        return [measure(pair[side]) for pair in self.pairs()]

    def gains(self, measure):
        return [measure(better) - measure(worse) for better, worse in self.pairs()]

    def flows(self, reasons, seat=None):
        seat, gains = self.seat if seat is None else seat, []
        for better, worse in self.pairs():
            turn = min(better.table.turns, worse.table.turns)
            gains.append(flow(better.until(turn), seat, reasons) - flow(worse.until(turn), seat, reasons))
        return gains

    def later(self, reasons):
        at_once = flow(self.better.events, self.seat, reasons) - flow(self.worse.events, self.seat, reasons)
        return [gain - at_once for gain in self.flows(reasons)]

    def favours(self, advantage, figure=None):
        self.advantage = advantage
        assert is_clear(advantage())
        assert figure is None or is_about(figure, advantage())

    def prices(self, side, buyers):
        """What these seats paid for the property on sale, which they usually got."""
        prices = [price for buyer, price in self.each(side, Played.sale) if buyer in buyers]
        assert len(prices) >= 0.7 * len(self.pairs())
        return prices

    def rivals(self, seat=None):
        return {seat} if seat is not None else set(range(len(self.view.players))) - {self.seat}

    def earns_back(self, claim, cost, earned):
        self.favours(lambda: [cost - each for each in earned()])
        assert claim.back is None or (0 < claim.back < cost and is_clear(earned()) and is_about(claim.back, earned()))
        turns = self.each(1, lambda p: sum(e["kind"] == "turn" and e["seat"] == self.seat for e in p.events))
        assert is_about(claim.turns, turns)

    # The position.

    def only_choice(self, claim):
        assert {"roll" if a.verb == "roll" else str(a) for a in self.view.legal_actions()} == {str(self.reason.better)}
        assert claim.may_deal == self.view.to_dict()["may_offer"]

    def out_of_reach(self, _claim):
        need = (self.decision.amount or 0) + (self.edition.bid_step if self.decision.kind == "auction" else 0)
        game = self.game.clone()
        while not game.over and game.view(None).decision == self.decision:
            assert game.view(None).players[self.seat].cash < need
            if not (raising := [action for action in game.legal_actions() if action.verb in ("sell", "mortgage")]):
                return
            game.apply(raising[0])
        assert any(event.kind == "forgiven" for event in game.events(self.seat)[len(self.game.events(self.seat)) :])

    def wins(self, _claim):
        assert self.better.is_certain
        assert self.better.game.winners == [self.seat]

    def loses(self, claim):
        assert self.worse.is_certain
        assert self.worse.game.winners == [claim.seat] != [self.seat]
        assert not self.better.is_certain or not self.better.game.over

    def gift(self, claim):
        before, after = (each.position["players"][self.seat] for each in (self.now, self.better))
        assert self.better.cash == claim.cash > 0
        assert (before["owns"], before["cards"]) == (after["owns"], after["cards"])

    def change(self, claim):
        now = self.now.amount(claim.asset, claim.seat)
        assert [side.amount(claim.asset, claim.seat) - now for side in (self.better, self.worse)] == [
            claim.better,
            claim.worse,
        ]
        assert claim.better > claim.worse if claim.seat == self.seat else claim.better < claim.worse
        if claim.completes:
            assert [each.has(self.seat, claim.completes) for each in (self.now, self.better)] == [False, True]

    def trade(self, claim):
        deal, other = (self.better, self.worse) if claim.is_better else (self.worse, self.better)
        changes = [deal.amount("experience", s) - self.now.amount("experience", s) for s in (self.seat, claim.seat)]
        assert changes == [claim.mine, claim.theirs]
        assert (claim.mine > claim.theirs) == claim.is_better
        assert other.owns == self.now.owns

    def colour(self, claim):
        has = [each.has(claim.seat, claim.colour) for each in (self.now, self.better, self.worse)]
        expected = {"completes": [0, 1, 0], "keeps": [1, 1, 0], "breaks": [1, 0, 1], "withholds": [0, 0, 1]}
        assert has == expected.get(claim.fate, [0, 0, 0])
        assert (claim.seat == self.seat) == (claim.fate in ("completes", "keeps"))
        if claim.fate == "blocks":
            theirs = self.now.owns[claim.seat]
            (last,) = colour_of(self.edition, claim.colour) - theirs
            assert last in self.better.owns[self.seat] - self.worse.owns[self.seat]
            assert claim.points is None or claim.points == points(self.edition, theirs | {last}) - points(
                self.edition, theirs
            )
        if claim.rent is not None:
            self.favours(lambda: self.flows({"rent"}), claim.rent)

    def is_within_a_throw(self, seat, space):
        return 2 <= (space - self.view.players[seat].at) % self.edition.length <= 12

    def higher_rent(self, claim):
        rents = [each.rents().get(claim.space, 0) for each in (self.now, self.worse, self.better)]
        assert rents == [claim.before, claim.before, claim.after]
        assert claim.after > claim.before
        assert claim.near is None or (claim.near != self.seat and self.is_within_a_throw(claim.near, claim.space))

    def can_wait(self, claim):
        assert (self.reason.worse.number, self.worse.cash, self.better.cash) == (claim.space, -claim.cost, 0)
        assert not any(self.is_within_a_throw(s, claim.space) for s in self.rivals() if not self.view.players[s].out)

    def settles(self, claim):
        assert (self.better.pays_debt, claim.debt) == (True, self.decision.amount)
        assert claim.short == claim.debt - self.view.players[self.seat].cash - self.worse.cash > 0

    def cash_left(self, claim):
        spare = self.view.players[self.seat].cash - self.decision.amount
        assert (self.better.pays_debt, self.worse.pays_debt) == (True, True)
        assert claim.better == spare + self.better.cash > spare + self.worse.cash == claim.worse

    def leaves_jail(self, claim):
        assert self.better.position["players"][self.seat]["jail"] is None
        assert (str(self.reason.worse), self.view.players[self.seat].jail == 2) == ("roll", claim.last_try)

    def free_try(self, claim):
        assert (str(self.reason.better), self.view.players[self.seat].jail) == ("roll", 2)
        assert self.worse.cash == -claim.bail

    # The playouts.

    def ends(self, claim):
        assert self.better.is_certain
        assert self.better.game.over
        assert is_about(claim.lead, self.each(0, lambda played: played.lead(self.seat)))
        if claim.otherwise is None:
            self.favours(lambda: self.each(0, lambda played: played.lead(self.seat)))
        else:
            assert claim.otherwise < claim.lead
            assert is_about(claim.otherwise, self.each(1, lambda played: played.lead(self.seat)))
            self.favours(lambda: self.gains(lambda played: played.lead(self.seat)))

    def plays_on(self, claim):
        assert self.worse.game.over
        assert not self.better.is_certain or not self.better.game.over
        self.favours(lambda: self.each(1, lambda played: -played.lead(self.seat)), claim.behind)

    def earns(self, claim):
        assert claim.cash in (0, self.better.cash - self.worse.cash)
        if claim.income in FLOWS:
            assert claim.amount > -claim.cash
            self.favours(lambda: self.later(FLOWS[claim.income]), claim.amount)
        elif claim.income == "chips":
            self.favours(lambda: self.gains(lambda played: len(played.table.hands[self.seat])), claim.amount)
        else:
            self.favours(lambda: self.gains(lambda played: played.scores[self.seat]), claim.amount)

    def sets_back(self, claim):
        assert claim.seat != self.seat
        self.favours(lambda: self.gains(lambda played: -played.scores[claim.seat]), claim.amount)

    def poor_return(self, claim):
        assert (claim.cost, claim.spends) == (self.better.cash - self.worse.cash, self.better.cash == 0)
        self.earns_back(claim, claim.cost, lambda: [-gain for gain in self.later(ALL_INCOME)])

    def good_buy(self, claim):
        assert claim.space == self.decision.space
        assert is_about(claim.price, self.prices(0, {self.seat}))
        assert claim.rent > claim.price or self.edition.house_rules.net_worth
        self.favours(lambda: self.flows({"rent"}), claim.rent)

    def bad_buy(self, claim):
        assert claim.space == self.decision.space
        assert is_about(claim.price, self.prices(1, {self.seat}))
        self.earns_back(claim, claim.price, lambda: [-gain for gain in self.flows({"rent"})])

    def cheaper(self, claim):
        assert claim.price < claim.otherwise
        assert is_about(claim.price, self.prices(0, {self.seat}))
        assert is_about(claim.otherwise, self.prices(1, {self.seat}))

    def rivals_bargain(self, claim):
        assert is_about(claim.price, self.prices(1, self.rivals(claim.seat)))
        buyers = [buyer for buyer, _ in self.each(1, Played.sale)]
        rents = {seat: self.flows({"rent"}, seat) for seat in self.rivals()}
        gained = [-rents[buyer][n] for n, buyer in enumerate(buyers) if buyer in rents]
        assert claim.rent > claim.price
        assert is_clear(gained)
        assert is_about(claim.rent, gained)

    def rival_overpays(self, claim):
        assert is_about(claim.price, self.prices(0, self.rivals(claim.seat)))
        assert claim.price > self.edition.spaces[claim.space].price

    def rival_pays(self, claim):
        self.favours(lambda: self.gains(lambda p: p.sale()[1] * (p.sale()[0] in self.rivals())), claim.more)

    def shares(self, claim, measure, sign):
        assert is_in_ten(claim.better, self.each(0, measure))
        assert is_in_ten(claim.worse, self.each(1, measure))
        assert sign * claim.better > sign * claim.worse
        self.favours(lambda: [sign * gain for gain in self.gains(measure)])

    def later_colour(self, claim):
        spaces = colour_of(self.edition, claim.colour)
        self.shares(claim, lambda played: played.has(claim.seat, spaces), 1 if claim.seat == self.seat else -1)

    def ruin(self, claim):
        self.shares(claim, lambda p: any(e["kind"] == "bankrupt" and e["seat"] == self.seat for e in p.events), -1)

    def threat(self, claim):
        assert (claim.seat, claim.other) == (self.reason.better.number, self.reason.worse.number)
        assert (claim.share > claim.others_share) == (self.decision.kind in ("choose-payer", "steal-chip"))
        wins = Counter()
        for number in range(72):
            wins.update(self.search.play(self.contrast.better.plan, number, 60).winners)
        # These are whole games, where the claim goes by the learned estimate.
        assert abs(claim.share - 10 * wins[claim.seat] / 72) <= 2.5
        assert abs(claim.others_share - 10 * wins[claim.other] / 72) <= 2.5

    def keeps_card(self, claim):
        power = verbs.FORMS[claim.verb][0].removeprefix("play ")

        def plays(events):
            return sum(e["kind"] == "played" and e["seat"] == self.seat and e["card"].endswith(power) for e in events)

        held = sum(card.endswith(power) for card in self.view.players[self.seat].cards)
        assert (plays(self.better.events), plays(self.worse.events)) == (0, 1)
        assert is_in_ten(claim.share, self.each(0, lambda played: plays(played.events) >= held))


def is_estimate(claim):
    return any(
        "Rough" in str(kind) and getattr(claim, name) is not None for name, kind in type(claim).__annotations__.items()
    )
