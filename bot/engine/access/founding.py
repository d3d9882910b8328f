"""What a new game begins with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.engine.model import Game, GameView, Member
from bot.engine.play.viewing import view_of
from rules.state import GameState
from rules.table import Event, Instructions, Party
from rules.value import Value


@dataclass(frozen=True)
class NewSide:
    name: str = ""
    player: Member | None = None
    computer: bool = False


@dataclass(frozen=True)
class NewGame:
    kind: str
    sides: Sequence[NewSide]
    state: GameState | None = None
    house: Value | None = None
    name: str = ""
    one_off: bool = False
    umpired: bool = False
    """Whether its founder umpires it."""
    standing: Mapping[Party, Instructions] = field(default_factory=dict)
    opening: Event | None = None
    """What the channel is told first."""
    rematch_of: int | None = None
    """The id of the finished game that it follows."""

    def set_up(self, game: Game, founder: Member) -> Game:
        game.name, game.one_off = " ".join(self.name.split()), self.one_off
        game.state, game.house, game.standing = self.state, self.house, dict(self.standing)
        first = game.enrol(founder)
        first.accepted, first.umpire = True, self.umpired
        for side in self.sides:
            number = game.add_side(side.name)
            if side.player or side.computer:
                holder = game.enrol(side.player) if side.player else None
                game.add_seat(number, holder).computer = side.computer
        return game

    def preview(self, founder: Member) -> GameView:
        """The game as its founder would see it. It is stored nowhere, and its number is 0."""
        blank = Game(id=0, server_id=0, channel_id=0, number=0, kind=self.kind, locale="")
        return view_of(self.set_up(blank, founder), founder.user_id)
