"""Writes docs/commands.md from the real command tree. A test keeps the two alike."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from discord import app_commands

from bot.catalogue import FEATURES
from bot.screens.help import help_command

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"
_HEAD = """# Commands

`scripts/reference` writes this from the command tree. Options in brackets may be left out.
Most also take `game`, needed only where a channel has several. In French the names are French.
"""


def _rows(command: app_commands.Command[Any, ..., Any] | app_commands.Group) -> Iterator[str]:
    if isinstance(command, app_commands.Group):
        yield from (row for each in command.commands for row in _rows(each))
        return
    shown = (each for each in command.parameters if each.name != "game" or each.required)
    options = " ".join(
        each.display_name if each.required else f"[{each.display_name}]" for each in shown
    )
    yield f"| `/{f'{command.qualified_name} {options}'.strip()}` | {command.description} |"


def reference() -> str:
    sections = {feature.title: feature.commands for feature in FEATURES} | {"Help": [help_command]}
    tables = (
        "\n".join(
            [
                f"## {title}",
                "",
                "| Command | Does |",
                "|---|---|",
                *(row for each in commands for row in _rows(each)),
            ]
        )
        for title, commands in sections.items()
    )
    return _HEAD + "".join(f"\n{table}\n" for table in tables)


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
