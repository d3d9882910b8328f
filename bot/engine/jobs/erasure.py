"""Erasing a person, while their games go on for everyone else."""

from bot.engine.dice import record, rolling
from bot.engine.engine import Engine
from bot.engine.events import PlayerErased
from bot.engine.jobs import unreadable
from bot.engine.loading import Unreadable
from bot.engine.play import stopping
from bot.engine.play.action import Action
from bot.engine.rulings.seating import leave, open_if_gathered
from bot.store import drafts, games, prompt_dms
from rules.dice.source import Stream


async def erase(engine: Engine, user_id: int) -> int:
    """Erase a person from every game, and return how many there were."""
    async with engine.database.write() as tx:
        await drafts.remove_all_of(tx, user_id)
        game_ids = await games.ids_of_person(tx, user_id)
    for game_id in game_ids:
        try:
            async with engine.act(game_id) as action:
                await _erase_from(action, user_id)
        except Unreadable:
            await unreadable.erase_from(engine, game_id, user_id)
    return len(game_ids)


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
    for stream in Stream:
        links = await record.links(action.tx, game, stream, 1, game.chains[stream].length)
        await rolling.erase(
            action,
            stream,
            [link for link in links if link.label and link.label.who == str(user_id)],
        )
    if took_part and not game.is_over:
        action.tell(PlayerErased())
    if not game.is_over:
        await stopping.go_on_without_the_erased(action)
        open_if_gathered(action)
