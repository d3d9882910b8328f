"""`umpire check` against the stand-in, with each failure put in its way."""

import asyncio
import socket
import ssl
import subprocess
import sys
from dataclasses import dataclass
from typing import get_args

import aiohttp
import pytest
from discord import ChannelType, ComponentType, MessageFlags, Permissions
from discord.http import Route

from bot.cli.check import checklist
from bot.cli.check.failures import explained
from bot.cli.check.sample import sample
from bot.cli.main import _channel_id
from bot.errors import CannotStart
from bot.message import KeptPictures, PanelStart, Reckoned
from bot.message.note import Block
from bot.settings import Settings
from tests.harness.cli import ROOT, clean_environment
from tests.standin import BotProcess, Fault, Message, Player, payloads
from tests.standin.lookups import StandInWithLookups, WordedFault

TOKEN = "sesame.open.1805"
_INSTALL = {"oauth2_install_params": {"scopes": ["bot"], "permissions": "0"}}


@dataclass
class Outcome:
    passed: bool
    text: str

    def line(self, subject):
        [line] = [each for each in self.text.splitlines() if each[6:].startswith(f"{subject}:")]
        return line

    @property
    def failures(self):
        lines = [each for each in self.text.splitlines() if each.startswith("FAIL")]
        assert self.passed == (not lines)
        return [each[6:].partition(":")[0] for each in lines]


@pytest.fixture
async def discord(monkeypatch):
    async with StandInWithLookups() as made:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{made.port}/api")
        yield made


@pytest.fixture
def channel(discord):
    return discord.add_channel(discord.add_server())


@pytest.fixture
def check(discord, channel, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async def check(channel_id=channel.id, *, token=TOKEN, url="sqlite:///umpire.db", sync=False):
        settings = Settings(discord_token=token, database_url=url)
        passed = await checklist.run_checks(settings, channel_id, sync=sync)
        printed = capsys.readouterr()
        assert TOKEN not in printed.out + printed.err
        return Outcome(passed, printed.out)

    return check


def override(discord, channel, *, holder=None, **permissions):
    denied = Permissions(**{name: not allowed for name, allowed in permissions.items()})
    rule = {"id": str(holder or channel.server_id), "type": 0, "deny": str(denied.value)}
    rules = discord.channel_fields.setdefault(channel.id, {}).setdefault(
        "permission_overwrites", []
    )
    rules.append(rule | {"allow": str(Permissions(**permissions).value)})


def wrong(code, message):
    return {"_errors": [{"code": code, "message": message}]}


async def test_a_sound_installation_passes_and_nothing_is_left(check, discord, channel, tmp_path):
    discord.application |= {
        "bot_public": False,
        "privacy_policy_url": "https://example.org/privacy",
        "integration_types_config": {"0": _INSTALL},
    }
    outcome = await check()
    *lines, total = outcome.text.splitlines()
    assert outcome.passed
    assert {line[:4] for line in lines} == {"ok  "}
    assert total == "14 passed, 0 failed."
    assert "help" in discord.state.commands
    assert not channel.messages
    assert not list(tmp_path.iterdir())
    assert not [line for line in discord.requests if "gateway" in line]


async def test_the_message_is_a_plain_line_and_then_has_every_kind_of_part(check, monkeypatch):
    seen, edit = [], Message.edit

    def recording(message, body, files):
        edit(message, body, files)
        seen.append((body, files, {kind for kind in ComponentType if message.parts(kind)}))

    monkeypatch.setattr(Message, "edit", recording)
    assert (await check()).passed
    (line, _, nothing), (layout, files, kinds), (_, new_files, _) = seen
    assert line["content"]
    assert not nothing
    assert layout["content"] is None
    assert layout["flags"] & MessageFlags.components_v2.flag
    assert layout["allowed_mentions"]["parse"] == []
    assert {kind.value for kind in kinds} == {1, 2, 3, 5, 9, 10, 12, 13, 14, 17}
    endings = {name.rpartition(".")[2] for name in files}
    assert endings == {"png", "webp", "txt", "html", "md", "csv", "json", "gz"}
    assert files["1-board.png"] != new_files["1-board.png"]


def test_the_sample_has_every_kind_of_block_that_discord_sees():
    used = {type(block) for block in sample("A heading", 7).blocks}
    assert used == set(get_args(Block)) - {KeptPictures, PanelStart, Reckoned}


async def test_without_a_channel_nothing_is_posted(check, discord):
    outcome = await check(None)
    assert outcome.passed
    assert outcome.line("Channel").startswith("skip")
    assert not [line for line in discord.requests if "/channels" in line]


@pytest.mark.parametrize("token", ["", f"Bot {TOKEN}", f"{TOKEN}\nmore", f"“{TOKEN}”"])
async def test_a_missing_or_mangled_token_is_not_sent(check, discord, token):
    outcome = await check(token=token)
    assert outcome.failures == ["Token"]
    assert "Bot page" in outcome.line("Token")
    assert not discord.requests


@pytest.mark.parametrize(
    ("request_line", "status", "code", "subject", "cure"),
    [
        ("GET /users/@me$", 401, 0, "Token", "Reset the token"),
        ("GET /users/@me$", 503, 0, "Token", "discordstatus.com"),
        ("GET /users/@me$", 429, 0, "Token", "blocked this address"),
        ("GET /users/@me$", 403, 40333, "Token", "Cloudflare"),
        ("GET /oauth2", 403, 0, "Token", "proxy or firewall"),
        ("GET /users/@me/guilds", 401, 0, "Servers", "Reset the token"),
        ("GET /applications", 503, 0, "Commands", "discordstatus.com"),
        ("PUT /applications", 400, 30034, "Commands", "tomorrow"),
        ("GET /channels", 403, 50001, "Channel", "In a private thread, mention the bot"),
        ("POST /channels", 403, 50013, "Post", "Send Messages"),
        ("POST /channels", 403, 160005, "Post", "Unlock"),
        ("POST /channels", 400, 200000, "Post", "AutoMod"),
        ("PATCH /channels", 403, 400001, "Layout", "limited uploads"),
        ("PATCH /channels", 400, 50083, "Layout", "reopen"),
        ("DELETE /channels", 404, 10008, "Delete", "moderates"),
    ],
)
async def test_a_refusal_has_its_cure(
    check, discord, channel, request_line, status, code, subject, cure
):
    discord.refusals.append(WordedFault(request_line, status, code, message=f"No, {TOKEN}"))
    outcome = await check()
    assert outcome.failures == [subject]
    assert cure in outcome.line(subject)
    assert len(channel.messages) == (subject == "Delete")


async def test_a_refused_second_edit_is_told_from_the_first(check, discord, channel, monkeypatch):
    edit = Message.edit

    def then_refuse(message, body, files):
        edit(message, body, files)
        if files:
            discord.faults.append(Fault("PATCH", 503))

    monkeypatch.setattr(Message, "edit", then_refuse)
    assert (await check()).failures == ["Edit"]
    assert not channel.messages


async def test_a_refused_layout_names_each_field_and_code(check, discord):
    menu = {"min_values": wrong("NUMBER_TYPE_MIN", "Too small.")}
    errors = {"components": {"0": {"components": {"5": menu}}}} | wrong("TOO_LARGE", "Too big.")
    discord.refusals.append(WordedFault("PATCH", 400, 50035, errors=errors))
    line = (await check()).line("Layout")
    assert "components.0.components.5.min_values NUMBER_TYPE_MIN (Too small.)" in line
    assert "the request TOO_LARGE (Too big.)" in line


async def test_a_refused_command_is_named(check, discord):
    errors = {"0": {"description": wrong("BASE_TYPE_BAD_LENGTH", "Too long.")}}
    discord.refusals.append(WordedFault("PUT", 400, 50035, errors=errors))
    outcome = await check()
    assert outcome.failures == ["Commands"]
    assert "0.description BASE_TYPE_BAD_LENGTH (Too long.) (In command 'help')" in outcome.text


async def test_discord_out_of_reach(check, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{deaf.getsockname()[1]}/api")
        outcome = await check()
    assert outcome.failures == ["Token"]
    assert "cannot be reached" in outcome.line("Token")


async def test_discord_silent(check, discord, monkeypatch):
    monkeypatch.setattr(checklist, "PATIENCE_SECONDS", 0)
    discord.faults.append(Fault("GET", 503, held_until=asyncio.Event()))
    assert "did not answer in time" in (await check()).line("Token")


async def test_missing_certificates_have_their_cure():
    error = aiohttp.ClientConnectorCertificateError(None, ssl.SSLCertVerificationError())
    assert "Install Certificates.command" in (await explained(error)).cure


@pytest.mark.parametrize(
    ("setting", "subject", "verdict"),
    [
        ({"interactions_endpoint_url": "https://example.org/clicks"}, "Endpoint", "FAIL"),
        ({"bot_require_code_grant": True}, "Code grant", "FAIL"),
        ({"integration_types_config": {"1": _INSTALL}}, "Installation", "FAIL"),
        ({"integration_types_config": {"0": {}, "1": {}}}, "Installation", "note"),
        ({"bot_public": True}, "Public Bot", "note"),
        ({"privacy_policy_url": None}, "Privacy", "note"),
    ],
)
async def test_a_setting_is_found_with_its_page(check, discord, setting, subject, verdict):
    discord.application |= setting
    outcome = await check(None)
    assert outcome.failures == ([subject] if verdict == "FAIL" else [])
    assert outcome.line(subject).startswith(verdict)
    assert "developer portal's" in outcome.line(subject)


async def test_a_bot_in_no_server_is_given_the_link(check, discord):
    discord.state.servers.clear()
    outcome = await check(None)
    assert outcome.failures == ["Servers"]
    assert f"client_id={payloads.APPLICATION_ID}" in outcome.line("Servers")


async def test_another_releases_commands_are_replaced_only_if_asked(check, discord):
    assert (await check(None)).passed
    older = discord.state.commands["roll"] | {"options": []}
    discord.state.commands["roll"] = older
    outcome = await check(None)
    assert outcome.failures == ["Commands"]
    assert "in /roll." in outcome.line("Commands")
    assert discord.state.commands["roll"] is older
    assert (await check(None, sync=True)).passed
    assert discord.state.commands["roll"]["options"]


@pytest.mark.parametrize("name", ["View Channel", "Send Messages", "Attach Files"])
async def test_a_missing_permission_is_named(check, discord, channel, name):
    override(discord, channel, **{name.lower().replace(" ", "_"): False})
    outcome = await check()
    assert outcome.failures == ["Channel"]
    assert f"lacks {name} in #games" in outcome.line("Channel")
    assert outcome.line("Message").startswith("skip")


async def test_the_bots_role_outweighs_everyones(check, discord, channel):
    discord.roles.append({"id": "99", "name": "Umpire", "permissions": "0"})
    discord.member["roles"] = ["99"]
    override(discord, channel, send_messages=False)
    override(discord, channel, holder=99, send_messages=True)
    assert (await check()).passed


async def test_a_thread_needs_its_own_permission_from_its_channel(check, discord, channel):
    thread = discord.add_thread(channel)
    override(discord, channel, send_messages=False)
    assert (await check(thread.id)).passed
    discord.channel_fields[channel.id].clear()
    override(discord, channel, send_messages_in_threads=False)
    assert "lacks Send Messages in Threads in #games" in (await check(thread.id)).line("Channel")


async def test_places_where_no_game_can_be_played(check, discord, channel):
    category = discord.add_channel(channel.server_id)
    discord.channel_fields[category.id] = {"type": ChannelType.category.value}
    for channel_id, words in {
        category.id: "Name a server's text channel",
        discord.add_user("Alice").id: "Name a server's text channel",
        discord.add_thread(channel, locked=True).id: "is locked",
        1805: "a channel that exists",
    }.items():
        outcome = await check(channel_id)
        assert outcome.failures == ["Channel"]
        assert words in outcome.line("Channel")


async def test_a_bot_that_is_timed_out(check, discord):
    discord.member["communication_disabled_until"] = "2999-01-01T00:00:00+00:00"
    assert "timed out" in (await check()).line("Channel")


async def test_a_wrong_database_fails_and_hides_its_password(check):
    outcome = await check(url="mysql://umpire:hunter2@127.0.0.1/umpire")
    assert outcome.failures == ["Database"]
    assert "hunter2" not in outcome.text
    assert outcome.line("Delete").startswith("ok")


@pytest.mark.parametrize(
    "text", ["34", "https://discord.com/channels/12/34", "https://ptb.discord.com/channels/1/34/5"]
)
def test_a_channel_is_named_by_its_id_or_a_link(text):
    assert _channel_id(text) == 34


def test_a_channels_name_is_refused():
    with pytest.raises(CannotStart, match="Copy Link"):
        _channel_id("#games")


@pytest.mark.slow
async def test_the_command_beside_a_running_bot(discord, channel, tmp_path):
    launch = (
        "import sys; from bot.cli.main import main; from tests.harness import loopback;"
        "loopback.point_at_stand_in(); del sys.argv[1]; main()"
    )
    alice = Player(discord, channel, "Alice")
    discord.application["bot_require_code_grant"] = True
    async with BotProcess(discord, tmp_path):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", launch, str(discord.port), "check", str(channel.id)),
            cwd=tmp_path,
            env=clean_environment(DISCORD_TOKEN=TOKEN, PYTHONPATH=str(ROOT)),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        printed, logged = await process.communicate()
        assert (process.returncode, logged) == (1, b"")
        outcome = Outcome(False, printed.decode())
        assert outcome.failures == ["Code grant"]
        assert "up to date" in outcome.line("Database")
        assert "🎲" in (await alice.type("roll", dice="2d6")).text
