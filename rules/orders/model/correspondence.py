"""All that is written in a battle besides orders: letters, the umpire's reports, and enquiries."""

from collections.abc import Iterable
from dataclasses import field, replace

from rules.orders.faults import OrdersFault
from rules.orders.model.dispatch import Stage
from rules.refusals import Illegal
from rules.table import Party
from rules.value import Value


class Writing(Value, stored_as="orders.Writing"):
    """What someone has typed, and the names of the pictures that go with it."""

    text: str
    pictures: tuple[str, ...] = ()


class Letter(Value, stored_as="orders.Letter"):
    """From one general to another. A view leaves blank whatever its viewer may not know."""

    key: str
    """Random, so that it tells nothing of how many others there are."""
    turn: int
    """In which it was written."""
    writing: Writing
    side: Party
    """Its sender's."""
    sender_name: str
    recipient_name: str
    """Both as written on it. One under a flag of truce may name no recipient."""
    truce: bool = False
    """Whether it goes to the enemy."""
    answers: str = ""
    """The key of the letter to which it replies."""
    sender: int | None = None
    recipient: int | None = None
    """Their places, each in his own army."""
    writer: Party | None = None
    """Who played the sender."""
    stage: Stage = Stage.RIDING
    due: int | None = None
    """The turn at whose end it arrives. None until the umpire has set the distance."""
    doom: Stage | None = None
    """Lost or captured, if the umpire has so ruled. It takes effect when the turn ends."""
    ended: int | None = None
    """The turn at whose end it was delivered, lost or captured."""
    reader: Party | None = None
    """Who read it then: whoever held its recipient, or the side that captured it."""
    position: int = 0

    @property
    def awaits_umpire(self) -> bool:
        return self.stage is Stage.RIDING and self.due is None and not self.doom


class UmpireReport(Value, stored_as="orders.UmpireReport"):
    """What the umpire tells a seat, a side or everyone. They read it at once."""

    key: str
    turn: int
    """In which it was written."""
    writing: Writing
    to: Party
    about: int
    """The last turn whose markers had been revealed."""
    position: int = 0


class Enquiry(Value, stored_as="orders.Enquiry"):
    """A player's private question to the umpire, with its answer. Each is read at once."""

    key: str
    turn: int
    """In which it was asked."""
    writing: Writing
    asker: Party
    """A seat."""
    answer: Writing | None = None
    answered: int | None = None
    """The turn in which it was."""
    position: int = 0


Paper = Letter | UmpireReport | Enquiry
"""Its `position` puts it in order among the others. Each view counts only those that it holds."""


class Correspondence(Value, stored_as="orders.Correspondence"):
    """Every paper, by key. Spent ones leave for the game's archive."""

    letters: dict[str, Letter] = field(default_factory=dict)
    reports: dict[str, UmpireReport] = field(default_factory=dict)
    enquiries: dict[str, Enquiry] = field(default_factory=dict)
    count: int = 0
    """How many have been written."""

    @classmethod
    def of(cls, papers: Iterable[Paper], count: int) -> "Correspondence":
        every = sorted(papers, key=lambda each: each.position)
        return cls(
            {each.key: each for each in every if isinstance(each, Letter)},
            {each.key: each for each in every if isinstance(each, UmpireReport)},
            {each.key: each for each in every if isinstance(each, Enquiry)},
            count,
        )

    def papers(self) -> list[Paper]:
        """Oldest first."""
        every: list[Paper] = [*self.letters.values(), *self.reports.values()]
        return sorted([*every, *self.enquiries.values()], key=lambda each: each.position)

    def paper(self, key: str) -> Paper:
        found = self.letters.get(key) or self.reports.get(key) or self.enquiries.get(key)
        if found is None:
            raise Illegal(OrdersFault.OVERTAKEN)
        return found

    def adding(self, paper: Paper) -> "Correspondence":
        count = self.count + 1
        return self.of([*self.papers(), replace(paper, position=count)], count)

    def amending(self, *papers: Paper) -> "Correspondence":
        """With these in place of their earlier versions."""
        return self.of([*self.papers(), *papers], self.count)

    def put_away(self, turn: int) -> tuple["Correspondence", list[Paper]]:
        """Part what is still in play, or was news last turn, from the rest."""
        spent = {each.key: each for each in self.papers() if _is_spent(each, turn)}
        kept = (each for each in self.papers() if each.key not in spent)
        return self.of(kept, self.count), list(spent.values())


def _is_spent(paper: Paper, turn: int) -> bool:
    match paper:
        case Letter():
            # Only the letter itself says where a reply under a flag of truce must go.
            last_news = None if paper.truce else paper.ended
        case UmpireReport():
            last_news = paper.about
        case Enquiry():
            last_news = paper.answered
    return last_news is not None and last_news < turn - 1
