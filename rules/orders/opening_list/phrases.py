"""Cuts what follows a unit's name into its verb, its details and its alternative."""

import re
from typing import NamedTuple

from rules.names import respellings
from rules.orders.model.orders import Task
from rules.orders.opening_list import vocabulary as words
from rules.orders.opening_list.vocabulary import bare

_EDGES = " \t\n,;:.|-–—=>→*"
_QUOTED = re.compile(r"[\"“”„«‘']\s*([^\"“”«»]*?)\s*[\"“”»’']|\(([^()]*)\)")
_CELLS = re.compile(r"[\t|;\n]|\s[-–—/]\s|\"\s*,|,\s*\"")
_PAUSE = re.compile(r"[,;:.(\t|\n–—→>]|\s-")


class Clause(NamedTuple):
    """One instruction as it was typed."""

    tasks: tuple[Task, ...]
    """What its verb can mean. Empty if it begins with no verb."""
    details: str


class Phrase(NamedTuple):
    first: Clause
    second: Clause | None = None
    event: str = ""
    turns: int = 0


def trimmed(text: str) -> str:
    """Drop the punctuation and the quotation marks around some words."""
    text = text.strip(_EDGES)
    if quoted := _QUOTED.fullmatch(text):
        text = quoted[1] or quoted[2] or ""
    for mark, partner in ("()", ")("):
        text = text.strip(mark) if partner not in text else text
    return (text.strip('"') if text.count('"') % 2 else text).strip(_EDGES)


def clause(text: str) -> Clause:
    text = text.lstrip(_EDGES + '"“«\u00a0')
    auxiliary = words.AUXILIARY.match(bare(text))
    rest = text[auxiliary.end() :].lstrip() if auxiliary else text
    if verb := words.VERB.match(bare(rest)):
        return Clause(words.TASKS[" ".join(verb[0].split())], rest[verb.end() :])
    return Clause((), text)


def misspelt(text: str) -> Clause | None:
    """The clause that it would be, if its first word is a slip for a verb."""
    first, *rest = re.split(r"\W+", text, maxsplit=1)
    near = respellings(bare(first), list(words.TASKS))
    return Clause(words.TASKS[near[0]], "".join(rest)) if near else None


def phrase(text: str) -> Phrase:
    """Read `hold; if they cross, attack…`, `hold for 2 turns then attack…` and the like."""
    first = clause(text)
    details = first.details
    for verb in words.VERB.finditer(bare(details)):
        before, second = details[: verb.start()], clause(details[verb.start() :])
        if Task.STRATEGY in second.tasks or not _ends_a_clause(bare(before)):
            continue
        before, event, turns = _trigger(before)
        if not (event or turns):
            after, event, turns = _trigger(second.details)
            second = second._replace(details=after)
        return Phrase(first._replace(details=_less_then(before)), second, event, turns)
    return Phrase(first)


def _ends_a_clause(text: str) -> bool:
    text = text.rstrip(" ")
    endings = (*words.THEN.finditer(text), *words.TURNS.finditer(text), *_PAUSE.finditer(text))
    return any(each.end() == len(text) for each in endings)


def _trigger(text: str) -> tuple[str, str, int]:
    """Take an event or a count of turns out of some text."""
    if turns := words.TURNS.search(bare(text)):
        rest = text[: turns.start()] + text[turns.end() :]
        return rest, "", words.NUMBERS.get(turns[1]) or int(turns[1])
    if event := words.IF.search(bare(text)):
        return text[: event.start()], trimmed(_less_then(text[event.end() :])), 0
    return text, "", 0


def _less_then(text: str) -> str:
    text = text.rstrip(_EDGES + "(")
    for word in words.THEN.finditer(bare(text)):
        if word.end() == len(text):
            return _less_then(text[: word.start()])
    return text


def cells(text: str) -> list[str]:
    return [cell for cell in map(trimmed, _CELLS.split(text)) if cell]


def details_of(task: Task, text: str) -> tuple[list[str], str]:
    """The words for each of a task's details, empty where missing, and any words left over."""
    parts = cells(text)
    if len(task.details) == 2:
        detail, joined = task.details[1], "\t".join(parts)
        cut = (
            words.SECOND_DETAIL[detail].search(bare(joined))
            or re.search(r"\t", joined)
            or re.search(r",", joined)
            or words.WEAK_SECOND_DETAIL[detail].search(bare(joined))
        )
        if cut:
            parts = [", ".join(cells(joined[: cut.start()])), *cells(joined[cut.end() :])]
        if parts and (label := words.DIRECTION.match(bare(parts[0]))):
            parts[0] = trimmed(parts[0][label.end() :])
    wanted = len(task.details)
    return [*parts, *[""] * wanted][:wanted], ", ".join(parts[wanted:])
