"""What the log says of a payload that Discord refuses, through discord.py's own HTTP client."""

import json

import discord
import pytest
from aiohttp import web

from bot.errors import log_unexpected

SECRET = "ambush_at_the_ford"


async def refusal(monkeypatch, body):
    async def refuse(_request):
        return web.Response(body=body.encode(), status=400, content_type=kind)

    kind = "application/json" if body.startswith("{") else "text/html"
    runner = web.ServerRunner(web.Server(refuse))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{runner.addresses[0][1]}")
    try:
        async with discord.Client(intents=discord.Intents.none()) as client:
            with pytest.raises(discord.HTTPException) as raised:
                await client.login("stand-in")
    finally:
        await runner.cleanup()
    return raised.value


def broken(*codes):
    return {"_errors": [{"code": code, "message": f'"{SECRET}" is wrong.'} for code in codes]}


async def test_the_fields_and_rules_are_logged_and_the_values_are_not(monkeypatch, caplog):
    errors = {
        "components": {"0": {"options": {"2": {"label": broken("TOO_LONG", "DUPLICATE")}}}},
        "content": broken(f"quoting {SECRET}"),
    }
    body = {"code": 50035, "message": "Invalid Form Body", "errors": errors}
    log_unexpected(await refusal(monkeypatch, json.dumps(body)), "sending")
    assert "refused components.0.options.2.label: TOO_LONG, DUPLICATE" in caplog.text
    assert "refused content: ?" in caplog.text
    assert SECRET not in caplog.text


async def test_a_rule_about_the_whole_payload_is_logged(monkeypatch, caplog):
    body = {"code": 50035, "errors": broken("TOO_LARGE")}
    log_unexpected(await refusal(monkeypatch, json.dumps(body)), "sending")
    assert "refused payload: TOO_LARGE" in caplog.text


@pytest.mark.parametrize("body", [f"<p>{SECRET}</p>", '{"code": 50007}'])
async def test_a_refusal_that_names_no_field_is_still_logged(monkeypatch, caplog, body):
    log_unexpected(await refusal(monkeypatch, body), "sending")
    assert caplog.text.splitlines()[-1].startswith("HTTPException, status 400")
