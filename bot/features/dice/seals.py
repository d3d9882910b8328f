"""The line that binds a game's dice before they are rolled, and the page that explains it."""

from bot.engine.events import DicePublished, DiceSealed
from bot.errors import Refused
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Note, labelled, name, small
from bot.screens import Scene, reports
from rules.dice.fingerprint import fingerprints, in_groups


@reports
def _sealed(event: DiceSealed, scene: Scene) -> Note:
    known = fingerprints(scene.seals)
    posted: dict[str, str] = {}
    for stream, hashed in event.commitments.items():
        is_shared = known[hashed] in posted
        posted[known[hashed]] = _("Dice") if is_shared else name(stream)
    lines = (
        _("🔒 {game} · {dice} sealed: {seal}", game=scene.title, dice=dice, seal=in_groups(seal))
        for seal, dice in posted.items()
    )
    return Note(
        small("\n".join(lines)), Button(_("What is this?"), explain.id(scene.game_id, *posted))
    )


@reports
def _published(event: DicePublished, scene: Scene) -> Note:
    published = _("🔓 {game}: `/dice verify` can now check the rolls so far.", game=scene.title)
    return Note(small(published))


@route("dice-seal")
async def explain(call: Call, game_id: int, *posted: str) -> Note:
    game = await call.games.view(game_id)
    known = fingerprints(game.seals)
    seals = [seal for seal in game.seals if known[seal.commitment] in posted]
    if not seals:
        raise Refused(_("I no longer have that seal. `/dice verify` lists those that I have."))
    return Note(
        _("### {game}: sealed dice", game=Scene(game).title),
        _(
            "You need do nothing. Every die that I roll follows from a secret that I chose "
            "beforehand. The seal is that secret's fingerprint, so I cannot swap it unnoticed."
        ),
        _(
            "The **check code** under a roll sums up all the rolls so far, so that none can be "
            "changed or dropped later. `/dice verify` gives you the file that proves both."
        ),
        small(_("Whoever hosts me could read the secret and foresee the dice.")),
        _("**The full SHA-256 hashes**"),
        *(small(labelled(name(seal.stream), seal.commitment)) for seal in seals),
    )
