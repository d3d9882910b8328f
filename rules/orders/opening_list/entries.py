"""Cuts a list into entries: whom each is for, and what it says over however many lines."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import replace

from rules.names import fold
from rules.orders.model.orders import Task
from rules.orders.model.roster import ARMY
from rules.orders.opening_list import vocabulary as words
from rules.orders.opening_list.naming import LooseNames
from rules.orders.opening_list.phrases import clause, misspelt, trimmed
from rules.orders.opening_list.vocabulary import bare
from rules.value import Value

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]|\\*\\*|__|`")
_BULLET = re.compile(r"^[\s\-–—*•·◦▪●‣>#|+,;]*(?:\[[ x]?\]\s*)?")
_NUMBER = re.compile(r"^(?:\(?(?:\d{1,3}|[a-z])(?:\)|\.(?!\d))|\d{1,3}(?:\t|\s[-–—]\s))\s*")
_SEPARATOR = re.compile(r"[:\t|;=→–—]|\s-|->")
_PAUSE = re.compile(r";|\. |,? (?:and|et) |, ")
_WORD = re.compile(r"[^\s,;:|]+")
_LONGEST_NAME = 8
"""In words."""
_LONGEST_SUBJECT = 100
"""In characters, for an order that shares its line."""


class Entry(Value):
    line: int
    """The number of its first line."""
    typed: str
    subject: str
    says: str
    under: int = ARMY
    """The body named by the heading above it."""
    is_title: bool = False
    excepted: str = ""
    """Those of its subject whom it leaves out."""

    def extended(self, line: str) -> "Entry":
        return replace(self, typed=f"{self.typed}\n{line}", says=f"{self.says}\n{line}".lstrip())


class Cutter:
    def __init__(self, names: LooseNames, is_joined: Callable[[str], bool]) -> None:
        """`is_joined` says whether the writer has put a line with the one above it."""
        self._names, self._is_joined = names, is_joined

    def entries(self, text: str) -> list[Entry]:
        found: list[Entry] = []
        under, after_gap = ARMY, False
        text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text))
        for number, typed in enumerate(re.sub(r"[^\S\t\r\n]", " ", text).splitlines(), 1):
            if not fold(typed):
                after_gap = True
                continue
            line = self._unmarked(typed)
            if found and self._goes_on(found[-1], line, after_gap):
                found[-1] = found[-1].extended(typed.strip() if self._is_plan(found[-1]) else line)
            else:
                if found and (heading := self._heading(found[-1])) is not None:
                    found[-1], under = replace(found[-1], is_title=True), heading
                for part in self._parts(line):
                    entry = Entry(number, part, *self._split(part), under)
                    is_first = all(each.is_title for each in found)
                    found.append(replace(entry, is_title=self._is_title(entry, is_first)))
            after_gap = False
        return list(map(self._with_exception, found))

    def _with_exception(self, entry: Entry) -> Entry:
        """Set apart the names in `all except guns hold`, or in `all hold except guns`."""
        subject, says = entry.subject, entry.says
        if (word := words.EXCEPT.search(bare(subject))) and not self._names.exactly(subject):
            return replace(
                entry,
                subject=trimmed(subject[: word.start()]),
                excepted=trimmed(subject[word.end() :]),
            )
        word = None if self._is_plan(entry) else words.EXCEPT.search(bare(says))
        if word and self._are_names(says[word.end() :]):
            return replace(
                entry, says=trimmed(says[: word.start()]), excepted=trimmed(says[word.end() :])
            )
        return entry

    def _unmarked(self, typed: str) -> str:
        """A line less its bullet or number. The `2.` of `2. Division` is kept."""
        line = _BULLET.sub("", typed).rstrip()
        short = _NUMBER.sub("", line)
        is_named = (bool(self._names.exactly(self._split(each)[0])) for each in (line, short))
        return line if tuple(is_named) == (True, False) else short

    def _parts(self, line: str) -> Iterator[str]:
        """Cut wherever another order follows one, unless the line is a plan."""
        start = 0
        for pause in _PAUSE.finditer(bare(line)):
            before, after = line[start : pause.start()], line[pause.end() :]
            if self._is_next_order(before, pause[0], after.partition(";")[0]):
                yield before.strip()
                start = pause.end()
        yield line[start:].strip()

    def _is_next_order(self, before: str, pause: str, after: str) -> bool:
        """After less than a semicolon it needs a sure name and verb, as details have commas too."""
        if pause == ";":
            follows = bool(self._split(after)[1]) and self._begins_order(after.strip())
        elif verb := words.VERB.search(bare(after[:_LONGEST_SUBJECT])):
            subject, says = self._split(after[: verb.end()].strip())
            is_in_condition = pause != ". " and words.IF.search(bare(before))
            follows = not is_in_condition and self._are_names(subject) and bool(clause(says).tasks)
        else:
            return False
        return follows and clause(self._split(before)[1]).tasks not in ((), (Task.STRATEGY,))

    def _split(self, line: str) -> tuple[str, str]:
        """Part whom a line is for from what it says."""
        ends = [word.end() for word in _WORD.finditer(line)][:_LONGEST_NAME]
        named = max((end for end in ends if self._is_name(line[:end])), default=0)
        verb = words.VERB.search(bare(line), named)
        mark = _SEPARATOR.search(line, named)
        cuts = [each.start() for each in (verb, mark) if each]
        if verb:
            helpers = words.AUXILIARY.finditer(bare(line), named, verb.start())
            cuts += [each.start() for each in helpers if clause(line[each.start() :]).tasks]
        cuts.sort()
        # The last cut that leaves only names before it: a sheet may have a column of brigades.
        known = [cut for cut in cuts if self._are_names(line[:cut])]
        if known:
            cut = known[-1]
        elif named and not (cuts and self._is_list(line[named : cuts[0]], bool(mark))):
            cut = named
        else:
            cut = cuts[0] if cuts else _misspelt_verb_at(line)
        return trimmed(line[:cut]), line[cut:].lstrip(" \t,;:|=→–—->")

    def _is_name(self, text: str) -> bool:
        last = _WORD.findall(text)[-1]
        return not words.AND.fullmatch(bare(last)) and bool(self._names.exactly(text))

    def _are_names(self, text: str) -> bool:
        return bool(fold(text)) and all(map(self._names.matches, self.names_in(text)))

    @staticmethod
    def _is_list(after_name: str, is_marked: bool) -> bool:
        """Whether the words between a name and the verb are more names, perhaps misspelt."""
        is_short = len(after_name.split()) <= 2
        return bool(words.AND.match(bare(after_name).lstrip(" "))) or (is_marked and is_short)

    def names_in(self, subject: str) -> list[str]:
        if self._names.exactly(subject) and not re.search(r"\d\s*[,&+]\s*\d", subject):
            return [subject]
        edges = [0, *(at for each in words.AND.finditer(bare(subject)) for at in each.span()), None]
        parts = (trimmed(subject[a:b]) for a, b in zip(edges[::2], edges[1::2], strict=True))
        return [name for part in parts if fold(part) for name in self._spaced(part)]

    def _spaced(self, part: str) -> list[str]:
        """Tell `1/44 2/44` from one name of two words."""
        each = part.split()
        is_several = not self._names.matches(part) and all(map(self._names.exactly, each))
        return each if is_several else [part]

    def _begins_order(self, line: str) -> bool:
        subject, says = self._split(line)
        if not subject or _is_alternative(line):
            return False
        is_marked = bool(_SEPARATOR.match(line.partition(subject)[2].lstrip(' "')))
        has_verb = bool(clause(says).tasks)
        if self._are_names(subject):
            return is_marked or has_verb or not fold(says) or any(map(str.isdigit, subject))
        is_short = len(subject.split()) <= _LONGEST_NAME // 2
        looks_named = is_short and bool(self._names.candidates(subject))
        return (is_marked and (has_verb or looks_named)) or (has_verb and looks_named)

    def _general(self, entry: Entry) -> int | None:
        match self._names.matches(entry.subject, entry.under):
            case [(place, None)] if self._names.roster[place].is_general:
                return place
        return None

    def _is_plan(self, entry: Entry) -> bool:
        tasks = clause(entry.says).tasks
        return Task.STRATEGY in tasks or bool(
            entry.says and not tasks and self._general(entry) is not None
        )

    def _goes_on(self, entry: Entry, line: str, after_gap: bool) -> bool:
        if self._is_joined(line):
            return True
        if entry.is_title:
            return False
        if _is_alternative(line) or _has_open_quote(entry.says):
            return True
        if self._begins_order(line):
            return False
        if not fold(entry.says):
            return self._are_names(entry.subject)
        is_prose = self._general(entry) is not None and entry.says[-1] in ".!"
        return not after_gap and (self._is_plan(entry) or is_prose)

    def _heading(self, entry: Entry) -> int | None:
        """The body that a line names, if it says nothing else."""
        match self._names.matches(entry.subject, entry.under):
            case [(place, arms)] if not fold(entry.says) and not self._names.roster[place].arm:
                return ARMY if arms else place
        return None

    def _is_title(self, entry: Entry, is_first: bool) -> bool:
        """Whether it is the list's title or a sheet's header, and so no order."""
        if clause(entry.says).tasks or self._are_names(entry.subject):
            return False
        is_header = bool(words.HEADING.search(bare(entry.subject)))
        looks_named = self._names.candidates(entry.subject.partition(" ")[0])
        return is_header or (is_first and not entry.says and not looks_named)


def _misspelt_verb_at(line: str) -> int:
    """Where the first long word that is nearly a verb begins, or else the line's end."""
    long_words = re.finditer(r"(?<=\s)\w{5,}", line)
    return next((word.start() for word in long_words if misspelt(word[0])), len(line))


def _is_alternative(line: str) -> bool:
    text = bare(line).lstrip("( ")
    return any(each.match(text) for each in (words.THEN, words.IF, words.TURNS))


def _has_open_quote(text: str) -> bool:
    """Whether it begins with a quotation that it does not end, as a cell of several lines does."""
    opens = text.startswith(('"', "“", "«"))
    return opens and len(re.findall('["“”«»]', text)) % 2 == 1
