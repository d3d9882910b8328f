"""gettext, in the language of whoever the current task is writing to."""

import gettext
import io
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from rules.names import fold

LOCALES = Path(__file__).parent / "locales"
ENGLISH = "en"
TRANSLATED = tuple(sorted(path.stem for path in LOCALES.glob("*.po")))
LANGUAGES = (ENGLISH, *TRANSLATED)

_locale: ContextVar[str] = ContextVar("locale", default=ENGLISH)


class InContext(str):
    """A message that is translated apart from others with the same English."""

    context: str


COMPOSED: list[InContext] = []
"""The messages that no reading of the source would find."""


@cache
def _entries(language: str) -> Catalog:
    with (LOCALES / f"{language}.po").open("rb") as file:
        return read_po(file)


@cache
def catalogue(locale: str) -> gettext.NullTranslations:
    """Return a locale's translations, compiled on first use so that none can go stale."""
    language = locale.partition("-")[0]
    if language not in TRANSLATED:
        return gettext.NullTranslations()
    compiled = io.BytesIO()
    write_mo(compiled, _entries(language))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


@contextmanager
def speaking(locale: str) -> Iterator[None]:
    token = _locale.set(locale)
    try:
        yield
    finally:
        _locale.reset(token)


def current_locale() -> str:
    return _locale.get()


def translated(message: str, locale: str) -> str:
    if isinstance(message, InContext):
        return catalogue(locale).pgettext(message.context, message)
    return catalogue(locale).gettext(message)


def _(message: str, /, **fields: object) -> str:
    """Translate, then fill in. Fields are never translated or read as templates."""
    return translated(message, _locale.get()).format(**fields)


def ngettext(singular: str, plural: str, n: int, /, **fields: object) -> str:
    return catalogue(_locale.get()).ngettext(singular, plural, n).format(n=n, **fields)


def N_(message: str) -> str:
    """Mark a message that is translated later, when its reader is known."""
    return message


def NC_(context: str, message: str) -> InContext:
    """As `N_`, for English that has another meaning elsewhere."""
    marked = InContext(message)
    marked.context = context
    return marked


def composed(context: str, message: str) -> str:
    """As `NC_`, for a phrase put together on import. Translated whole, its words can agree."""
    COMPOSED.append(marked := NC_(context, message))
    return marked


def synonyms(text: str) -> Collection[str]:
    """If this is a message in some language, that message in the others."""
    return _synonyms().get(fold(text), ())


@cache
def _synonyms() -> Mapping[str, Collection[str]]:
    versions: dict[tuple[str | None, str], list[str]] = {}
    for entry in (entry for language in TRANSLATED for entry in _entries(language)):
        english, text = entry.id, entry.string
        if english and text and isinstance(english, str) and "{" not in english:
            versions.setdefault((entry.context, english), [english]).append(str(text))
    found: dict[str, list[str]] = defaultdict(list)
    for texts in versions.values():
        for text in texts:
            found[fold(text)] += (other for other in texts if other != text)
    return found
