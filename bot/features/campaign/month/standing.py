"""The panel on which a player passes the month's waits in advance."""

from bot.engine import GameView, Instruct
from bot.errors import Refused
from bot.features.campaign.open_navy import campaign_of
from bot.gateway import Call, chosen, route
from bot.i18n import _
from bot.message import Button, Menu, Note, name, small
from bot.screens import Scene, describes, next_step
from rules.campaign.month.rounds import Habit, StandingPasses
from rules.table import Party


@describes
def _passes(passes: StandingPasses, scene: Scene) -> str:
    return "; ".join(map(name, passes.habits)) or _("No standing answers")


def standing_button(game: GameView) -> Button | None:
    is_offered = campaign_of(game).position and not game.is_over
    return Button(_("Standing answers"), show.id(game.id)) if is_offered and _held(game) else None


def _held(game: GameView) -> list[Party]:
    parties = dict.fromkeys(campaign_of(game).parties.values())
    return [party for party in parties if party and party in game.parties]


def _require_seat(game: GameView) -> list[Party]:
    if not (held := _held(game)):
        raise Refused(_("Only a player has standing instructions."))
    return held


def _panel(game: GameView) -> Note:
    passes = game.standing.get(_require_seat(game)[0], StandingPasses())
    assert isinstance(passes, StandingPasses)
    options = tuple((habit.value, name(habit)) for habit in Habit)
    return Note(
        f"### {_('Standing answers')}",
        small(Scene(game).title),
        _(
            "What you pick is answered for you, now and every month. The others see that you are "
            "ready, and you can change a sealed answer until they all are."
        ),
        Menu(instruct.id(game.id), options, passes.habits, _("Ask me every time"), several=True),
    )


@route("month-standing")
async def show(call: Call, game_id: int) -> Note:
    return _panel(await call.games.view(game_id))


@route("month-instruct")
async def instruct(call: Call, game_id: int) -> Note:
    passes = StandingPasses(tuple(habit for habit in Habit if habit in chosen(call)))
    async with call.games.editing(game_id) as edit:
        edit.join_in()
        for party in _require_seat(edit.view):
            await edit.run(Instruct(party, passes))
        for _wait, prompt in () if edit.view.paused_at else edit.view.my_prompts():
            answer = passes.answer(prompt.question)
            if answer is not None and not prompt.answered and edit.view.prompt(prompt.token):
                await edit.answer(prompt.token, answer)
    return Note(_panel(edit.view), next_step(edit.view))
