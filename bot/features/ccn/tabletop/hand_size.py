"""A defender corrects the size of his hand, before he answers a charge."""

from bot.features.ccn.questions import HAND_SIZE
from bot.features.ccn.words import hand_text
from bot.gateway import Call, chosen, route
from bot.i18n import _
from bot.message import Button, Menu, Note
from bot.screens import OPEN, Mode, answerable, asked, next_step
from rules.ccn.tabletop.procedures import Combat

_SIZES = range(9)


@HAND_SIZE.route
async def ask(call: Call, game_id: int, token: str, mode: Mode = Mode.OWN) -> Note:
    _game, wait, _prompt = await asked(call, game_id, token, mode)
    assert isinstance(wait.procedure, Combat)
    options = tuple((str(size), hand_text(size)) for size in _SIZES)
    now = str(wait.procedure.camps.defender.hand)
    return Note(
        _("How many cards do you hold? The channel will be told."),
        Menu(correct.id(game_id, token, mode), options, (now,)),
        Button(_("Back"), OPEN.id(game_id, wait.id)),
    )


@route("ccn-hand-set")
async def correct(call: Call, game_id: int, token: str, mode: Mode = Mode.OWN) -> Note:
    async with call.games.editing(game_id, standing_in=bool(mode)) as edit:
        combat = answerable(edit.view, token, mode)[0].procedure
        assert isinstance(combat, Combat)
        await edit.amend(token, combat.with_defenders_hand(int(chosen(call)[0])))
    return next_step(edit.view)
