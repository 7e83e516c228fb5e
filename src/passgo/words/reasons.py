"""Why one choice is better than another, in whole sentences. An estimate says "should", "probably" or "about"."""

from typing import NamedTuple, assert_never

from passgo.api.view import View
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.text import counted, listed
from passgo.words import claims
from passgo.words.card_choices import OF_A_PLAYER
from passgo.words.games import words_for
from passgo.words.phrases import money, place_name
from passgo.words.prompts import out_of_reach
from passgo.words.trips import is_trip

_CARDS = {
    verbs.JAIL_FREE: "Out of Jail card",
    verbs.VETO: "Veto",
    verbs.FREE_RIDE: "Free Ride",
    verbs.FREE_HOUSE: "Free House",
    verbs.TAKE: "Take",
    verbs.SWAP: "Swap",
}
_DOING = {
    verbs.BAIL: "paying bail",
    verbs.BUY: "buying",
    verbs.COLLECT: "collecting",
    verbs.UPGRADE: "upgrading",
    verbs.ACCEPT: "accepting",
    verbs.DECLINE: "declining",
    verbs.WITHDRAW: "withdrawing",
    verbs.JAIL_FREE: "playing Out of Jail",
    verbs.VETO: "playing Veto",
    verbs.BANKRUPT: "going bankrupt",
}
_DOING_ON_A_SPACE = {
    verbs.RIDE: "riding to {space}",
    verbs.FREE_RIDE: "a Free Ride to {space}",
    verbs.BUILD: "building on {space}",
    verbs.MORTGAGE: "mortgaging {space}",
    verbs.REDEEM: "paying off {space}",
    verbs.FREE_HOUSE: "a Free House on {space}",
    verbs.TAKE: "taking {space}",
    verbs.SWAP: "swapping {space} for {other}",
}
# By the kind of decision.
_PASSING = {"ride": "staying here", "veto": "letting it happen"}


class Course(NamedTuple):
    """A choice, which is None for waiting. If it `buys`, it is a trip whose claim counts on buying what is there."""

    action: Action | None
    buys: bool = False


def reason_in_words(
    view: View, verdict: claims.Verdict, claim: claims.Claim | None, better: Course, worse: Course
) -> str:
    """Tells the view's seat why one course is better than another."""
    one, other = doing(view, better.action), doing(view, worse.action)
    if one == other:
        one, other = "this deal", "the other deal"  # nothing else can share a name
    if claim is None:
        return {
            "clear": f"{_opening(one)} wins more often than {other}, but no one thing explains why.",
            "close": f"It is close: {other} does about as well.",
            "unsure": f"It is hard to tell whether {one} really beats {other}.",
        }[verdict]
    if isinstance(claim, claims.AboutResult | claims.AboutPosition):
        one, other = one + " and buying it" * better.buys, other + " and buying it" * worse.buys
    sentence = _opening(_Telling(view, one, other).told(claim))
    if verdict == "clear" or isinstance(claim, claims.Wins | claims.Gift | claims.OnlyChoice | claims.OutOfReach):
        return sentence
    return f"{sentence} {'It is close, though.' if verdict == 'close' else 'It is hard to be sure, though.'}"


def about_as_good(view: View, action: Action | None, best: Action | None) -> str:
    """Names a runner-up that is close to the best."""
    runner_up = doing(view, action)
    return f"{'Another deal' if runner_up == doing(view, best) else _opening(runner_up)} is about as good."


def doing(view: View, action: Action | None) -> str:
    """Names a choice as the subject of a sentence: "riding to Yoga Studio"."""
    decision, edition = view.decision, view.edition
    assert decision is not None
    if action is None:
        return "waiting"
    match action.code:
        case verbs.ROLL:
            return "rolling" if view.players[decision.seat].jail is None else "rolling for doubles"
        case verbs.PASS:
            return _PASSING.get(decision.kind, "passing")
        case verbs.BID:
            return f"bidding {money(edition, action.number)}"
        case verbs.SELL:
            return words_for(edition).sale(action.number)
        case verbs.OFFER:
            parties = {seat for each in action.transfers for seat in (each.giver, each.taker)} - {view.seat}
            return f"the deal with {listed(view.players[seat].name for seat in sorted(parties))}"
        case verbs.CHOOSE if decision.kind in OF_A_PLAYER:
            verb = "swapping places with" if decision.kind == "swap-places" else "choosing"
            return f"{verb} {view.players[action.number].name}"
        case verbs.CHOOSE:
            verb = "moving to" if is_trip(view, action) else "giving up" if decision.space is None else "taking"
            return f"{verb} {place_name(edition, action.number)}"
    if action.code in _DOING:
        return _DOING[action.code]
    space, other = place_name(edition, action.number), place_name(edition, action.other)
    return _DOING_ON_A_SPACE[action.code].format(space=space, other=other)


def _opening(words: str) -> str:
    """Gives our own words a capital. No sentence here opens with a name, whose case is its owner's."""
    return words[0].upper() + words[1:]


def _games(share: int) -> str:
    return {0: "hardly any games", 10: "nearly all games"}.get(share) or f"about {counted(share, 'game')} in 10"


def _share(share: int) -> str:
    """The same, once the games have been named."""
    return {0: "hardly any", 10: "nearly all"}.get(share) or f"about {share} in 10"


class _Telling:
    """Words claims about the choices that are called `better` and `worse`."""

    def __init__(self, view: View, better: str, worse: str) -> None:
        self.view, self.better, self.worse = view, better, worse
        self.edition, self.words = view.edition, words_for(view.edition)

    def told(self, claim: claims.Claim) -> str:
        if isinstance(claim, claims.AboutResult):
            return self._about_result(claim)
        if isinstance(claim, claims.AboutPosition):
            return self._about_position(claim)
        return self._about_sale(claim) if isinstance(claim, claims.AboutSale) else self._about_later(claim)

    def _money(self, amount: int) -> str:
        return money(self.edition, amount)

    def _who(self, seat: int) -> str:
        return "you" if seat == self.view.seat else self.view.players[seat].name

    def _about_result(self, claim: claims.AboutResult) -> str:
        better, worse = self.better, self.worse
        match claim:
            case claims.OnlyChoice(may_deal):
                return f"{better} is your only move{', unless you offer a deal' * may_deal}."
            case claims.OutOfReach():
                return out_of_reach(self.view) or ""
            case claims.Wins():
                return f"{better} wins the game."
            case claims.Loses(seat):
                return f"{worse} would win the game for {self._who(seat)}."
            case claims.Ends(lead, otherwise):
                ends = f"{better} ends the game, with you probably {self._standing(lead)}."
                if otherwise is None:
                    return ends
                return f"{ends} After {worse} you would probably finish {self._standing(otherwise)}."
            case claims.PlaysOn(behind):
                return f"{worse} would end the game, with you probably {self._standing(-behind)}."
            case _:
                assert_never(claim)

    def _about_position(self, claim: claims.AboutPosition) -> str:
        better, worse, jail = self.better, self.worse, self.edition.jail_name
        match claim:
            case claims.Trade():
                return self._trade(claim)
            case claims.Gift(cash):
                return f"{better} gains you {self._money(cash)}, and you give nothing for it."
            case claims.Change():
                return self._change(claim)
            case claims.Colour():
                return self._colour(claim)
            case claims.HigherRent(_, before, after, near):
                rise = f"raises the rent there from {self._money(before)} to {self._money(after)}"
                rise = rise if before else f"lets you charge {self._money(after)} in rent there"
                reach = "" if near is None else f", and {self._who(near)}'s next throw can reach it"
                return f"{better} {rise}{reach}."
            case claims.CanWait(_, cost):
                return f"{worse} can wait: it costs {self._money(cost)}, and no rival's next throw can reach it."
            case claims.Settles(debt, short):
                covers = f"{better} covers the {self._money(debt)} that you owe"
                return f"{covers}, while {worse} leaves you {self._money(short)} short."
            case claims.CashLeft(left, otherwise):
                spare = f"{better} pays the debt with {self._money(left)} left to play with"
                return f"{spare}, while {worse} leaves you {self._money(otherwise) if otherwise else 'nothing'}."
            case claims.LeavesJail(last_try):
                miss = f"costs you the {self._money(self.edition.bail)} bail" if last_try else "fails"
                return f"{better} gets you out of {jail} now, while {worse} {miss} 5 times in 6."
            case claims.FreeTry(bail):
                return (
                    f"{better} gets you out free 1 time in 6. If it fails, you pay the same {self._money(bail)} bail."
                )
            case _:
                assert_never(claim)

    def _change(self, claim: claims.Change) -> str:
        who = self._who(claim.seat)

        def effect(amount: int, ending: str) -> str:
            if claim.asset == "rent":
                return f"{'raise' if amount > 0 else 'lower'}{ending} your rents by {self._money(abs(amount))}"
            figure = self._amount(claim.asset, abs(amount))
            if claim.seat == self.view.seat:
                return f"{'gain' if amount > 0 else 'cost'}{ending} you {figure}"
            # A name may end in a number, so none is followed by a figure.
            return f"give{ending} {figure} to {who}" if amount > 0 else f"take{ending} {figure} from {who}"

        if not claim.better and claim.asset == "cash":
            return f"{self.better} saves the {self._money(-claim.worse)} that {self.worse} would cost you."
        if not claim.better:
            return f"{self.worse} would {effect(claim.worse, '')}, and {self.better} would not."
        colour = f"completes {claim.completes} and " if claim.completes else ""
        does = f"{self.better} {colour}{effect(claim.better, 's')}"
        otherwise = effect(claim.worse, "").removesuffix(" Experience")
        return f"{does}, while {self.worse} would {otherwise}." if claim.worse else f"{does}."

    def _trade(self, claim: claims.Trade) -> str:
        would, ending = ("", "s") if claim.is_better else ("would ", "")
        mine = f"{would}{'gain' if claim.mine > 0 else 'cost'}{ending} you {self.words.score(abs(claim.mine))}"
        only = "only " if claim.mine * claim.theirs > 0 and abs(claim.theirs) < abs(claim.mine) else ""
        theirs = f"{would}{'gain' if claim.theirs > 0 else 'lose'}{ending} {only}{abs(claim.theirs)}"
        return f"{self.better if claim.is_better else self.worse} {mine}, while {self._who(claim.seat)} {theirs}."

    def _amount(self, of: claims.Asset, amount: int) -> str:
        if of == "chips":
            return counted(amount, "chip")
        return self.words.score(amount) if of == "experience" else self._money(amount)

    def _colour(self, claim: claims.Colour) -> str:
        better, worse, colour, who = self.better, self.worse, claim.colour, self._who(claim.seat)
        fate = {
            "completes": f"{better} completes {colour} for you",
            "keeps": f"{better} keeps your {colour} whole, unlike {worse}",
            "blocks": f"{better} gets the one {self.words.deed} that {who} needs to complete {colour}",
            "breaks": f"{better} breaks up {who}'s {colour}",
            "withholds": f"{worse} would complete {colour} for {who}",
        }[claim.fate]
        if claim.points is not None:
            return f"{fate} and gain {self.words.score(claim.points)}."
        if claim.rent is None:
            return f"{fate}, and a whole colour doubles the rent."
        if claim.fate == "withholds":
            return f"{fate}, and leave you about {self._money(claim.rent)} worse off in rent."
        return f"{fate}, and should leave you about {self._money(claim.rent)} better off in rent."

    def _about_sale(self, claim: claims.AboutSale) -> str:
        better, worse, name = self.better, self.worse, self.edition.spaces[claim.space].name
        match claim:
            case claims.GoodBuy(_, price, rent):
                gain = f"leave you about {self._money(rent)} better off in rent"
                if better == _DOING[verbs.BUY]:
                    return f"buying {name} for {self._money(price)} should {gain}."
                return f"{better} should lead to your getting {name} for about {self._money(price)}, and {gain}."
            case claims.BadBuy(_, price, back, turns):
                cost = "costs" if worse == _DOING[verbs.BUY] else "would cost you about"
                return f"getting {name} {cost} {self._money(price)}, and {self._return(back, turns)}."
            case claims.Cheaper(_, price, otherwise):
                return f"{self._gets(better, name, price)}, while {self._gets(worse, 'it', otherwise)}."
            case claims.RivalsBargain(_, seat, price, rent):
                rival = "a rival" if seat is None else self._who(seat)
                return (
                    f"after {worse}, {rival} would probably get {name} for about {self._money(price)},"
                    f" and be about {self._money(rent)} better off in rent."
                )
            case claims.RivalOverpays(space, seat, price):
                rival = "a rival" if seat is None else self._who(seat)
                return (
                    f"after {better}, {rival} will probably pay about {self._money(price)} for {name},"
                    f" more than its price of {self._money(self.edition.property_at(space).price)}."
                )
            case claims.RivalPays(_, more):
                return f"{better} should make a rival pay about {self._money(more)} more for {name} than {worse} would."
            case _:
                assert_never(claim)

    def _gets(self, choice: str, name: str, price: int) -> str:
        if choice == _DOING[verbs.BUY]:
            return f"buying gets you {name} for {self._money(price)}"
        return f"after {choice} you would probably get {name} for about {self._money(price)}"

    def _return(self, back: int | None, turns: int) -> str:
        earns = "is unlikely to earn that back" if back is None else f"should earn back only about {self._money(back)}"
        return f"{earns} {self._in_time_left(turns)}"

    def _in_time_left(self, turns: int) -> str:
        return f"in the {turns} or so turns that you have left" if turns > 1 else "with the game so near its end"

    def _about_later(self, claim: claims.AboutLater) -> str:
        better, worse = self.better, self.worse
        match claim:
            case claims.Earns():
                return self._earns(claim)
            case claims.SetsBack(seat, amount):
                less = f"about {amount} less Experience"
                return f"{better} should leave {self._who(seat)} with {less} at the end than {worse} would."
            case claims.PoorReturn(cost, back, turns, True):
                return f"{worse} costs {self._money(cost)}, and {self._return(back, turns)}."
            case claims.PoorReturn(cost, back, turns):
                loss = "less than that" if back is None else f"only about {self._money(back)}"
                return (
                    f"{better} leaves you {self._money(cost)} more in cash than {worse},"
                    f" and should lose you {loss} {self._in_time_left(turns)}."
                )
            case claims.LaterColour(seat, colour, share, otherwise):
                owns = "you end up" if seat == self.view.seat else f"{self._who(seat)} ends up"
                then = f"{owns} with all of {colour}"
                if share > otherwise:
                    return f"after {better}, {then} in {_games(share)}, against {_share(otherwise)} after {worse}."
                return f"after {worse}, {then} in {_games(otherwise)}, against {_share(share)} after {better}."
            case claims.Ruin(share, otherwise):
                ruin = f"after {worse} you go bankrupt in {_games(otherwise)}"
                return f"{ruin}, against {_share(share)} after {better}."
            case claims.Threat(seat, share, other, others_share):
                name = self._who(seat)
                return (
                    f"the {'bigger' if share > others_share else 'smaller'} threat is {name}, who wins {_games(share)}"
                    f" from here, while {self._who(other)} wins {_share(others_share)}."
                )
            case claims.KeepsCard(verb, share):
                return f"{better} keeps your {_CARDS[verb]}, which you go on to play in {_games(share)}."
            case _:
                assert_never(claim)

    def _standing(self, lead: int) -> str:
        return f"about {self.words.score(abs(lead))} {'ahead' if lead > 0 else 'behind'}"

    def _earns(self, claim: claims.Earns) -> str:
        amount = self._money(claim.amount)
        gain = {
            "rent": f"leave you about {amount} better off in rent",
            "salary": f"bring you about {amount} more in salary",
            "salary-and-cards": f"bring you about {amount} more in salary and from cards",
            "chips": f"get you about {counted(claim.amount, 'more chip')} by the end",
            "experience": f"get you about {claim.amount} more Experience by the end",
        }[claim.income]
        if claim.cash:
            more, joint = ("more", "and") if claim.cash > 0 else ("less", "but")
            cash = f"{self._money(abs(claim.cash))} {more} in cash"
            return f"{self.better} leaves you {cash} than {self.worse}, {joint} should {gain}."
        return f"{self.better} should {gain} than {self.worse}."
