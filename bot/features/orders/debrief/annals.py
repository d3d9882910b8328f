"""What only the log holds of a battle, sorted by turn. Whatever was rolled back is left out."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.engine import Entry, GameView
from bot.engine.events import Commanded
from bot.screens import Scene
from rules.dice.requests import Rolled
from rules.orders.commands import GiveCommand, RecordNews
from rules.orders.hindsight import Appointment
from rules.orders.reveal import Line
from rules.orders.turn import BattleBegun, Revealed
from rules.table import UMPIRES, Party


@dataclass
class LoggedTurn:
    scene: Scene
    """With whoever held each seat then."""
    blind: bool
    markers: tuple[Line, ...] = ()
    news: list[RecordNews] = field(default_factory=list)
    rolls: list[Rolled] = field(default_factory=list)


class Annals:
    def __init__(self, game: GameView, log: Iterable[Entry], *, blind: bool) -> None:
        """`blind` is how the game ended, for any turn that the log says nothing of."""
        self.turns: dict[int, LoggedTurn] = defaultdict(lambda: LoggedTurn(Scene(game), blind))
        self.appointments: dict[Party, list[Appointment]] = defaultdict(list)
        played = 0
        for entry in (each for each in log if not each.is_undone(game)):
            for event in entry.events:
                match event:
                    case BattleBegun():
                        self.turns[0].scene = Scene(game, entry.holders)
                        self.turns[0].blind = event.house.blind
                    case Revealed(private=False):
                        played = event.turn
                        self.turns[played] = LoggedTurn(Scene(game, entry.holders), event.blind)
                    case Revealed() if UMPIRES in entry.audience:
                        self.turns[event.turn].markers = event.lines
                    case Rolled():
                        self.turns[played].rolls.append(event)
                    case Commanded(command=RecordNews() as news):
                        self.turns[played].news.append(news)
                    case Commanded(command=GiveCommand() as given):
                        made = Appointment(int(event.period), given.general, given.seat)
                        self.appointments[given.side].append(made)
