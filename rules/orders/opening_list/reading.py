"""Reads each entry of a list as orders, or as a doubt to put to its writer."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from rules.orders.dispatches import sending
from rules.orders.faults import OrdersFault
from rules.orders.model.army import Army
from rules.orders.model.orders import (
    FRIENDLY,
    MAX_DETAIL,
    MAX_PLAN,
    Alternative,
    Instruction,
    Order,
    Task,
)
from rules.orders.model.roster import ARMY, Arm, Level
from rules.orders.opening_list import doubts, phrases
from rules.orders.opening_list.command import ListedOrder
from rules.orders.opening_list.doubts import FIRST, SECOND, Answer, ListDoubt, ListFault, Topic
from rules.orders.opening_list.entries import Cutter, Entry
from rules.orders.opening_list.naming import LooseNames, Troops
from rules.orders.opening_list.phrases import Clause, Phrase, trimmed
from rules.refusals import Illegal, Refusal
from rules.table import Party
from rules.value import Value

_SENTENCES = re.compile(r"[.!]\s+\w")
_Rank = tuple[int, int]


class Reading(Value):
    """One entry, as it is understood."""

    entry: Entry
    orders: tuple[ListedOrder, ...] = ()
    doubt: ListDoubt | None = None
    is_left_out: bool = False


class _Unclear(Exception):
    def __init__(self, doubt: ListDoubt) -> None:
        self.doubt = doubt


def read_list(
    text: str,
    answers: Sequence[Answer],
    army: Army,
    parties: Collection[Party],
    arms: Mapping[str, Collection[Arm]],
) -> list[Reading]:
    """Read a list written by these parties. `arms` are the words for arms, such as `guns`.

    A unit gets one order: that of the line which names it most closely, and of two such the later.
    """
    names = LooseNames(army.roster, arms)
    said = {(each.entry, each.topic, each.about): each.words for each in answers}
    cutter = Cutter(names, lambda line: (line, Topic.JOIN, "") in said)
    readings: list[Reading] = []
    best: dict[int, tuple[_Rank, int]] = {}
    for index, entry in enumerate(cutter.entries(text)):
        own = {key[1:]: words for key, words in said.items() if key[0] == entry.typed}
        reader = _EntryReader(entry, own, army, parties, names)
        readings.append(
            reader.read(cutter.names_in(entry.subject), cutter.names_in(entry.excepted))
        )
        for target in (target for each in readings[-1].orders for target in each.targets):
            claim = reader.ranks[target], index
            best[target] = max(best.get(target, claim), claim)

    def narrowed(reading: Reading, index: int) -> Reading:
        orders = (
            replace(each, targets=tuple(t for t in each.targets if best[t][1] == index))
            for each in reading.orders
        )
        return replace(reading, orders=tuple(each for each in orders if each.targets))

    return [narrowed(reading, index) for index, reading in enumerate(readings)]


class _EntryReader:
    def __init__(
        self,
        entry: Entry,
        answers: Mapping[tuple[Topic, str], tuple[str, ...]],
        army: Army,
        parties: Collection[Party],
        names: LooseNames,
    ) -> None:
        self._entry, self._answers, self._names = entry, answers, names
        self._army, self._roster, self._parties = army, army.roster, parties
        self._left_out: set[int] = set()
        self.ranks: dict[int, _Rank] = {}
        """How closely the entry names each of its targets."""

    def read(self, subject: list[str], excepted: list[str]) -> Reading:
        entry = self._entry
        if entry.is_title or (Topic.LEAVE_OUT, "") in self._answers:
            return Reading(entry, is_left_out=True)
        try:
            troops = self._troops(subject)
            self._left_out = {unit for typed in excepted for unit in self._units_named(typed)}
            return Reading(entry, tuple(self._orders(troops)))
        except _Unclear as unclear:
            return Reading(entry, doubt=unclear.doubt)
        except Refusal as refusal:
            return Reading(entry, doubt=doubts.Unsound(refusal))

    def _find(self, typed: str, under: int, arms: Collection[Arm | None] | None = None) -> Troops:
        """Whom a name means. If `arms` are given, it must be one member, of one of them."""
        [name] = self._answers.get((Topic.NAME, typed), [typed])

        def suits(place: int) -> bool:
            return arms is None or self._roster[place].arm in arms

        found = [t for t in self._names.matches(name, under) if not (arms and t.arms)]
        if len(found := [each for each in found if suits(each.place)]) == 1:
            return found[0]
        offered = filter(suits, self._names.candidates(name))
        raise _Unclear(doubts.WhichName(typed, tuple(self._names.labels[p] for p in offered)))

    def _units_named(self, typed: str) -> list[int]:
        place, arms = self._find(typed, self._entry.under)
        return [u for u in self._roster.units(place) if not arms or self._roster[u].arm in arms]

    def _troops(self, subject: list[str]) -> list[Troops]:
        """Whom the entry is for. A body named before one of its own units only says where it is."""
        found: list[Troops] = []
        for typed in subject or [""]:
            troops = self._find(typed, found[-1].place if found else self._entry.under)
            above = set(self._roster.above(troops.place))
            found = [*(each for each in found if each.arms or each.place not in above), troops]
        for place, arms in found:
            if not (arms or sending.tasks_for(self._army, self._parties, place)):
                raise Illegal(OrdersFault.NOT_YOUR_COMMAND)
        return found

    def _targets(self, troops: Troops, task: Task) -> list[int]:
        army, (place, arms) = self._army, troops
        targets = [t for t in sending.targets_of(army, place, task) if t not in self._left_out]
        if arms is None:
            return (
                targets if sending.sender_for(army, self._parties, place, task) is not None else []
            )
        return [
            t for t in targets if army.roster[t].arm in arms and army.holder(t) in self._parties
        ]

    def _orders(self, troops: list[Troops]) -> list[ListedOrder]:
        phrase = phrases.phrase(self._entry.says)
        possible = [task for task in Task if any(self._targets(each, task) for each in troops)]
        if not possible:
            raise Illegal(ListFault.NOBODY)
        tasks, details = self._verb(self._as_meant(phrase, troops), FIRST, possible)
        tasks = [task for task in tasks if task.details == tasks[0].details]
        orders = []
        for each in troops:
            if not any(self._targets(each, task) for task in tasks):
                raise Illegal(OrdersFault.WRONG_ARM, task=tasks[0])
        for task in tasks:
            first = self._plan() if task is Task.STRATEGY else self._told(task, details, FIRST)
            targets = self._ranked(troops, first)
            second = self._alternative(phrase, targets) if task is not Task.STRATEGY else None
            orders.append(ListedOrder(targets, Order(first, second)))
        if not any(each.targets for each in orders):
            raise Illegal(OrdersFault.OWN_FRIEND, typed=first.words[0])
        return orders

    def _ranked(self, troops: list[Troops], instruction: Instruction) -> tuple[int, ...]:
        """The targets of an instruction, less a friend that it names. Notes the rank of each."""
        task, targets = instruction.task, []
        friend = instruction.words[0] if FRIENDLY.keys() & task.details else None
        for each in troops:
            depth = len(list(self._roster.above(each.place)))
            rank = depth, -len(Arm if each.arms is None else each.arms)
            for target in self._targets(each, task):
                if self._names.labels[target] != friend:
                    self.ranks[target] = max(self.ranks.get(target, rank), rank)
                    targets.append(target)
        return tuple(dict.fromkeys(targets))

    def _as_meant(self, phrase: Phrase, troops: list[Troops]) -> Clause:
        """The first clause. To a general, prose is a plan, and a verb in prose is in doubt."""
        first, says = phrase.first, self._entry.says
        members = [self._roster[each.place] for each in troops if not each.arms]
        if Task.STRATEGY in first.tasks or not (members and all(m.is_general for m in members)):
            return first
        is_quoted = says.startswith(('"', "“", "«"))
        is_long = bool(_SENTENCES.search(says) or "\n" in says) and not phrase.second
        is_senior = all(member.level is not Level.BRIGADE for member in members)
        is_prose = (
            not first.tasks and (is_long or is_senior) and not phrases.misspelt(first.details)
        )
        if trimmed(says) and (is_prose or (is_quoted and (is_long or not first.tasks))):
            return Clause((Task.STRATEGY,), says)
        if first.tasks and (is_long or is_quoted or troops == [Troops(ARMY)]):
            return Clause((), says)
        return first

    def _verb(self, typed: Clause, which: str, possible: list[Task]) -> tuple[list[Task], str]:
        """The tasks that a clause gives, out of those possible, and the text of their details."""
        if tasks := [task for task in typed.tasks if task in possible]:
            return tasks, typed.details
        guess = phrases.clause(typed.details)
        guess = guess if guess.tasks else phrases.misspelt(typed.details) or guess
        for task in map(Task, self._answers.get((Topic.VERB, which), ())):
            if task in possible:
                return [task], guess.details if task in guess.tasks else typed.details
        likeliest = sorted(possible, key=lambda task: task not in guess.tasks)
        raise _Unclear(doubts.WhichVerb(which, tuple(likeliest)))

    def _plan(self) -> Instruction:
        typed = phrases.clause(self._entry.says)
        text = typed.details if Task.STRATEGY in typed.tasks else self._entry.says
        text = text.lstrip(" \t\n:,;|–—").removeprefix("- " * ("\n" not in text)).rstrip(" \t|")
        text = re.sub(r'(?s)^["“«]\s*([^"“«]*?)\s*["”»]$', r"\1", text)
        [text] = self._answers.get((Topic.DETAILS, FIRST), [text])[:1]
        if not text.strip():
            raise _Unclear(doubts.WhichDetails(FIRST, Instruction(Task.STRATEGY, ("",))))
        if len(text) > MAX_PLAN:
            raise Illegal(ListFault.TOO_LONG, limit=MAX_PLAN)
        return Instruction(Task.STRATEGY, (text,))

    def _told(self, task: Task, text: str, which: str) -> Instruction:
        words, more = phrases.details_of(task, text)
        if len(answered := self._answers.get((Topic.DETAILS, which), ())) == len(words):
            words = [" ".join(word.split()) for word in answered]
        if any(len(each) > MAX_DETAIL for each in (*words, more)):
            raise Illegal(ListFault.TOO_LONG, limit=MAX_DETAIL)
        if not all(words):
            raise _Unclear(doubts.WhichDetails(which, Instruction(task, tuple(words))))
        if task is Task.HOLD:
            return Instruction(task, where=more)
        if task.details and (arms := FRIENDLY.get(task.details[0])):
            name, after = words[0], ""
            if not self._names.matches(name):
                name, after = map(trimmed, [*re.split(r"[,(]", name, maxsplit=1), ""][:2])
            words = [self._names.labels[self._find(name, self._entry.under, arms).place]]
            more = ", ".join(filter(None, (after, more)))
        return Instruction(task, tuple(words), remark=more)

    def _alternative(self, phrase: Phrase, targets: Sequence[int]) -> Alternative | None:
        if phrase.second is None or not targets:
            return None
        arms = {self._roster[target].arm for target in targets}
        possible = [task for task in Task if arms <= task.arms]
        [task, *_others], details = self._verb(phrase.second, SECOND, possible)
        instruction = self._told(task, details, SECOND)
        typed = phrase.event, str(phrase.turns or "")
        event, turns = self._answers.get((Topic.TRIGGER, ""), typed)
        count = int(turns) if turns.isdecimal() else 0
        if bool(event) == bool(turns) or not (event or count):
            raise _Unclear(doubts.WhichTrigger())
        if len(event) > MAX_DETAIL:
            raise Illegal(ListFault.TOO_LONG, limit=MAX_DETAIL)
        return Alternative(instruction, event, count)
