"""The commands that write letters, reports and enquiries, and the umpire's rulings on a letter."""

from abc import abstractmethod
from dataclasses import replace

from rules.command import Applied, Command
from rules.orders.battle import Battle
from rules.orders.faults import OrdersFault
from rules.orders.letters import rides
from rules.orders.model.correspondence import Enquiry, Letter, Paper, UmpireReport, Writing
from rules.orders.model.dispatch import Stage
from rules.orders.model.roster import ARMY
from rules.orders.view import Phase, last_revealed
from rules.refusals import Illegal
from rules.table import EVERYONE, UMPIRES, Event, Party
from rules.view import Context, Viewer


class LetterAwaitsUmpire(Event, stored_as="orders.LetterAwaitsUmpire"):
    letter: Letter


class UmpireReported(Event, stored_as="orders.UmpireReported"):
    report: UmpireReport


class Enquired(Event, stored_as="orders.Enquired"):
    enquiry: Enquiry


class EnquiryAnswered(Event, stored_as="orders.EnquiryAnswered"):
    enquiry: Enquiry


class PaperCommand(Command):
    key: str
    """The paper's. Whoever writes a new one draws it at random."""

    def period(self, state: Battle) -> str:
        return str(state.turn)


def _added(battle: Battle, paper: Paper, *told: tuple[Event, Party]) -> Applied:
    _require_content(paper.writing)
    return Applied(replace(battle, correspondence=battle.correspondence.adding(paper)), told)


def _amended(battle: Battle, paper: Paper, *told: tuple[Event, Party]) -> Applied:
    return Applied(replace(battle, correspondence=battle.correspondence.amending(paper)), told)


def _require_content(writing: Writing) -> None:
    if not (writing.text.strip() or writing.pictures):
        raise Illegal(OrdersFault.NOTHING_WRITTEN)


def _require_umpire(by: Viewer) -> None:
    if not by.sees_all:
        raise Illegal(OrdersFault.NOT_UMPIRE)


class SendLetter(PaperCommand, stored_as="orders.SendLetter"):
    """Send a letter by aide. Before the battle, one to a comrade is handed over at once."""

    side: Party
    sender: int
    recipient: int | None
    """None for the enemy, under a flag of truce."""
    writing: Writing
    paces: int = 0
    """The distance, where the player gives it."""
    answers: str = ""

    def apply(self, state: Battle, by: Viewer, context: Context) -> Applied:
        letter = self._written(state, by)
        if letter.truce or (state.house.blind and state.turn):
            return _added(state, letter, (LetterAwaitsUmpire(letter), UMPIRES))
        if state.turn:
            due = rides.due_after(letter, self.paces, state.house, state.turn)
            return _added(state, replace(letter, due=due))
        letter = rides.ended(letter, {self.side: state.army(self.side)}, 0)
        return _added(state, letter, *rides.news_of([letter]))

    def _written(self, battle: Battle, by: Viewer) -> Letter:
        army = battle.army(self.side)
        if self.side not in by.parties or self.sender not in rides.generals_of(army, by.parties):
            raise Illegal(OrdersFault.NO_GENERAL)
        if not army.roster.units():
            raise Illegal(OrdersFault.NO_ARMY)
        recipient, name = self._address(battle, by)
        return Letter(
            self.key,
            battle.turn,
            self.writing,
            self.side,
            army.roster[self.sender].name,
            name,
            truce=self.recipient is None,
            answers=self.answers,
            sender=self.sender,
            recipient=recipient,
            writer=army.holder(self.sender),
        )

    def _address(self, battle: Battle, by: Viewer) -> tuple[int, str]:
        """The recipient's place, and the name that is written on the letter."""
        if self.recipient is None:
            theirs = battle.correspondence.letters.get(self.answers)
            if theirs and theirs.truce and theirs.reader in by.parties:
                return theirs.sender or ARMY, theirs.sender_name
            return ARMY, ""
        army = battle.army(self.side)
        general = army.roster[army.present(self.recipient)]
        if not general.is_general:
            raise Illegal(OrdersFault.NOT_A_GENERAL, typed=general.name)
        return self.recipient, general.name


class RuleOnLetter(PaperCommand):
    """The umpire's ruling on a letter that is still on the road."""

    def apply(self, state: Battle, by: Viewer, context: Context) -> Applied:
        _require_umpire(by)
        letter = state.correspondence.letters.get(self.key)
        if letter is None or letter.stage is not Stage.RIDING:
            raise Illegal(OrdersFault.OVERTAKEN)
        return _amended(state, self.change(letter, state))

    @abstractmethod
    def change(self, letter: Letter, battle: Battle) -> Letter: ...


class MeasureRide(RuleOnLetter, stored_as="orders.MeasureRide"):
    paces: int

    def change(self, letter: Letter, battle: Battle) -> Letter:
        return replace(letter, due=rides.due_after(letter, self.paces, battle.house, battle.turn))


class RetimeLetter(RuleOnLetter, stored_as="orders.RetimeLetter"):
    due: int

    def change(self, letter: Letter, battle: Battle) -> Letter:
        return replace(letter, due=max(self.due, battle.turn))


class DoomLetter(RuleOnLetter, stored_as="orders.DoomLetter"):
    fate: Stage | None
    """Lost or captured when the turn ends. Until then, None undoes it."""

    def change(self, letter: Letter, battle: Battle) -> Letter:
        fates = (None, Stage.LOST) if letter.truce else (None, Stage.LOST, Stage.CAPTURED)
        if self.fate not in fates:
            raise Illegal(OrdersFault.OVERTAKEN)
        return replace(letter, doom=self.fate)


class SendReport(PaperCommand, stored_as="orders.SendReport"):
    to: Party
    writing: Writing

    def apply(self, state: Battle, by: Viewer, context: Context) -> Applied:
        _require_umpire(by)
        about = last_revealed(state.turn, state.phase)
        report = UmpireReport(self.key, state.turn, self.writing, self.to, about)
        return _added(state, report, (UmpireReported(report), self.to))

    def period(self, state: Battle) -> str:
        """A report on a turn's play goes when that turn's reveal is undone."""
        return f"{state.turn} {state.phase is Phase.PLAY}"


class Enquire(PaperCommand, stored_as="orders.Enquire"):
    asker: Party
    writing: Writing

    def apply(self, state: Battle, by: Viewer, context: Context) -> Applied:
        if self.asker not in by.parties - {EVERYONE, UMPIRES, *context.sides}:
            raise Illegal(OrdersFault.NOT_YOUR_SIDE)
        enquiry = Enquiry(self.key, state.turn, self.writing, self.asker)
        return _added(state, enquiry, (Enquired(enquiry), UMPIRES))


class AnswerEnquiry(PaperCommand, stored_as="orders.AnswerEnquiry"):
    writing: Writing

    def apply(self, state: Battle, by: Viewer, context: Context) -> Applied:
        _require_umpire(by)
        asked = state.correspondence.enquiries.get(self.key)
        if asked is None or asked.answer:
            raise Illegal(OrdersFault.OVERTAKEN)
        _require_content(self.writing)
        enquiry = replace(asked, answer=self.writing, answered=state.turn)
        told = EnquiryAnswered(replace(enquiry, position=0))
        return _amended(state, enquiry, (told, enquiry.asker))
