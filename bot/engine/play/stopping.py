"""Stopping a procedure or a whole game, without losing a result that has been reported."""

from bot.engine.events import ResultStands, WentWithout
from bot.engine.model import Closing, Running
from bot.engine.play import answers, procedures
from bot.engine.play.action import Action
from bot.engine.play.deadlines import take_defaults
from rules.dice.physical import TypeDice


async def stop(action: Action, running: Running, closing: Closing) -> None:
    """Stop a procedure. One that has reported its result is played out with defaults instead."""
    game = action.game
    if running.has_reported and not running.stuck:
        action.tell(ResultStands(running.procedure.in_public()))
        await _play_out(action, running)
    if game.procedure(running.id):
        procedures.remove(action, running, closing)
        game.state = running.procedure.cut_short(game.state, running.published)


async def _play_out(action: Action, running: Running) -> None:
    game = action.game
    physical_dice, game.physical_dice = game.physical_dice, False
    while game.procedure(running.id) and not running.stuck:
        await _answer_for_all(action, running)
    game.physical_dice = physical_dice


async def _answer_for_all(action: Action, running: Running) -> None:
    """End the present wait with defaults. Real dice that are still owed are rolled by the bot."""
    wait = running.wait
    await take_defaults(action, running, announced=True)
    if running.wait is wait and wait.owed:
        for prompt in wait.owed:
            assert isinstance(prompt.question, TypeDice), "after a result, all has a default"
            prompt.waived = True
        await procedures.resume(action, running)


async def go_on_without_the_conceded(action: Action) -> None:
    """Stop what a side that has conceded takes part in, unless the others can finish it."""
    game = action.game
    for running in list(game.running):
        if not game.has_conceded(running.procedure.parties()):
            continue
        is_revealed = any(each.question.follows_reveal for each in running.wait.prompts)
        if is_revealed and not running.has_reported:  # Or conceding would undo a bad guess.
            await _play_out(action, running)
            if not game.procedure(running.id):
                continue
        theirs = [each for each in running.wait.prompts if game.has_conceded([each.question.to])]
        can_go_on = not running.stuck and all(each.question.defaults() for each in theirs)
        if not (running.procedure.outlasts_concession and can_go_on):
            await stop(action, running, Closing.CALLED_OFF)
            continue
        for prompt in theirs:
            if game.prompt(prompt.token):
                await answers.give(action, running, prompt, prompt.question.defaults()[0])


async def end_game(action: Action) -> None:
    while action.game.running:  # One that is played out may begin another.
        await stop(action, action.game.running[0], Closing.CALLED_OFF)
    if not action.game.is_over:  # A one-off ends by itself, with its procedure.
        await procedures.close_game(action)


async def go_on_without_the_erased(action: Action) -> None:
    """Free every wait from those who have been erased, for whom nobody can ever answer."""
    game = action.game
    erased = {person.party for person in game.people if person.user_id is None}
    for running in list(game.running):
        wait = running.wait
        theirs = [prompt for prompt in wait.prompts if prompt.question.to in erased]
        if running.stuck or (wait.owed and all(prompt.waived for prompt in theirs)):
            continue
        action.tell(WentWithout(running.procedure.in_public()))
        is_deserted = erased.issuperset(running.procedure.parties())
        if is_deserted or not all(prompt.question.may_go_unanswered for prompt in theirs):
            await procedures.abandon(action, running, Closing.CALLED_OFF)
            continue
        for prompt in theirs:
            prompt.answered, prompt.stored_answer, prompt.waived = False, None, True
        if wait.is_over:
            await procedures.resume(action, running)
