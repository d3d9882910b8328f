"""Putting a failed request to Discord into words, with its cure."""

import ssl
from collections.abc import Iterator
from http import HTTPStatus

import aiohttp
import discord
from discord import app_commands

from bot.cli.check.findings import Finding, failed

FORESEEN = (discord.DiscordException, aiohttp.ClientError, OSError)

_INVALID_FORM = 50035
_OUR_FAULT = "This is a fault in Umpire: report it, with this line."
_UNLOCK = "Unlock and reopen the thread, or use another channel."
_CURES = {
    10003: "Copy the link of a channel that exists, in a server that the bot is in.",
    10008: "Something deleted the message. Exempt Umpire from any bot that moderates the channel.",
    30034: "Discord allows 200 new commands a day: try again tomorrow.",
    40333: "Cloudflare is blocking this machine: try from another network, or without a proxy.",
    50001: "Invite the bot to that server, and give it View Channel there. "
    "In a private thread, mention the bot to add it.",
    50013: "Give the bot View Channel, Send Messages, Send Messages in Threads and Attach Files.",
    _INVALID_FORM: _OUR_FAULT,
    50083: _UNLOCK,
    160005: _UNLOCK,
    200000: "Exempt the bot's role from the server's AutoMod rules.",
    400001: "Discord has limited uploads in this server: use another.",
}


async def explained(error: Exception) -> Finding:
    match error:
        case discord.HTTPException():
            return await _refusal(error)
        case ssl.SSLCertVerificationError():
            return failed(
                "Discord's certificate cannot be verified.",
                "Install the system's root certificates. "
                "On macOS, run Install Certificates.command in Python's folder.",
            )
        case TimeoutError():
            return failed(
                "Discord did not answer in time, or asked for a long wait.",
                "Check the network, and try again in a few minutes.",
            )
        case aiohttp.ClientError() | OSError():
            return failed(
                f"Discord cannot be reached ({type(error).__name__}).",
                "Check that this machine may connect to discord.com on port 443.",
            )
        case _:
            return failed(f"Discord's answer was not understood: {error}", _OUR_FAULT)


async def _refusal(error: discord.HTTPException) -> Finding:
    said = f"Discord answered {error.status}"
    if error.code:  # Without one, the text may be a whole web page.
        said += f", code {error.code}: {await _reasons(error)}"
    return failed(f"{said.rstrip('.')}.", _CURES.get(error.code) or _cure_by_status(error.status))


def _cure_by_status(status: int) -> str:
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return "The trouble is Discord's: see discordstatus.com, and try again."
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return "Discord has blocked this address for now: try again in an hour."
    if status == HTTPStatus.UNAUTHORIZED:
        return "Reset the token on the developer portal's Bot page."
    return "Look for a proxy or firewall in the way. If there is none, report this line."


async def _reasons(error: discord.HTTPException) -> str:
    if error.code != _INVALID_FORM or not isinstance(error.response, aiohttp.ClientResponse):
        return error.text
    # `error.text` has each field's path and message, but not its code.
    fields = "; ".join(_wrong_fields((await error.response.json()).get("errors"))) or error.text
    if isinstance(error, app_commands.CommandSyncFailure):
        # A path gives a command's position, which discord.py turns into its name.
        names = (line for line in str(error).splitlines() if line.lstrip().startswith("In "))
        fields += "".join(f" ({name.partition(' defined in ')[0].strip()})" for name in names)
    return fields


def _wrong_fields(errors: object, path: tuple[str, ...] = ()) -> Iterator[str]:
    if not isinstance(errors, dict):
        return
    for key, inner in errors.items():
        if key == "_errors":
            where = ".".join(path) or "the request"
            yield from (f"{where} {each.get('code')} ({each.get('message')})" for each in inner)
        else:
            yield from _wrong_fields(inner, (*path, key))
