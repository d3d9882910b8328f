"""Three people in a server of their own, who carry on as people do when the bot fails them."""

from contextlib import contextmanager, suppress

from tests.harness import databases
from tests.standin import Fault, NoReply, Player, until


class _TookEffect(Exception):
    pass


class Regular(Player):
    """Does again what got no reply, and never what got one: so a lost answer spoils the game."""

    def __init__(self, table, name, **standing):
        super().__init__(table.discord, table.channel, name, **standing)
        self._table, self._sign = table, None

    @contextmanager
    def unless_shown(self, sign):
        """For what would happen twice if done twice: look in the channel before trying again."""
        self._sign = sign
        with suppress(_TookEffect):
            yield
        self._sign = None

    async def answered(self, exchange):
        while True:
            try:
                return await super().answered(exchange)
            except NoReply:
                if not exchange.settled.is_set():  # The bot is there, and has ignored it.
                    raise
            await until(self.discord.gateway.ready.is_set)
            if self._sign:
                await self._table.quiet()
                if self._sign in self._table.said:
                    raise _TookEffect
            self._table.repeats += 1
            exchange = self.discord.repeat(exchange)


class Table:
    def __init__(self, discord, url):
        self.discord, self.url = discord, url
        self.channel = discord.add_channel(discord.add_server())
        self.uma = Regular(self, "Uma", manages_server=True)
        self.alice, self.bob = Regular(self, "Alice"), Regular(self, "Bob")
        self.repeats = 0

    @property
    def posts(self):
        return list(self.channel.messages.values())

    @property
    def said(self):
        return "\n".join(post.text for post in self.posts)

    def inject(self, request, status, code=0, **how):
        """In `request`, {channel} stands for this table's."""
        fault = Fault(request.format(channel=f"/channels/{self.channel.id}"), status, code, **how)
        self.discord.faults.append(fault)
        return fault

    async def hears(self, text):
        await until(lambda: text in self.said)

    async def quiet(self):
        """Wait until nothing more is on its way, which a person would judge by the clock."""
        await until(lambda: not self.rows("outbox", "id", "NOT failed"))

    def games(self):
        return self.sql("SELECT id, document FROM games WHERE channel_id = ?", self.channel.id)

    def rows(self, table, columns, condition="TRUE"):
        """Of the games in this channel."""
        here = "game_id IN (SELECT id FROM games WHERE channel_id = ?)"
        query = f"SELECT {columns} FROM {table} WHERE {here} AND {condition}"
        return self.sql(query, self.channel.id)

    def sql(self, query, *values):
        return databases.sql(self.url, query, *values)
