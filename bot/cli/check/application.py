"""The application's settings in Discord's developer portal, and the servers that it is in."""

import discord

from bot.cli.check.findings import Finding, failed, noted, ok
from bot.gateway.permissions import invite_link

_ONE_PAGE = 200


def check_settings(application: discord.AppInfo) -> dict[str, Finding]:
    return {
        "Endpoint": _endpoint(application),
        "Code grant": _code_grant(application),
        "Installation": _installation(application),
        "Public Bot": _public(application),
        "Privacy": _privacy_policy(application),
    }


async def check_servers(bot: discord.Client) -> Finding:
    assert bot.application_id
    count = len([server async for server in bot.fetch_guilds(limit=_ONE_PAGE, with_counts=False)])
    if not count:
        return failed("The bot is in no server.", f"Invite it: {invite_link(bot.application_id)}")
    more = " or more" if count == _ONE_PAGE else ""
    return ok(f"The bot is in {count}{more} server{'s' if count > 1 else ''}.")


def _endpoint(application: discord.AppInfo) -> Finding:
    if application.interactions_endpoint_url:
        return failed(
            "An Interactions Endpoint URL is set, so no command or click will reach the bot.",
            "Clear it on the developer portal's General Information page.",
        )
    return ok("No Interactions Endpoint URL is set, so commands and clicks come to the bot.")


def _code_grant(application: discord.AppInfo) -> Finding:
    if application.bot_require_code_grant:
        return failed(
            "Requires OAuth2 Code Grant is on, so the invite link will not add the bot.",
            "Turn it off on the developer portal's Bot page.",
        )
    return ok("Requires OAuth2 Code Grant is off.")


def _installation(application: discord.AppInfo) -> Finding:
    if application.user_integration_config is None:
        return ok("Discord lists no User Install.")
    if application.guild_integration_config is None:
        return failed(
            "Guild Install is off, so the bot cannot be added to a server.",
            "On the developer portal's Installation page, tick Guild Install and not User Install.",
        )
    return noted(
        "User Install is on, but Umpire works only where a server has added it.",
        "Untick it on the developer portal's Installation page.",
    )


def _public(application: discord.AppInfo) -> Finding:
    if application.bot_public:
        return noted(
            "Anyone can add the bot to a server, and keep games in your database.",
            "If it is for your club alone, turn Public Bot off on the developer portal's Bot page.",
        )
    return ok("Only the application's owner can add the bot to a server.")


def _privacy_policy(application: discord.AppInfo) -> Finding:
    if not application.privacy_policy_url:
        return noted(
            "No Privacy Policy URL is set, and Discord's developer policy asks for one.",
            "Publish your version of docs/privacy.md, "
            "and link it on the developer portal's General Information page.",
        )
    return ok("A Privacy Policy URL is set.")
