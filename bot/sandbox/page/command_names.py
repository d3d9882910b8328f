"""Commands in the viewer's language. simcord stores their translations, and offers only English."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest import mock

import simcord
from simcord import interactions

Spec = dict[str, Any]
"""A command, a subcommand, an option or a choice, as Discord stores it."""


@contextmanager
def commands_in(locale: str, env: simcord.Env) -> Iterator[None]:
    """Do as Discord does: offer the translated names, and send the bot the English ones."""
    visible, build = env.backend.visible_commands, interactions.base_payload

    def offered(**where: Any) -> list[Spec]:
        return [_translated(command, locale) for command in visible(**where)]

    def sent(*args: Any, **kwargs: Any) -> tuple[object, dict[str, Any]]:
        record, payload = build(*args, **kwargs)
        if "name" in payload["data"]:  # Buttons and forms have none.
            commands = visible(user_id=record.user_id, channel_id=record.channel_id)
            payload["data"] = _in_english(payload["data"], commands, locale)
        return record, payload

    with (
        mock.patch.object(env.backend, "visible_commands", offered),
        mock.patch.object(interactions, "base_payload", sent),
    ):
        yield


def _text(spec: Spec, field: str, locale: str) -> str:
    return str((spec.get(f"{field}_localizations") or {}).get(locale, spec[field]))


def _translated(spec: Spec, locale: str) -> Spec:
    texts = {key: _text(spec, key, locale) for key in ("name", "description") if key in spec}
    parts = {
        key: [_translated(each, locale) for each in spec[key]]
        for key in ("options", "choices")
        if spec.get(key)
    }
    return spec | texts | parts


def _in_english(typed: Spec, among: list[Spec], locale: str) -> Spec:
    spec = next(each for each in among if _text(each, "name", locale) == typed["name"])
    english = typed | {"name": spec["name"]}
    if typed.get("options"):
        english["options"] = [
            _in_english(each, spec["options"], locale) for each in typed["options"]
        ]
    return english
