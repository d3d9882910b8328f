"""Erasing a person, while their games go on for everyone else."""

from bot.engine.dice import rolling
from bot.engine.engine import Engine
from bot.engine.events import PlayerErased
from bot.engine.formats.codec import adapter
from bot.engine.jobs import unreadable
from bot.engine.jobs.discarding import discard
from bot.engine.loading import Unreadable
from bot.engine.play import stopping
from bot.engine.play.action import Action
from bot.engine.rulings.seating import leave, open_if_gathered
from bot.store import dice, drafts, games, library, prompt_dms, results
from rules.dice.chain import Link
from rules.dice.source import Stream

ROLLS_AT_ONCE = 250


async def erase(engine: Engine, user_id: int) -> int:
    """Erase a person from every game, and return how many there were."""
    async with engine.database.write() as tx:
        await drafts.remove_all_of(tx, user_id)
        await library.forget_saver(tx, user_id)
        game_ids = await games.ids_of_person(tx, user_id)
    for game_id in game_ids:
        async with engine.database.write() as tx:
            is_deserted = await games.hide_if_only_his(tx, game_id, user_id)
        if is_deserted:
            await discard(engine.database, game_id)
            continue
        try:
            done = {
                each: await _erase_most_rolls(engine, game_id, each, user_id) for each in Stream
            }
            async with engine.act(game_id) as action:
                for stream in Stream:
                    await _erase_rolls(action, stream, user_id, after=done[stream])
                await _erase_from(action, user_id)
        except Unreadable:
            await unreadable.erase_from(engine, game_id, user_id, ROLLS_AT_ONCE)
    async with engine.database.write() as tx:  # Last, since a game may have ended meanwhile.
        await results.forget_player(tx, user_id)
    return len(game_ids)


async def _erase_most_rolls(engine: Engine, game_id: int, stream: Stream, user_id: int) -> int:
    """Erase his name from all but his last few rolls, and return the number that it reached.

    Each batch is an action, so the record can be checked at any moment. He stays in the game until
    the end, so after a crash he can ask again.
    """
    done = 0
    while True:
        async with engine.database.read() as db:
            rows = await dice.links_naming(
                db, game_id, stream, user_id, after=done, limit=ROLLS_AT_ONCE
            )
        if len(rows) < ROLLS_AT_ONCE:
            return rows[0][0] - 1 if rows else done
        async with engine.act(game_id) as action:
            await _erase_rolls(action, stream, user_id, after=rows[0][0] - 1, limit=ROLLS_AT_ONCE)
        done = rows[-1][0]


async def _erase_rolls(
    action: Action, stream: Stream, user_id: int, *, after: int, limit: int | None = None
) -> None:
    rows = await dice.links_naming(
        action.tx, action.game.id, stream, user_id, after=after, limit=limit
    )
    await rolling.erase(action, stream, [adapter(Link).validate_json(text) for _n, text in rows])


async def _erase_from(action: Action, user_id: int) -> None:
    game = action.game
    person = game.find(user_id)
    if person is None:
        return
    took_part = game.takes_part(user_id)
    leave(action, person)
    await prompt_dms.forget_person(action.tx, game.id, person.number)
    if (person.sides_held or person.has_looked) and not game.secrets_are_open:
        person.leave_trace(action.chance.token())
    person.user_id, person.name, person.locale = None, "", game.locale
    person.accepted = False
    await games.remove_person(action.tx, game.id, user_id)
    if took_part and not game.is_over:
        action.tell(PlayerErased())
    if not game.is_over:
        await stopping.go_on_without_the_erased(action)
        open_if_gathered(action)
