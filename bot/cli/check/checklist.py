"""The checks, in order. One that depends on a failed one is skipped."""

import asyncio
from collections.abc import Awaitable

from bot.cli.check.application import check_servers, check_settings
from bot.cli.check.channel import check_permissions
from bot.cli.check.commands import check_commands
from bot.cli.check.database import check_database
from bot.cli.check.failures import FORESEEN, explained
from bot.cli.check.findings import Finding, Report, Verdict, skipped
from bot.cli.check.login import IdleUmpire, check_token
from bot.cli.check.message import TrialMessage
from bot.cli.logs import credentials
from bot.settings import Settings

PATIENCE_SECONDS = 45.0
"""For each request. discord.py retries a failing one for 25 s, and a rate limit for any time."""


async def run_checks(settings: Settings, channel_id: int | None, *, sync: bool = False) -> bool:
    """Print a line for each check, and return whether none failed."""
    report = Report(credentials(settings))
    report.add("Database", await check_database(settings.database_url))
    token = settings.discord_token.get_secret_value().strip()
    async with IdleUmpire() as bot:
        if await _ask(report, "Token", check_token(bot, token)):
            await _check_application(report, bot, sync)
            await _check_channel(report, bot, channel_id)
        else:
            report.add("The rest", skipped("It needs Discord to accept the token."))
    report.sum_up()
    return report.passed


async def _check_application(report: Report, bot: IdleUmpire, sync: bool) -> None:
    assert bot.application
    for subject, finding in check_settings(bot.application).items():
        report.add(subject, finding)
    await _ask(report, "Servers", check_servers(bot))
    await _ask(report, "Commands", check_commands(bot, replace=sync))


async def _check_channel(report: Report, bot: IdleUmpire, channel_id: int | None) -> None:
    if channel_id is None:
        report.add("Channel", skipped("To try a message too, add a channel's link or id."))
        return
    if not await _ask(report, "Channel", check_permissions(bot, channel_id)):
        report.add("Message", skipped("It needs a channel that the bot may use."))
        return
    message = TrialMessage(bot, channel_id)
    if not await _ask(report, "Post", message.post()):
        return
    try:
        if await _ask(report, "Layout", message.lay_out()):
            await _ask(report, "Edit", message.edit_again())
    finally:  # Even after Ctrl+C.
        await _ask(report, "Delete", message.delete())


async def _ask(report: Report, subject: str, check: Awaitable[Finding]) -> bool:
    """Run a check that talks to Discord, print its line, and return whether it passed."""
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            finding = await check
    except FORESEEN as error:
        finding = await explained(error)
    report.add(subject, finding)
    return finding.verdict is not Verdict.FAILED
