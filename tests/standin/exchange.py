"""One interaction, from its dispatch to its reply."""

import asyncio
import time
from dataclasses import dataclass, field

from bot.gateway.reply import UNDER_WAY
from tests.standin.messages import Channel, Message
from tests.standin.payloads import Json


class NoReply(Exception):
    """What Discord shows as "This interaction failed"."""


@dataclass(eq=False)
class Exchange:
    id: int
    member: Json = field(repr=False)
    channel: Channel
    kind: int
    data: Json
    source: Message | None
    """The message whose button or menu was used."""
    original: Message | None = None
    reply: Message | None = None
    form: Json | None = None
    acknowledged_after: float | None = None
    """Seconds from dispatch."""
    replied_after: float | None = None
    """Seconds from dispatch to the latest reply."""
    told_after: float | None = None
    """Seconds from dispatch to the notice that the work is under way, which is not a reply."""
    dispatched_at: float = field(default_factory=time.perf_counter)
    settled: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def age(self) -> float:
        return time.perf_counter() - self.dispatched_at

    def answer(self, reply: Message | None = None, form: Json | None = None) -> None:
        if reply and reply.text == UNDER_WAY:
            self.told_after = self.age
            return
        self.reply, self.form, self.replied_after = reply, form, self.age
        self.settled.set()

    async def outcome(self, patience: float) -> None:
        """Wait for a reply or a form."""
        try:
            async with asyncio.timeout(patience):
                await self.settled.wait()
        except TimeoutError:
            raise NoReply(f"nothing came in {patience} s") from None
        if self.replied_after is None:
            raise NoReply("the bot is not there")
