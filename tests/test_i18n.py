"""The catalogues are whole, current and sound."""

import re
from collections import Counter
from string import Formatter

import pytest
from babel.messages.catalog import Catalog

from bot import i18n
from scripts import catalogues
from scripts.catalogues import entries, forms


@pytest.fixture(scope="module")
def template():
    return catalogues.extract()


@pytest.fixture(scope="module", params=i18n.TRANSLATED)
def catalogue(request):
    return catalogues.read(request.param)


@pytest.mark.slow
def test_the_template_holds_every_message(template):
    is_current = catalogues.TEMPLATE.read_text("utf-8") == catalogues.written(template)
    assert is_current, "run scripts/messages"


@pytest.mark.slow
def test_a_catalogue_has_the_templates_messages_and_none_stale_or_fuzzy(catalogue, template):
    kept = (i18n.LOCALES / f"{catalogue.locale}.po").read_text("utf-8")
    is_current = kept == catalogues.written(catalogues.updated(catalogue, template))
    assert is_current, "run scripts/messages"


def test_every_message_is_translated(catalogue):
    assert [entry.id for entry in catalogues.untranslated(catalogue)] == []


def _shape(text):
    """What a translation must keep: its fields, and the Markdown around them."""
    fields = {part[1:] for part in Formatter().parse(text) if part[1] is not None}
    return fields, Counter(re.findall(r"\*\*|`|\n|^#+ |<[@#]&?", text))


def _misshapen(catalogue):
    for entry in entries(catalogue):
        english, texts = forms(entry.id), forms(entry.string)
        if len(texts) != (catalogue.num_plurals if entry.pluralizable else 1) or any(
            _shape(text) not in map(_shape, english) for text in texts if text
        ):
            yield entry.id


def test_translations_keep_their_placeholders_plurals_and_markdown(catalogue):
    assert list(_misshapen(catalogue)) == []


@pytest.mark.parametrize(
    ("english", "german"),
    [
        ("Turn {turn}", "Zug {zug}"),
        ("Turn {turn}", "Zug"),
        ("**Lost**", "**Verloren*"),
        (("{n} die", "{n} dice"), ("{n} Würfel",)),
        (("{n} die", "{n} dice"), ("{n} Würfel", "Würfel")),
    ],
)
def test_a_misshapen_translation_is_found(english, german):
    catalogue = Catalog("de")
    catalogue.add(english, german)
    assert list(_misshapen(catalogue)) == [english]


def test_updating_keeps_what_is_sound_and_guesses_nothing():
    old, template = Catalog("de"), Catalog()
    old.add("Melee", "Nahkampf")
    old.add("Fire", "Feuer", flags=["fuzzy"])
    old.add("The game ends", "Das Spiel endet")
    for message in ("Melee", "Fire", "The game ends."):
        template.add(message)
    new = {entry.id: entry.string for entry in entries(catalogues.updated(old, template))}
    assert new == {"Melee": "Nahkampf", "Fire": "", "The game ends.": ""}


def test_a_message_inside_an_f_string_is_found():
    assert list(catalogues.marked("""f"{name or _('nobody')}." """)) == [(None, "nobody")]


def _names(nodes, language, above=""):
    """Each command as it is typed, and each option."""
    for node in nodes:
        name = (node.get("name_localizations") or {}).get(language, node["name"])
        is_command = not above or node["type"] in (1, 2)
        path = f"{above} {name}" if above else f"/{name}"
        yield path if is_command else name
        yield from _names(node.get("options") or (), language, path)


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.slow
async def test_messages_name_commands_and_options_as_their_readers_see_them(
    world, template, language
):
    tree = next(r.json for r in world.env.http_requests if r.path.endswith("/commands"))
    known, english = (set(_names(tree, each)) for each in (language, i18n.ENGLISH))
    assert len({next(_names([command], language)) for command in tree}) == len(tree)
    catalogue = template if language == i18n.ENGLISH else catalogues.read(language)
    named = set()
    for entry in entries(catalogue):
        for source, text in zip(forms(entry.id), forms(entry.string or entry.id), strict=False):
            named |= set(re.findall(r"(?<![^\s`])/[^\W\d][\w-]*(?: [\w-]+(?=[` ]|$))?", text))
            named |= set(re.findall(r"(\w+):{\w+}`", text))
            quoted = zip(re.findall(r"`(\w+)`", source), re.findall(r"`(\w+)`", text), strict=False)
            named |= {word for original, word in quoted if original in english}
    assert len(named) > 50
    assert named - known == set()
