"""Whose turn it is to send. Lanes take turns, and those with only edits to make come last."""


class Lanes:
    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._at_work: set[str] = set()
        self._woken: set[str] = set()
        """Those at work that have been given a message meanwhile."""
        self._waiting: dict[str, None] = {}
        self._put_off: dict[str, None] = {}

    @property
    def are_waiting(self) -> bool:
        return bool(self._waiting)

    def wake(self, lane: str) -> None:
        """Note that a lane has a message to send."""
        if lane in self._at_work:
            self._woken.add(lane)
        else:
            self._put_off.pop(lane, None)
            self._waiting[lane] = None

    def begin_turn(self) -> str | None:
        """The lane that may send a message now, if any may."""
        queue = self._waiting or self._put_off
        if not queue or len(self._at_work) >= self._at_once:
            return None
        del queue[lane := next(iter(queue))]
        self._at_work.add(lane)
        return lane

    def put_off(self, lane: str) -> None:
        """Have a lane that is at work wait, after its turn, until no other does."""
        self._put_off[lane] = None

    def end_turn(self, lane: str) -> None:
        self._at_work.remove(lane)
        if lane in self._woken:
            self._woken.remove(lane)
            self.wake(lane)
