"""Keeps an uploaded order of battle, as drafts, while its sender answers questions about it."""

from base64 import b64decode, b64encode
from dataclasses import dataclass
from typing import Self

from bot.engine import Drafts
from rules.orders.oob.hints import NO_HINTS, Hints
from rules.value import Value

# One file for each person, so that large ones cannot use up his allowance of drafts.
_SERIES = "army-file"


class KeptFile(Value, stored_as="orders.KeptFile"):
    base64: str = ""
    pasted: str = ""


@dataclass(frozen=True)
class Upload:
    data: bytes
    pasted: str = ""
    """Its text, if it was typed into a form."""
    hints: Hints = NO_HINTS
    token: str = ""
    """Empty until the file is kept."""

    @classmethod
    async def kept(cls, drafts: Drafts, token: str) -> Self:
        file = await drafts.load(token, KeptFile)
        hints = await drafts.find(_hints_token(token), Hints)
        return cls(b64decode(file.base64), file.pasted, hints or NO_HINTS, token)

    async def keep(self, drafts: Drafts) -> str:
        """Save the file the first time, and after that only the hints. Return the token."""
        if not self.token:
            file = KeptFile(b64encode(self.data).decode(), self.pasted)
            return await drafts.save_latest(file, _SERIES)
        await drafts.save(self.hints, _hints_token(self.token))
        return self.token


def _hints_token(token: str) -> str:
    """A token in the file's series, so that the next file replaces both."""
    return f"{token}.hints"
