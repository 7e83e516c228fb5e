"""The game from where it stands to its end, or until the players leave."""

from passgo.api.bot_turns import BotMove, next_bot_move
from passgo.cli.terminal.auctions import ProxyBidder
from passgo.cli.terminal.dialogue import Dialogue
from passgo.cli.terminal.display import Display
from passgo.cli.terminal.parting import final_scores, how_to_review, say_how_to_resume
from passgo.cli.terminal.session import Session
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.errors import PassgoError


def play_until_stopped(session: Session) -> None:
    try:
        Loop(session).run()
    except (EOFError, KeyboardInterrupt) as stop:
        if not session.game.over:
            say_how_to_resume(session)
        if isinstance(stop, KeyboardInterrupt) and session.unsaved is None:
            raise
    if session.unsaved is not None:
        raise PassgoError(f"The latest actions were not saved. {session.unsaved}")


class Loop:
    def __init__(self, session: Session) -> None:
        self.session, self.game = session, session.game
        self.display, self.proxy = Display(session), ProxyBidder(session)
        self.dialogue = Dialogue(session, self.display, self.proxy)
        self._holding_for: int | None = None  # the person for whom a bot's roll is held back
        self._shown: dict[int, set[tuple[int, str]]] = {}  # what each person could do when last asked before a roll

    def run(self) -> None:
        while not self.game.over:
            version = self.session.record.version
            self._step()
            self._tidy_up(version)
        if not self.session.people_still_in():
            self.display.tell()
        self.display.draw(final_scores(self.session) + how_to_review(self.session))

    def _step(self) -> None:
        session, move, actor = self.session, next_bot_move(self.game), self.game.actor
        assert actor is not None
        if move is not None and (person := self._wanting_a_word(move)) is not None:
            self._ask(person, move)
        elif move is not None:
            session.apply(*move)
        elif (action := self.proxy.answer(actor) or self._forced_answer(actor)) is not None:
            session.apply(actor, action)
        else:
            self._ask(actor, None)

    def _ask(self, seat: int, bot_roll: BotMove | None) -> None:
        decision = self.game.view(None).decision
        if decision is not None and decision.kind == "roll":
            self._shown |= {person: self._openings(person) for person in self.session.people}
        self.dialogue.ask(seat, bot_roll)

    def _tidy_up(self, since: int) -> None:
        session, decision = self.session, self.game.view(None).decision
        kinds = {event["kind"] for move in session.record.moves(since) for event in move.events}
        if "auction" in kinds or decision is None or decision.kind != "auction":
            self.proxy.forget()
        if "rolled" in kinds:
            self._holding_for = self.dialogue.out_of_turn = None
        if "turn" in kinds and not session.people_still_in():
            self.display.tell()

    def _wanting_a_word(self, move: BotMove) -> int | None:
        """A bot's roll waits when the people have asked for that, or one of them can newly build or play a card."""
        session = self.session
        people = session.people_still_in() if move.action.code == verbs.ROLL else []
        if not people:
            return None
        if self._holding_for is None and session.screen.interactive:
            self._holding_for = next((s for s in people if self._openings(s) - self._shown.get(s, set())), None)
        if self._holding_for is None and session.waits_for_bots:
            self._holding_for = people[0]
        return self._holding_for

    def _openings(self, seat: int) -> set[tuple[int, str]]:
        """Each colour that the seat can build on, and each kept card that it can play."""
        legal, edition = self.game.legal_actions(seat), self.session.edition
        builds = {(act.code, edition.property_at(act.number).colour) for act in legal if act.code == verbs.BUILD}
        return builds | {(act.code, "") for act in legal if act.code in (verbs.FREE_HOUSE, verbs.TAKE, verbs.SWAP)}

    def _forced_answer(self, seat: int) -> Action | None:
        """C13. Not for a script, which has a line for every decision."""
        session, view = self.session, self.game.view(seat)
        legal = view.legal_actions()
        if not session.screen.interactive or len(legal) != 1 or legal[0].code not in (verbs.PASS, verbs.CHOOSE):
            return None
        assert view.decision is not None
        if view.decision.kind == "buy" and session.may_offer(seat) and view.players[seat].owns:
            return None  # a deal might raise the price
        if view.decision.kind in ("buy", "ride"):
            session.news.append(f"{session.names[seat]} is short of cash.")
        return legal[0]
