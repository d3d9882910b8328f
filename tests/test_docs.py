import json
import re

import pytest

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
