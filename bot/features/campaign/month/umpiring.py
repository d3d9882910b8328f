"""The umpire's page for the month: turning the sequence on or off, and skipping a wait."""

from typing import Literal

from bot.engine import GameView
from bot.engine.rulings.pacing import TakeDefaults
from bot.features.campaign.month.rulings import RunSequence
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Note, Tone
from bot.screens import Scene, describe, describes, rule, waiting_for


def sequence_offer(game: GameView) -> Note:
    return Note(
        _(
            "I can also run each month, asking each player in turn and allowing only what the "
            "phase allows. Until then I only keep the books."
        ),
        Button(_("Run the sequence"), switch.id(game.id, "on")),
    )


def month_page(game: GameView) -> Note:
    """What `/campaign advance` shows while the sequence turns the months."""
    waits = (
        Note(
            f"### {describe(wait.procedure, Scene(game))}",
            waiting_for(game, wait),
            Button(_("Skip this wait"), skip.id(game.id, wait.prompts[0].token), Tone.MAIN)
            if any(prompt.has_default for prompt in wait.owed)
            else None,
        )
        for wait in game.waits
        if not wait.procedure.may_be_called_off
    )
    return Note(
        *waits,
        _("The month ends by itself. Skipping gives the default to all who have not answered."),
        Button(_("Turn the sequence off"), switch.id(game.id, "off"), Tone.DANGER),
    )


@route("month-sequence")
async def switch(call: Call, game_id: int, to: Literal["on", "off"]) -> Note:
    return await rule(call, game_id, RunSequence(to == "on"))


@route("month-skip")
async def skip(call: Call, game_id: int, token: str) -> Note:
    reply = await rule(call, game_id, TakeDefaults(token))
    game = await call.games.view(game_id)
    return reply if game.prompt(token) else Note(_("✅ Done."), month_page(game))


@describes
def _run_sequence(ruling: RunSequence, scene: Scene) -> str:
    if ruling.on:
        return _("I run the month's sequence from now on. Political points are public.")
    return _("The sequence is off. `/campaign advance` ends each month.")
