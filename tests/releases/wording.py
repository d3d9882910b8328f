"""Compares today's text with a release's. Words may be added, but none may go or change places."""

import re

REWORDED = {"[Add an alternative ▾]": "[Add an alternative]"}
"""What a release said, and what is said now instead. List each deliberate change here."""

_BUTTONS_AND_PAGE_NUMBERS = re.compile(r"(?<!\\)\[[^\]\n]*\]|Page \d+ of \d+")
_WORD = re.compile(r"[+−-]?\d+|[^\W\d_]+|[\U0001f300-\U0001faff⚔]")
"""A signed number, a word, or a picture such as a battle die's face."""


def reworded(text):
    for old, new in REWORDED.items():
        text = text.replace(old, new)
    return text


def holds(new, old):
    """Whether every word and number of the old text is in the new one, in the same order."""
    remaining = iter(_words(new))
    return all(word in remaining for word in _words(reworded(old)))


def lost(old_texts, new_texts, *, in_order=True):
    """The old texts that no new one holds. Each needs a new one of its own."""
    missing, unused = [], list(new_texts)
    for old in old_texts:
        found = next((place for place, new in enumerate(unused) if holds(new, old)), None)
        if found is None:
            missing.append(old)
        else:
            del unused[0 if in_order else found : found + 1]
    return missing


def _words(text):
    return _WORD.findall(_BUTTONS_AND_PAGE_NUMBERS.sub(" ", text).casefold())
