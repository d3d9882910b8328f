"""Whether Discord accepts the slash commands."""

from collections.abc import Iterable, Mapping
from typing import Any

from bot.app import Umpire
from bot.cli.check.findings import Finding, failed, ok


async def check_commands(bot: Umpire, *, replace: bool) -> Finding:
    """Send the commands, as a start does, unless that would change them under a running bot."""
    ours = _shapes(command.to_dict(bot.tree) for command in bot.tree.get_commands())
    held = _shapes(command.to_dict() for command in await bot.tree.fetch_commands())
    if held and held != ours and not replace:
        differing = sorted(name for name in ours | held if ours.get(name) != held.get(name))
        return failed(
            f"Discord's commands differ from this release's in /{', /'.join(differing)}. "
            "They were left alone, since a running bot may use them.",
            "Restart the bot on this release, or replace them with `umpire check --sync`.",
        )
    return ok(f"Discord accepted all {len(await bot.tree.sync())} commands, with translations.")


def _shapes(nodes: Iterable[Mapping[str, Any]]) -> dict[str, object]:
    """By name, what a handler relies on. Wording is left out: any release's will do."""
    return {
        node["name"]: (
            node["type"],
            bool(node.get("required")),
            [choice["value"] for choice in node.get("choices", ())],
            _shapes(node.get("options", ())),
        )
        for node in nodes
    }
