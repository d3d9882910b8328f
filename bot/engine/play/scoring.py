"""Entering a game in its server's table of results, as it ends."""

from bot.engine.events import Rated
from bot.engine.model import Game, Person, side_party
from bot.engine.play.action import Action
from bot.store import results
from rules.rating import FIRST_RATING, points_won


async def announce_and_enter(action: Action) -> None:
    """Call it once, as a game ends. One that has no winner is left out."""
    game = action.game
    verdict = game.verdict
    if verdict is None:
        return
    # A file can be edited, or imported twice. An older release marked it only by its first step.
    if not (game.was_imported or game.first_step > 1):
        winner = 1 if verdict.winner == side_party(1) else 2
        await _enter(action, winner, 3 - winner)
    action.tell(verdict)


async def _enter(action: Action, winner: int, loser: int) -> None:
    game = action.game
    players = {side: _player(game, side) for side in (winner, loser)}
    victor, beaten = players.values()
    points: dict[int, int] = {}
    if victor is beaten:  # Nobody has a record against himself.
        players = dict.fromkeys(players)
    elif victor and beaten and _was_always_between_two(game):
        high, low = await _rating(action, victor), await _rating(action, beaten)
        gain = points_won(high, low)
        points = {winner: gain, loser: -gain}
        action.tell(Rated(victor.number, beaten.number, (high + gain, low - gain), gain))
    rows = [
        results.Result(
            game.server_id,
            game.number,
            side,
            game.kind,
            game.name,
            game.sides[side - 1],
            won=side == winner,
            points=points.get(side),
            user_id=player.user_id if player else None,
            user_name=player.name if player else "",
        )
        for side, player in players.items()
    ]
    await results.add(action.tx, rows)


def _player(game: Game, side: int) -> Person | None:
    """Who is credited with a side's result: whoever finished the game there, if he was alone."""
    people = [each for each in game.addresses(side_party(side)).values() if side in each.sides_held]
    return people[0] if len(people) == 1 else None


def _was_always_between_two(game: Game) -> bool:
    """Whether neither side has ever had a second player, or been the computer's."""
    held = sorted(side for person in game.people for side in person.sides_held)
    return held == [1, 2] and not any(seat.computer or seat.was_computers for seat in game.seats)


async def _rating(action: Action, player: Person) -> int:
    assert player.user_id
    game = action.game
    return FIRST_RATING + await results.points_of(
        action.tx, game.server_id, game.kind, player.user_id
    )
