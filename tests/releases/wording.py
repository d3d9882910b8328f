"""Compares today's text with a release's. Words may be added, but none may go or change places."""

import re

REWORDED = {
    "an arm gives a block back to a unit of it, which is ordered": (
        "Each infantry, cavalry or artillery face gives a block back to such a unit, and orders it"
    ),
    "France, no. ": "France, order no. ",
    "[Add an alternative ▾]": "[Add an alternative]",
    # An idle game's hints have given way to its buttons, or name them.
    "`/game seat` gives one.": "**Seats and pace** invites players.",
    "`/campaign navy` opens the books, and `/campaign advance` ends the month.": "",
    "`/naval umpire` sets two players against each other.": "",
    "The players declare their combats with `/ccn melee` and `/ccn fire`.": "",
    "`/orders desk` shows the armies": "**Desk** shows the armies",
}
"""What a release said, and what is said now instead. List each deliberate change here."""

RESHAPED = {
    # A seal stands for the full hashes, and a published secret is in the dice record's file.
    r"the dice are sealed under these hashes\.": "dice sealed",
    r"the dice so far came from these secrets\.": "the rolls so far",
    r"\n-# (Open|Hidden) dice: [0-9a-f]{64}": "",
    r"dice record: (\d+) long, head": r"check code at roll \1:",
    r"hidden record's head": "check code",
    # A lone roll has its reason on its line, and leaves its number to the check code.
    r"> (.{1,40})\n(🎲 .*) · roll \d+\n(?!(.*\n)*🎲)": r"\2 (\1): ",
    r"(🎲 .*) · roll \d+\n": r"\1: ",
    r"( rolls \S+) · roll \d+$": r"\1",
    r"Read as \d+ (die|dice) of \d+ sides(, (plus|minus) \d+)?\.": "",
    r"Read as \d+ battle (die|dice)\.": "",
    # A single die is its own total.
    r"(\*\*(\d+)\*\*) ← \2\b(?![,+↻]| \|)": r"\1",
    # A game on one's own board lists no figure that is zero.
    r"\n.*: (banners for units and leaders|objective banners|Iron Will counters) \*\*0\*\*": "",
}
"""As `REWORDED`, for changes that take a pattern to describe."""

_BUTTONS_AND_PAGE_NUMBERS = re.compile(r"(?<!\\)\[[^\]\n]*\]|Page \d+ of \d+")
_WORD = re.compile(r"[+−-]?\d+|[^\W\d_]+|[\U0001f300-\U0001faff⚔]")
"""A signed number, a word, or a picture such as a battle die's face."""


def reworded(text):
    for old, new in REWORDED.items():
        text = text.replace(old, new)
    for pattern, new in RESHAPED.items():
        text = re.sub(pattern, new, text)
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
