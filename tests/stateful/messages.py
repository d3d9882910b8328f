"""Every message on the simulated server, read without the cost of building discord.py's objects."""

from dataclasses import dataclass
from functools import partial

from simcord.results import ResponseMessage

from bot.sandbox.simulator import Seen


@dataclass
class Control:
    """A button, or a menu if it has options."""

    id: str
    label: str
    options: list
    page: object

    @property
    def route(self):
        return self.id.partition(":")[0]


@dataclass
class Message:
    reader: int | None
    """None if the whole channel can read it."""
    is_dm: bool
    text: str
    controls: list[Control]
    source: list
    is_kept_up: bool = True
    """False once the bot is no longer expected to edit it."""


class Messages:
    def __init__(self, world, people):
        self._env, self._people = world.env, people
        self._dm_owners = {person.user.dm_channel.id: person.id for person in people}
        self._known = {}
        self._changed = []

    def all(self):
        """Oldest first."""
        stored = [each for held in self._env.backend.messages.values() for each in held.values()]
        return [self._read(each) for each in sorted(stored, key=lambda each: each.id)]

    def take_changed(self):
        """Those that were sent or edited since this was last called."""
        self.all()
        changed, self._changed = self._changed, []
        return changed

    def give_up(self, user_ids):
        for message in self.all():
            message.is_kept_up &= message.reader not in user_ids

    def controls_on(self, page):
        message = page.message
        return self._read(self._env.backend.get_message(message.channel.id, message.id)).controls

    def newest_controls(self, person, wanted):
        """The wanted controls of the newest message that shows this person any."""
        for message in reversed(self.all()):
            if message.reader in (None, person.id) and any(map(wanted, message.controls)):
                return list(filter(wanted, message.controls))
        return []

    def _read(self, stored):
        known = self._known.get(stored.id)
        if known is None or known.source != stored.components:
            parts, page = list(_parts(stored.components)), partial(self._page, stored)
            controls = [
                Control(part["custom_id"], part.get("label", ""), part.get("options", []), page)
                for part in parts
                if "custom_id" in part and not part.get("disabled")
            ]
            words = [part.get(key) for part in parts for key in ("content", "label", "description")]
            words += [option["label"] for control in controls for option in control.options]
            known = self._known[stored.id] = Message(
                self._reader(stored),
                stored.channel_id in self._dm_owners,
                "\n".join(filter(None, words)),
                controls,
                stored.components,
            )
            self._changed.append(known)
        return known

    def _reader(self, stored):
        if stored.is_ephemeral:
            return next(person.id for person in self._people if stored.visible_to(person.id))
        return self._dm_owners.get(stored.channel_id)

    def _page(self, stored):
        return Seen(ResponseMessage(self._env, stored).message)


def _parts(components):
    for part in components:
        yield part
        yield from _parts([*part.get("components", ()), *part.get("items", ())])
        yield from _parts([part["accessory"]] if "accessory" in part else [])
