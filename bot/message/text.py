"""Small pieces of Discord text."""

import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from typing import SupportsFloat

from bot.i18n import _, ngettext

_MARKDOWN = re.compile(r"[\\*_~`|<\[\]]|^[#+>-]|(?<=\w):(?=//)")
_LIST_NUMBER = re.compile(r"^(\d+)\.(?= )")
_LIVE = re.compile(r"@(?=everyone|here|[!&]?\d)|discord(?=\.gg/|(app)?\.com/invite/)", re.I)
"""A mention or an invitation. No backslash disarms these, but a space of no width does."""
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def plain(text: object) -> str:
    """A user's text on one line, so that it formats nothing, links nowhere and mentions nobody."""
    line = " ".join(_DIRECTION_MARKS.sub("", str(text)).split())
    escaped = _LIST_NUMBER.sub(r"\1\\.", _MARKDOWN.sub(r"\\\g<0>", line))
    return _LIVE.sub("\\g<0>\u200b", escaped)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def within(items: Sequence[str], room: int, between: str = "\n") -> str:
    """As many whole items as there is room for, at least one, and a count of the rest."""
    used = 0
    for count, item in enumerate(items):
        used += len(item) + len(between)
        if used > room and count:
            return between.join([*items[:count], _("…and {n} more", n=len(items) - count)])
    return between.join(items)


def small(text: str) -> str:
    return "\n".join(f"-# {line}" for line in text.splitlines())


def numeral(number: int) -> str:
    return str(number).replace("-", "−")


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def percent(chance: SupportsFloat) -> str:
    """Write a chance as a percentage. Only the impossible is 0, and only the certain 100."""
    value = float(chance) * 100
    figure = "<1" if 0 < value < 0.5 else ">99" if 99.5 <= value < 100 else str(int(value + 0.5))
    return _("{figure}%", figure=figure)


def labelled(label: str, text: object) -> str:
    """Join a label and its text with a colon, spaced as the reader's language wants."""
    return _("{label}: {text}", label=label, text=text)


def listed(items: Iterable[str]) -> str:
    *first, last = list(items) or [""]
    return _("{first} and {last}", first=", ".join(first), last=last) if first else last


def countdown(when: datetime) -> str:
    """Write a time that Discord shows as "in 3 hours", in each reader's own language."""
    return f"<t:{int(when.timestamp())}:R>"


def moment(when: datetime) -> str:
    return f"<t:{int(when.timestamp())}:f>"


def spelt_out(text: str) -> str:
    """Write Discord's timestamps in full, for readers outside it."""
    return re.sub(
        r"(?<!\\)<t:(\d+):\w>",
        lambda m: f"{datetime.fromtimestamp(int(m[1]), UTC):%Y-%m-%d %H:%M} UTC",
        text,
    )


def unescaped(text: str) -> str:
    """Undo `plain`, for places that show no Markdown, such as autocomplete."""
    return re.sub(r"\\(?=\W|_)", "", text)


def span_text(span: timedelta) -> str:
    minutes = round(span.total_seconds() / 60)
    if minutes % 1440 == 0:
        return ngettext("{n} day", "{n} days", minutes // 1440)
    if minutes % 60 == 0:
        return ngettext("{n} hour", "{n} hours", minutes // 60)
    return ngettext("{n} minute", "{n} minutes", minutes)
