"""Cutting notation into tokens that remember their place."""

import re

from rules.dice.faults import DiceFault
from rules.refusals import Malformed

END = ""

# Each lookalike becomes one character, so positions hold. Unicode's NFKC would make 2d6² 2d62.
_LOOKALIKES = (
    {ord(dash): "-" for dash in "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63"}
    | {wide: chr(wide - 0xFEE0).lower() for wide in range(0xFF01, 0xFF5F)}
    | {capital: chr(capital).lower() for capital in range(ord("A"), ord("Z") + 1)}
    | {ord("×"): "x", 0x200B: " ", 0xFEFF: " "}
)
_LETTER = r"[^\W\d_]"
_KEYWORD = "av|cc|[kd][hl]|[dfkrtx]"
# A word that is not all keywords is one token, so that the r of "rally" is never a re-roll.
_WORD = rf"(?<!{_LETTER})(?!(?:{_KEYWORD})+(?!{_LETTER})){_LETTER}+"
_TOKEN = re.compile(rf"[0-9]+|[<>=]\s*=|{_WORD}|{_KEYWORD}|\S")
_SPELLINGS = {"≥": ">=", "≤": "<=", "==": "=", "÷": "/"}


class Tokens:
    def __init__(self, typed: str) -> None:
        self.typed = typed
        self._found = list(_TOKEN.finditer(typed.translate(_LOOKALIKES)))
        texts = ("".join(match[0].split()) for match in self._found)
        self._texts = [_SPELLINGS.get(text, text) for text in texts] + [END, END]
        self._at = 0

    def peek(self, ahead: int = 0) -> str:
        return self._texts[self._at + ahead]

    @property
    def position(self) -> int:
        """Where the next token starts in the typed text."""
        return self._found[self._at].start() if self.peek() != END else len(self.typed)

    def is_number(self, ahead: int = 0) -> bool:
        return "0" <= self._texts[self._at + ahead][:1] <= "9"

    def take(self, *wanted: str) -> str | None:
        """Consume and return the next token, if it is one of these."""
        text = self._texts[self._at]
        if text not in wanted:
            return None
        self._at += 1
        return text

    def number(self, default: int | None = None) -> int:
        if self.is_number():
            self._at += 1
            return int(self._texts[self._at - 1])
        if default is None:
            raise self.unexpected()
        return default

    def signed_number(self) -> int:
        return -self.number() if self.take("-") else self.number()

    def unexpected(self) -> Malformed:
        if self.peek() == END:
            return Malformed(DiceFault.UNFINISHED, typed=self.typed, position=len(self.typed) + 1)
        start = self.position
        while self.typed[:start][-1:].isalpha():
            start -= 1
        return Malformed(DiceFault.UNEXPECTED, rest=self.typed[start:], position=start + 1)
