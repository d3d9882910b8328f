"""Which of the gateway's connections can be relied on."""


class Shards:
    """Follows each shard's events, since discord.py's `is_ready` stays true in an outage."""

    def __init__(self) -> None:
        self._connected: set[int] = set()
        self._loaded: set[int] = set()

    def identified(self, shard_id: int) -> None:
        """Note a new connection, whose servers are still to come."""
        self._connected.add(shard_id)
        self._loaded.discard(shard_id)

    def loaded(self, shard_id: int) -> None:
        self._loaded.add(shard_id)

    def dropped(self, shard_id: int) -> None:
        self._connected.discard(shard_id)

    def resumed(self, shard_id: int) -> None:
        self._connected.add(shard_id)

    def all_up(self, count: int | None) -> bool:
        """Whether every shard is connected and loaded. `count` is None until Discord gives it."""
        return len(self._connected & self._loaded) == count
