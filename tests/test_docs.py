import json
import re
from importlib import import_module

import pytest

from rules.dice.chain import Chain, Label, Link
from rules.dice.pool import Pool, throw
from rules.dice.source import Stream, commitment, sealed_dice
from scripts import reference
from tests.harness.cli import ROOT, resolve

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    pattern = rf"^```{language}\n(.*?)^```"
    return [
        pytest.param(block, id=page.name)
        for page in PAGES
        for block in re.findall(pattern, page.read_text(), re.DOTALL | re.MULTILINE)
    ]


@pytest.mark.parametrize("example", blocks("python"))
def test_the_python_examples_hold(example):
    assert "assert " in example
    exec(example, {})


def test_the_worked_dice_example_is_what_the_bot_does():
    [example], stranger = [b.values[0] for b in blocks("python") if b.id == "dice.md"], {}
    exec(example, stranger)
    label = Label("5a17", "1805", "Horatio", "morale")
    thrown = throw(Pool(2), sealed_dice(stranger["secret"], Stream.OPEN, 1))
    link = Link(1, commitment(stranger["secret"]), label, label.digest(), "2d6", *thrown)
    assert Chain().plus(link).head == stranger["head"]


@pytest.mark.parametrize("case", blocks("json"))
def test_the_example_cases_resolve(case):
    assert "error" not in resolve(json.loads(case))[0]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', page.read_text()):
        assert (page.parent / link).exists(), link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_page_holds_an_unresolved_merge(page):
    assert not re.search("^[<>]{7} ", page.read_text(), re.MULTILINE)


async def test_the_reference_is_the_real_command_tree(world):
    page = reference.PAGE.read_text()
    assert page == reference.reference(), "run scripts/reference"
    for command in world.env.bot.tree.walk_commands():
        assert f"`/{command.qualified_name}" in page


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manual_names_no_command_that_does_not_exist(page):
    known = re.findall(r"^\| `/([^`]*)`", reference.PAGE.read_text(), re.MULTILINE)
    for named in re.findall(r"`/([a-z-]+(?: [a-z-]+(?![\w:]))?)", page.read_text()):
        assert page.name == "languages.md" or any(
            f"{each} ".startswith(f"{named} ") for each in known
        ), named


def test_the_python_page_lists_just_what_is_public():
    rows = re.findall(
        r"^\| `(rules[.\w]*)` \|(.*)", (ROOT / "docs/python.md").read_text(), re.MULTILINE
    )
    assert len(rows) == sum(
        "__all__" in each.read_text() for each in (ROOT / "rules").rglob("*.py")
    )
    for module, text in rows:
        assert set(re.findall(r"`(\w+)`", text)) - {"cast"} == set(import_module(module).__all__)
