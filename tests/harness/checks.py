"""What must hold after every test that drives the bot, and that simcord does not check."""

import json
import re
from collections import Counter
from functools import cache

import discord

from tests.harness import openapi, payload_rules

_NAME = re.compile(r"[-_'\w]{1,32}")
_LOCALES = {locale.value for locale in discord.Locale}


def problems(env, errors_logged, picks):
    yield from (f"logged: {record.getMessage()}" for record in errors_logged)
    yield from (f"raised: {error!r}" for error in env.errors if _is_a_crash(error))
    for interaction in env.backend.interactions.values():
        if not interaction.responded or interaction.loading or _silent(env, interaction):
            yield f"unanswered: interaction {interaction.id}"
        choices = interaction.autocomplete_choices or []
        if len(choices) > 25 or any(not 1 <= len(choice["name"]) <= 100 for choice in choices):
            yield f"autocomplete too large: {choices}"
    for request in env.http_requests:
        if request.method == "PUT" and request.path.endswith("/commands"):
            yield from _synced_problems(json.dumps(request.json))
        for field, problem in payload_rules.problems(request.method, request.path, request.json):
            yield f"{request.method} {request.path}: {field}: {problem}"
    forms = Counter(payload_rules.form_id(each.path, each.json) for each in env.http_requests)
    yield from (f"a phone would refill form {id}" for id, n in forms.items() if id and n > 1)
    yield from _menus_left_picked(env, picks)
    yield from openapi.problems(env.http_requests)


def _is_a_crash(error):
    """simcord also records the errors that the tree's own handler has dealt with."""
    return not isinstance(error, discord.app_commands.AppCommandError)


def _silent(env, interaction):
    followed_up = any(
        interaction.token in r.path for r in env.http_requests if "webhooks" in r.path
    )
    return interaction.deferred and not followed_up


def _menus_left_picked(env, picks):
    """Discord ignores a second pick of one choice until the menu's message has been edited."""
    for id, menu in picks.items():
        interaction = env.backend.interactions[id]
        if interaction.message_id != interaction.source_message_id:
            yield f"the menu {menu} cannot be picked from again"


@cache
def _synced_problems(commands):
    return list(tree_problems(json.loads(commands)))


def tree_problems(commands):
    if len(commands) > 100:
        yield "more than 100 commands"
    for command in commands:
        if command.get("integration_types") != [0]:
            yield f"/{command['name']} is not for server installs only"
        if _size(command) > 8000:
            yield f"/{command['name']} is over 8,000 characters"
        yield from _node_problems(command)


def _texts(node, key):
    return [node.get(key, ""), *(node.get(f"{key}_localizations") or {}).values()]


def _size(node):
    own = sum(max(map(len, _texts(node, key))) for key in ("name", "description"))
    children = [*node.get("options", ()), *node.get("choices", ())]
    return own + len(str(node.get("value", ""))) + sum(map(_size, children))


def _node_problems(node):
    name, options = node["name"], node.get("options", [])
    if not all(_NAME.fullmatch(text) and text == text.lower() for text in _texts(node, "name")):
        yield f"{name}: bad name"
    if not all(1 < len(text) <= 100 for text in _texts(node, "description")):
        yield f"{name}: bad description"
    if any(
        set(node.get(f"{key}_localizations") or ()) - _LOCALES for key in ("name", "description")
    ):
        yield f"{name}: unknown locale"
    if len(options) > 25 or len(node.get("choices", ())) > 25:
        yield f"{name}: more than 25 options or choices"
    for locale in _LOCALES:
        names = [(o.get("name_localizations") or {}).get(locale, o["name"]) for o in options]
        if len(set(names)) < len(names):
            yield f"{name}: two options have one name in {locale}"
    if any(
        not 1 <= len(t) <= 100 for each in node.get("choices", ()) for t in _texts(each, "name")
    ):
        yield f"{name}: bad choice"
    required = [option.get("required", False) for option in options]
    if required != sorted(required, reverse=True):
        yield f"{name}: a required option follows an optional one"
    for option in options:
        yield from _node_problems(option)
