import json
import re

import pytest

from rules.dice.chain import Chain, Label, Link
from rules.dice.pool import Pool, throw
from rules.dice.source import Stream, commitment, sealed_dice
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


async def test_every_command_is_in_the_manual(world):
    manual = "".join(page.read_text() for page in PAGES)
    for command in world.env.bot.tree.walk_commands():
        assert f"`/{command.qualified_name}" in manual
