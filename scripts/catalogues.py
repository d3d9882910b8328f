"""The work of scripts/messages."""

import ast
import io
import sys
from collections.abc import Iterator

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from bot.catalogue import FEATURES
from bot.gateway import translator
from bot.i18n import COMPOSED, LOCALES, TRANSLATED
from bot.screens.help import help_command

TEMPLATE = LOCALES / "umpire.pot"


def extract() -> Catalog:
    """Every message of the source and of the command tree."""
    template = Catalog()
    for path in LOCALES.parent.rglob("*.py"):
        for context, message in marked(path.read_text("utf-8")):
            template.add(message, context=context)
    commands = [help_command, *(command for feature in FEATURES for command in feature.commands)]
    for message in (*COMPOSED, *(text for each in commands for text in translator.messages(each))):
        template.add(str(message), context=getattr(message, "context", None))
    return template


def marked(source: str) -> Iterator[tuple[str | None, str | tuple[str, str]]]:
    """Each context and message. Babel's own extractor misses those inside an f-string."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name("_" | "N_"), [ast.Constant(str(message))]):
                yield None, message
            case ast.Call(ast.Name("NC_"), [ast.Constant(str(where)), ast.Constant(str(message))]):
                yield where, message
            case ast.Call(
                ast.Name("ngettext"), [ast.Constant(str(one)), ast.Constant(str(more)), _]
            ):
                yield None, (one, more)


def read(language: str) -> Catalog:
    with (LOCALES / f"{language}.po").open("rb") as file:
        return read_po(file)


def updated(old: Catalog, template: Catalog) -> Catalog:
    """With the template's messages and no others. Nothing is guessed from a similar message."""
    new = Catalog(old.locale)
    new.mime_headers = old.mime_headers  # They hold its plural rule.
    for wanted in entries(template):
        kept = old.get(wanted.id, wanted.context)
        if kept and kept.id == wanted.id and not kept.fuzzy:
            string = kept.string
        else:
            string = ("",) * new.num_plurals if wanted.pluralizable else ""
        new.add(wanted.id, string, context=wanted.context)
    return new


def entries(catalogue: Catalog) -> Iterator[Message]:
    """All but the header."""
    return (entry for entry in catalogue if entry.id)


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def untranslated(catalogue: Catalog) -> list[Message]:
    return [entry for entry in entries(catalogue) if not all(forms(entry.string))]


def written(catalogue: Catalog) -> str:
    """With no dates or line numbers, so that a file changes only when its messages do."""
    for entry in catalogue:
        entry.flags.clear()  # Babel's guesses: it takes any per cent sign for a placeholder.
    file = io.BytesIO()
    write_po(file, catalogue, no_location=True, omit_header=True, sort_output=True)
    header = catalogue.locale and (
        'msgid ""\nmsgstr ""\n'
        f'"Language: {catalogue.locale}\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n\n'
    )
    return (header or "") + file.getvalue().decode()


def main(new_languages: list[str]) -> None:
    template = extract()
    TEMPLATE.write_text(written(template), "utf-8")
    for language in sorted({*TRANSLATED, *new_languages}):
        old = read(language) if language in TRANSLATED else Catalog(language)
        catalogue = updated(old, template)
        (LOCALES / f"{language}.po").write_text(written(catalogue), "utf-8")
        for entry in untranslated(catalogue):
            print(f"{language}: {entry.id!r}", f"({entry.context})" if entry.context else "")


if __name__ == "__main__":
    main(sys.argv[1:])
