"""gettext, in the language of whoever the current task is writing to."""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LOCALES = Path(__file__).parent / "locales"
ENGLISH = "en"

_locale: ContextVar[str] = ContextVar("locale", default=ENGLISH)


@cache
def catalogue(locale: str) -> gettext.NullTranslations:
    """Compiled on first use, so that no compiled file can go stale."""
    source = LOCALES / f"{locale.partition('-')[0]}.po"
    if not source.is_file():
        return gettext.NullTranslations()
    compiled = io.BytesIO()
    with source.open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


@contextmanager
def speaking(locale: str) -> Iterator[None]:
    token = _locale.set(locale)
    try:
        yield
    finally:
        _locale.reset(token)


def _(message: str, /, **fields: object) -> str:
    """Translate, then fill in. Fields are never translated or read as templates."""
    return catalogue(_locale.get()).gettext(message).format(**fields)


def ngettext(singular: str, plural: str, n: int, /, **fields: object) -> str:
    return catalogue(_locale.get()).ngettext(singular, plural, n).format(n=n, **fields)


def N_(message: str) -> str:
    """Mark a message that is translated later, when its reader is known."""
    return message
