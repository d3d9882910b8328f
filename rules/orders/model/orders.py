"""What an order says."""

from enum import StrEnum, auto

from rules.orders.model.roster import FOOT, GUNS, HORSE, Arm
from rules.value import Value

MAX_PLAN, MAX_DETAIL = 1500, 150
"""In characters."""


class Detail(StrEnum):
    PLAN = auto()
    DIRECTION = auto()
    LIMIT = auto()
    ZONE = auto()
    POSITION = auto()
    ENEMY = auto()
    FRIEND = auto()
    FRIENDS = auto()
    BATTALION = auto()
    BATTERY = auto()


FRIENDLY = {
    Detail.FRIEND: frozenset(Arm),
    Detail.FRIENDS: frozenset({*Arm, None}),
    Detail.BATTALION: FOOT,
    Detail.BATTERY: GUNS,
}
"""The details that name someone in the army, with the arms that he may have."""


class Task(StrEnum):
    STRATEGY = auto()
    """A general's free text. The rest are the troops' verbs."""
    ATTACK = auto()
    SUPPORT = auto()
    HOLD = auto()
    COVER = auto()
    DEFEND = auto()
    SKIRMISH = auto()
    RAID = auto()
    EXPLOIT = auto()
    FIRE_SUPPORT = auto()
    INTERDICT = auto()
    NEUTRALISE = auto()
    STORM = auto()
    SERVE_GUNS = auto()
    FORTIFY = auto()

    @property
    def arms(self) -> frozenset[Arm]:
        return _TASKS[self][0]

    @property
    def details(self) -> tuple[Detail, ...]:
        return _TASKS[self][1]


_LINE, _SAPPERS = FOOT | HORSE, frozenset({Arm.ENGINEERS})
_TASKS: dict[Task, tuple[frozenset[Arm], tuple[Detail, ...]]] = {
    Task.STRATEGY: (frozenset(), (Detail.PLAN,)),
    Task.ATTACK: (_LINE, (Detail.DIRECTION, Detail.LIMIT)),
    # The chapter's own example of an alternative supports a whole brigade.
    Task.SUPPORT: (_LINE, (Detail.FRIENDS,)),
    Task.HOLD: (_LINE, ()),
    Task.COVER: (_LINE, (Detail.FRIEND,)),
    Task.DEFEND: (_LINE, (Detail.POSITION,)),
    Task.SKIRMISH: (frozenset({Arm.LIGHT_INFANTRY}), ()),
    Task.RAID: (frozenset({Arm.LIGHT_CAVALRY}), (Detail.DIRECTION, Detail.ZONE)),
    Task.EXPLOIT: (HORSE, ()),
    Task.FIRE_SUPPORT: (GUNS, (Detail.FRIENDS,)),
    Task.INTERDICT: (GUNS, (Detail.ZONE,)),
    Task.NEUTRALISE: (GUNS, (Detail.ENEMY,)),
    Task.STORM: (_SAPPERS, (Detail.BATTALION,)),
    Task.SERVE_GUNS: (_SAPPERS, (Detail.BATTERY,)),
    Task.FORTIFY: (_SAPPERS, (Detail.BATTALION,)),
}


class Instruction(Value, stored_as="orders.Instruction"):
    task: Task
    words: tuple[str, ...] = ()
    """What was written for each of the task's details."""
    where: str = ""
    """The place to hold, if it names one."""
    remark: str = ""
    """A few words more, which bind the unit to nothing."""


class Alternative(Value, stored_as="orders.Alternative"):
    """A second instruction, which takes over after an event or after a number of turns."""

    instruction: Instruction
    event: str = ""
    turns: int = 0


class Order(Value, stored_as="orders.Order"):
    instruction: Instruction
    alternative: Alternative | None = None
    picture: str = ""
    """The name under which its map is stored."""

    def suits(self, arm: Arm | None) -> bool:
        """Whether an arm can obey it and its alternative too. None stands for a general."""
        tasks = [part.instruction.task for part in (self, self.alternative) if part]
        return all(arm in task.arms if arm else task is Task.STRATEGY for task in tasks)
