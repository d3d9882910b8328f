"""What a check finds, and how it is printed."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from bot.cli.logs import WITHHELD


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    """The bot will work, but the host should know."""
    FAILED = "FAIL"
    SKIPPED = "skip"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    text: str
    cure: str = ""


def ok(text: str) -> Finding:
    return Finding(Verdict.OK, text)


def noted(text: str, cure: str) -> Finding:
    return Finding(Verdict.NOTE, text, cure)


def failed(text: str, cure: str) -> Finding:
    return Finding(Verdict.FAILED, text, cure)


def skipped(text: str) -> Finding:
    return Finding(Verdict.SKIPPED, text)


class Report:
    """Prints a line for each finding as it comes, since the next may be slow."""

    def __init__(self, credentials: Iterable[str]) -> None:
        self._credentials = sorted(filter(None, credentials), key=len, reverse=True)
        self._counts: Counter[Verdict] = Counter()

    @property
    def passed(self) -> bool:
        return not self._counts[Verdict.FAILED]

    def add(self, subject: str, finding: Finding) -> None:
        self._counts[finding.verdict] += 1
        text = finding.text  # It may quote Discord or the database. A cure never does.
        for credential in self._credentials:
            text = text.replace(credential, WITHHELD)
        print(f"{finding.verdict:<4}  {subject + ':':<14}", *text.split(), *finding.cure.split())

    def sum_up(self) -> None:
        passes = self._counts[Verdict.OK] + self._counts[Verdict.NOTE]
        print(f"{passes} passed, {self._counts[Verdict.FAILED]} failed.")
