"""Reading what a game has left behind: its log, its steps, its dice and its pictures."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import TypeVar

from bot.engine.dice import record, rolling
from bot.engine.engine import Engine
from bot.engine.events import RollRevealed
from bot.engine.model import (
    CHANNEL_DICE,
    Caller,
    Entry,
    Game,
    GameView,
    HiddenRoll,
    PublicGame,
    Step,
    StepView,
)
from bot.engine.model.views import Undoing
from bot.engine.play import past, reapplying
from bot.engine.play.viewing import view_of
from bot.errors import Refused
from bot.i18n import _
from bot.message import Attachment, Gallery, KeptPictures, Note
from bot.store import entries, games, pictures
from bot.workers import in_a_thread, off_the_loop
from rules.dice.chain import DEFAULT, Link
from rules.dice.requests import NamedRoll, Rolled, Throw, results_of
from rules.dice.source import Stream
from rules.table import UMPIRES, Party, Procedure

_SHORT_RECORD = 100_000

T = TypeVar("T")
Telling = Callable[[GameView, Iterable[Entry], Mapping[str, bytes]], T]
"""Makes something of a game, its log and its pictures by name. It must pickle."""


class Records:
    def __init__(self, engine: Engine, caller: Caller) -> None:
        self._engine, self._caller = engine, caller

    def _audiences(self, game: PublicGame) -> set[Party] | None:
        """None stands for them all, once the game is over."""
        return None if game.secrets_are_open else game.parties_of(self._caller.user_id)

    async def log_length(self, game: GameView, *, edits: bool) -> int:
        async with self._engine.database.read() as db:
            return await entries.count(db, game.id, self._audiences(game), edits=edits)

    async def log(self, game: GameView, skip: int, limit: int, *, edits: bool) -> list[Entry]:
        """The entries that the caller may read, oldest first."""
        async with self._engine.database.read() as db:
            audiences = self._audiences(game)
            rows = await entries.visible(db, game.id, audiences, skip, limit, edits=edits)
        return list(map(Entry.load, rows))

    async def retold(self, game: GameView, telling: Telling[T], *, is_long: bool = False) -> T:
        """Make something of all the log that the caller may read, away from the event loop.

        `is_long` says that it needs a worker, however short the log is.
        """
        async with self._engine.database.read_at_one_moment() as db:
            rows = await entries.visible(db, game.id, self._audiences(game))
            kept = await pictures.read(db, game.id)
        is_short = not is_long and sum(map(len, (*rows, *kept.values()))) < _SHORT_RECORD
        return await (in_a_thread if is_short else off_the_loop)(
            partial(_retold, telling, game, rows, kept)
        )

    async def last_heard_of(self, game: GameView) -> datetime:
        """When the newest entry that the caller may read was made."""
        length = await self.log_length(game, edits=False)
        return (await self.log(game, length - 1, 1, edits=False))[0].at

    async def steps(self, game: GameView, numbers: Sequence[int]) -> list[StepView]:
        """Oldest first."""
        async with self._engine.database.read() as db:
            return list(map(_in_public, await past.read_steps(db, game, numbers)))

    async def undoing(self, game_id: int, first: int) -> Undoing:
        """Work out what a rollback from this step would do. It changes nothing."""
        game = await self._engine.read(game_id, self._caller)
        numbers = [step for step in game.undoable if step >= first]
        if not numbers:
            raise Refused(_("There is no step to undo."))
        async with self._engine.database.read() as db:
            steps = await past.read_steps(db, game, numbers)
            before = await past.read_snapshot(db, game, numbers[0])
            reapplied = await reapplying.reapply(db, game, before)
        parties = game.parties_of(self._caller.user_id)
        lost = Counter(
            logged.by
            for entry, logged in reapplied.dropped
            if not logged.command.part_of_ruling and parties & {UMPIRES, *entry.audience}
        )
        return Undoing(
            list(map(_in_public, steps)),
            before.state.date() if before.state else None,
            dict(lost),
            has_unlogged_work=game.has_private_work and before.entries is None,
        )

    async def picture(self, game: GameView, name: str) -> bytes:
        """A picture's name is random, and is known only from a view that may show it."""
        async with self._engine.database.read() as db:
            return (await pictures.read(db, game.id, name)).get(name, b"")

    async def with_pictures(self, note: Note) -> Note:
        return await with_pictures(self._engine, note)

    async def open_rolls(self, game: GameView, first: int, last: int) -> list[Link]:
        async with self._engine.database.read() as db:
            return await record.links(db, game, Stream.OPEN, first, last)

    async def hidden_roll(self, game: GameView, number: int) -> Link | None:
        """None if the caller may not see it yet."""
        hidden = game.hidden_rolls[number]
        if not (hidden.revealed or game.secrets_are_open or self._owns(game, hidden)):
            return None
        async with self._engine.database.read() as db:
            return (await record.links(db, game, Stream.HIDDEN, number, number))[0]

    def _owns(self, game: PublicGame, roll: HiddenRoll) -> bool:
        return bool({roll.by, UMPIRES} & game.parties_of(self._caller.user_id))

    async def reveal_roll(self, game_id: int, number: int) -> None:
        async with self._engine.act(game_id, self._caller) as action:
            game = action.game
            hidden = game.hidden_rolls[number]
            if hidden.revealed:
                raise Refused(_("That roll has been revealed already."))
            if number in game.voided.get(Stream.HIDDEN, ()):
                raise Refused(_("That roll has been voided."))
            if not self._owns(game, hidden):
                raise Refused(
                    _("Only its roller, or an umpire who has no seat, can reveal a roll.")
                )
            [link] = await record.links(action.tx, game, Stream.HIDDEN, number, number)
            named = NamedRoll(link.dice, link.label.why if link.label else "")
            throw = Throw(hidden.by, number, results_of(link.dice, link.faces))
            hidden.revealed = True
            action.tell(RollRevealed(action.actor.number, Rolled(named, (throw,), hidden=True)))

    async def publish_dice(self, game_id: int) -> tuple[GameView, Attachment]:
        """Publish the secrets that hide nothing. Returns the game, and its dice record's file."""
        async with self._engine.act(game_id, self._caller) as action:
            game = action.game
            await rolling.renew(action, *_publishable(game))
        async with self._engine.database.read_at_one_moment() as db:
            document = await games.read(db, game_id) or ""
            links = await record.packed_links(db, game_id)
        # A worker may take seconds to start, which a short record is not worth.
        is_short = len(document) + sum(each.size for each in links.values()) < _SHORT_RECORD
        file = await (in_a_thread if is_short else off_the_loop)(
            partial(record.as_file, document, links)
        )
        # Someone may have rolled since the action, and the reply must give the file's own head.
        return view_of(
            game if document == action.document else self._engine.loader.load(game_id, document)
        ), file


async def with_pictures(engine: Engine, note: Note) -> Note:
    """The note, with the stored pictures that it names in place of their names."""

    async def read(kept: KeptPictures) -> Gallery | None:
        async with engine.database.read() as db:
            found = await pictures.named(db, kept.game_id, kept.names)
        shown = tuple(found[name] for name in kept.names if name in found)
        return Gallery(shown, kept.alt_text) if shown else None

    blocks = [await read(each) if isinstance(each, KeptPictures) else each for each in note.blocks]
    return Note(*blocks, pings=tuple(note.pings))


def _retold(telling: Telling[T], game: GameView, rows: list[str], kept: dict[str, bytes]) -> T:
    return telling(game, map(Entry.load, rows), kept)


def _in_public(step: Step) -> StepView:
    procedure = step.subject if isinstance(step.subject, Procedure) else None
    return StepView(
        step.number,
        step.at,
        procedure.in_public() if procedure else step.subject,
        tuple(type(each.question) for each in step.closed.wait.prompts) if step.closed else (),
        procedure.whole() if procedure else None,
        (step.closed and step.closed.first_step) or step.number,
        any(roll.stream is Stream.HIDDEN and roll.purpose != DEFAULT for roll in step.rolls),
    )


def _publishable(game: Game) -> list[Stream]:
    """A channel's dice never end, so their hidden secret goes once it hides nothing."""
    hides_nothing = (
        game.kind == CHANNEL_DICE
        and not game.running
        and all(roll.revealed for roll in game.hidden_rolls.values())
    )
    return list(Stream) if hides_nothing else [Stream.OPEN]
