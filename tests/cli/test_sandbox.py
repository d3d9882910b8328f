"""The sandbox, through the requests that its page makes."""

import asyncio
import json
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from unittest import mock

import aiohttp
import pytest
from simcord.components import walk_components

from bot.engine.jobs import timekeeper
from bot.errors import CannotStart
from bot.sandbox.page import page_for, serving
from bot.sandbox.simulator import scratch_server
from tests.harness.cli import in_process


class Window:
    """Asks of the sandbox what a browser's window does."""

    def __init__(self, session):
        self.session, self.sequence, self.state = session, 0, {}

    async def open(self):
        self.state = await (await self.session.post("/api/pages", json={})).json()
        self.session.headers["X-Simcord-Context"] = self.state["context"]["id"]

    async def look(self):
        self.state = await (await self.session.get("/api/state")).json()
        return json.dumps(self.state["messages"], ensure_ascii=False)

    async def act(self, kind, **fields):
        await self.look()
        self.sequence += 1
        envelope = {
            "protocol_version": 3,
            "sequence": self.sequence,
            "request_id": str(self.sequence),
            "generation": self.state["context"]["generation"],
            "bot_generation": self.state["botGeneration"],
            "published_revision": self.state["publishedRevision"],
        }
        sent = await self.session.post("/api/action", json={"kind": kind, **envelope, **fields})
        receipt = await sent.json()
        assert receipt["settlement"] == "settled", receipt["diagnostics"]
        return await self.look()

    async def be(self, player, *, in_dms=False):
        viewer = self.dms_of(player)["id"] if in_dms else player.id
        return await self.act("viewer", viewer_id=viewer)

    def dms_of(self, player):
        return self.state["places"]["dms"][str(player.id)]

    async def type(self, command, **options):
        offered = (await (await self.session.get("/api/commands")).json())["entries"]
        [entry] = [each for each in offered if each["invocation"] == command]
        return await self.act(
            "run_command",
            command_id=entry["commandId"],
            path=entry["path"],
            schema_fingerprint=entry["schemaFingerprint"],
            options=options,
        )

    def first(self, field):
        """The first control that has this field, in the message that the page has scrolled to."""
        parts = walk_components(self.state["messages"][self.state["targetId"]]["components"])
        return next(part for part in parts if field in part)

    async def use(self, control, kind="click", **fields):
        target, key = self.state["targetId"], control["control_key"]
        return await self.act(kind, target_id=target, control_key=key, **fields)

    async def submit(self, **typed):
        """Send the open form, with the first choice in each of its menus."""
        form = self.state["modal"]
        fields = walk_components(form["payload"]["components"])
        chosen = {f["custom_id"]: [f["options"][0]["value"]] for f in fields if "options" in f}
        return await self.act("modal_submit", modal_handle=form["handle"], values=chosen | typed)


@asynccontextmanager
async def sandbox(language="en"):
    async with scratch_server(language) as server, page_for(server, language=language) as page:
        address, _, key = page.url.partition("#")
        async with aiohttp.ClientSession(address, headers={"X-Simcord-Capability": key}) as session:
            window = Window(session)
            await window.open()
            yield server, window
        assert not server.env.errors


@pytest.mark.slow
async def test_a_secret_question_is_answered_in_dms_that_nobody_else_sees():
    async with sandbox() as (server, window):
        alice, bob = server.alice, server.bob
        assert "I am Umpire" in await window.look()
        assert len(window.state["viewers"]) == 8
        assert "dms-tab" in await (await window.session.get("/app.js")).text()
        await window.type("game status")  # Which is refused, and that is no crash to the page.

        await alice.type("naval battle", opponent=bob)
        await bob.press("Accept")
        assert "Alice against Bob" in await window.look()  # With no tap from this window.
        assert window.state["targetId"] == str(server.posts[-1].message.id)
        assert window.dms_of(alice)["unread"] == 1

        assert "#wargames" in await window.be(alice, in_dms=True)
        assert "only Alice" in window.state["channel"]["topic"]
        assert window.dms_of(alice)["unread"] == 0
        await window.use(window.first("label"))
        assert "Nelson" in await window.submit(ships="20S", admiral="Nelson")
        await window.type("todo")
        *_, pressed, submitted, typed = server.env.backend.interactions.values()
        assert pressed.guild_id is submitted.guild_id is typed.guild_id is None

        for player, in_dms in ((bob, True), (bob, False), (server.uma, True), (alice, False)):
            await window.be(player, in_dms=in_dms)
            assert "Nelson" not in json.dumps(window.state)

        await window.type("board start")
        menu = window.first("options")
        await window.use(menu, "select", values=[menu["options"][1]["value"]])
        assert window.first("options")["id"] != menu["id"]  # Or it would show the old choice.


async def test_in_french_the_page_offers_the_french_commands_and_its_clock_runs():
    with mock.patch.object(serving, "_TICK_SECONDS", 0.01):
        async with sandbox("fr") as (server, window):
            assert "Jouer" in await window.look()
            await window.type("naval bataille", adversaire=str(server.bob.id))
            assert "Uma contre Bob" in server.posts[-1].text

            clock = server.env.bot.clock
            later = clock.now() + timedelta(hours=1)
            with mock.patch.object(clock, "now", return_value=later):
                async with asyncio.timeout(10):
                    while server.env.now() < later - timedelta(seconds=1):
                        await window.look()
            await window.look()
            drawn_at = window.state["messages"][window.state["targetId"]]["drawn_at"]
            assert abs(datetime.fromisoformat(drawn_at) - later) < timedelta(seconds=1)


def test_an_unknown_language_is_refused():
    with pytest.raises(CannotStart, match="en, fr"):
        in_process("sandbox", "--no-browser", "--language", "xx")


async def test_a_command_does_not_wait_for_the_heartbeat():
    with mock.patch.object(timekeeper, "HEARTBEAT", timedelta(seconds=15)):
        async with asyncio.timeout(10), scratch_server() as server:
            await server.alice.type("game list")
