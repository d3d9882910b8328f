"""The text of one cell, and the apostrophe that keeps it from being a formula."""

import re
import unicodedata

_COLOUR_CODE = "\x1b\\[[0-9;]*m"
_INVISIBLE = re.compile(
    f"{_COLOUR_CODE}|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u2060\ufeff]"
)
_ODD_SPACE = re.compile(r"[^\S\n]")
_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')
# A backtick could be taken for the fence around pasted text.
_RISKY = ("=", "+", "-", "@", "`")


def tidy(text: str) -> str:
    text = _INVISIBLE.sub("", text.replace("\r\n", "\n"))
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", text)).strip()


def unguard(cell: str) -> str:
    """Remove the apostrophe that guards a cell. One before a letter stays: 's-Hertogenbosch."""
    if cell.startswith("'") and cell[1:] and (not cell[1].isalpha() or tidy(cell) != cell):
        return cell[1:]
    literal = _TEXT_FORMULA.fullmatch(cell)
    return tidy(literal[1] if literal else cell)


def guard(cell: str) -> str:
    """Put an apostrophe before a cell that would be taken for a formula, or read back changed."""
    risky = unicodedata.normalize("NFKC", cell[:1]).startswith(_RISKY)
    if (risky and not _NUMBER.fullmatch(cell)) or unguard(cell) != cell:
        return f"'{cell}"
    return cell
