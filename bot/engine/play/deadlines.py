"""What a game does when its time comes."""

from datetime import timedelta

from bot.engine.dice import rolling
from bot.engine.events import Abandoned, DefaultTaken, Expired, Overdue
from bot.engine.model import (
    AtDeadline,
    Closing,
    Game,
    KeptRoll,
    Running,
    Status,
    StatusPost,
    side_party,
)
from bot.engine.play import answers, procedures, waits
from bot.engine.play.action import Action
from rules.dice.chain import DEFAULT
from rules.dice.pool import Pool
from rules.dice.source import Stream
from rules.table import Party

DEFAULTS_BEFORE_PAUSE = 3
"""How many deadlines in a row everyone may miss before a game stops playing itself."""


async def wake(action: Action) -> None:
    for running in list(action.game.running):
        wait = running.wait
        if action.game.status is not Status.OPEN or running.stuck:
            continue
        if wait.due and wait.due <= action.now and not wait.overdue:
            await _deadline(action, running)
        elif wait.remind_at and wait.remind_at <= action.now:
            wait.remind_at = None
            waits.remind(action, wait.owed)


async def take_defaults(action: Action, running: Running, *, announced: bool = False) -> None:
    """Give each owed question its default, and say so unless the caller has `announced` it."""
    for prompt in running.wait.owed:
        question = prompt.question
        options = question.defaults()
        if not options or question.personal or not action.game.prompt(prompt.token):
            continue
        face = 1
        if len(options) > 1:  # A fixed default could be foreseen, and played against.
            face = await draw(action, running, question.to, len(options), DEFAULT)
        running.journal.proxies[question.to] = DEFAULT
        if not announced:
            action.tell(DefaultTaken(question.to))
        await answers.give(action, running, prompt, options[face - 1])


async def draw(action: Action, running: Running, party: Party, sides: int, proxy: str) -> int:
    """Roll the hidden die by which `proxy` chooses an answer for a party."""
    label = rolling.label_for(action, party, f"{running.wait.key}/{proxy}", proxy)
    pool = Pool(1, sides)
    roll = await rolling.roll(action, Stream.HIDDEN, pool, label)
    action.drawn.append(
        KeptRoll(
            dice=pool.text,
            roll=roll,
            stream=Stream.HIDDEN,
            by=party,
            purpose=DEFAULT,
            procedure_id=running.id,
            step=action.game.steps + 1,
        )
    )
    return roll.faces[0]


def give_back(game: Game, lost: timedelta) -> list[Running]:
    """Move every deadline on by the time in which nobody could answer. Return those moved."""
    moved = [each for each in game.running if each.wait.due and not each.wait.overdue]
    for wait in (each.wait for each in moved):
        wait.due = wait.due and wait.due + lost
        wait.remind_at = wait.remind_at and wait.remind_at + lost
    return moved


def _is_abandoned(game: Game, running: Running) -> bool:
    parties = running.procedure.parties()
    if game.state and game.state.resumption():  # Its turns may ask one absentee several times over.
        unplayed = game.context().unplayed
        sides = (side_party(number) for number, _name in enumerate(game.sides, 1))
        parties = [side for side in sides if side not in unplayed]
    people = [party for party in parties if not game.is_computers(party)]
    return all(game.defaults_in_a_row.get(party, 0) >= DEFAULTS_BEFORE_PAUSE for party in people)


async def _deadline(action: Action, running: Running) -> None:
    game, wait = action.game, running.wait
    if wait.expires_after:
        action.take_step(running.procedure, resumed=running.id)
        action.tell(Expired(running.procedure.in_public()))
        await procedures.abandon(action, running, Closing.EXPIRED)
        return
    if game.at_deadline is AtDeadline.DEFAULT:
        if _is_abandoned(game, running):
            game.status, game.paused_at, game.defaults_in_a_row = Status.PAUSED, action.now, {}
            waits.allow(action, wait, game.pace)
            action.tell(Abandoned())
            waits.refresh_status_posts(action)
            return
        for party in {prompt.question.to for prompt in wait.owed if prompt.question.defaults()}:
            game.defaults_in_a_row[party] = game.defaults_in_a_row.get(party, 0) + 1
        await take_defaults(action, running)
    if running in game.running and running.wait is wait and wait.owed:
        wait.overdue, wait.remind_at = True, None
        waits.remind(action, wait.owed)
        late = tuple(dict.fromkeys(prompt.question.to for prompt in wait.owed))
        action.tell(
            Overdue(running.id, running.procedure.in_public(), late),
            *(p.party for p in game.umpires if p.accepted),
        )
        action.post(StatusPost(running.id))
