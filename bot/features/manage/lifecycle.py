"""Pausing, resuming, moving, conceding, ending and archiving."""

from bot.engine.model.game import Game, Status
from bot.engine.model.letters import StatusPost
from bot.engine.model.people import side_party
from bot.engine.model.running import Closing
from bot.engine.play import deadlines, procedures, waits
from bot.engine.play.action import Action, lane_of
from bot.engine.rulings.deciding import Authority, Ruling, require_say
from bot.errors import Refused
from bot.gateway.call import Call, Interaction
from bot.gateway.router import route
from bot.i18n import N_, _
from bot.message import Button, Note, Tone
from bot.screens.finding import GameNumber, Number
from bot.screens.game_commands import game_command, meant
from bot.screens.rulings import rule, rule_on
from bot.screens.scene import Scene
from bot.screens.wording import describes
from bot.store import outbox
from rules.table import EVERYONE


def refresh_status_posts(action: Action) -> None:
    for running in action.game.running:
        action.post(StatusPost(running.id))


def unpause(action: Action) -> None:
    game = action.game
    assert game.paused_at
    deadlines.give_back(action, action.now - game.paused_at)
    game.status, game.paused_at = Status.OPEN, None


class Pause(Ruling, stored_as="desk.Pause"):
    def check(self, action: Action) -> None:
        procedures.require_open(action.game)

    async def apply(self, action: Action) -> None:
        action.game.status, action.game.paused_at = Status.PAUSED, action.now
        refresh_status_posts(action)


class Resume(Ruling, stored_as="desk.Resume"):
    """Also tries again whatever was stopped, in case its cause has been mended."""

    def check(self, action: Action) -> None:
        game = action.game
        if game.status is Status.GATHERING and not game.is_gathered:
            procedures.require_open(game)
        if game.status is Status.OPEN and not any(running.stuck for running in game.running):
            raise Refused(_("The game is not paused."))

    async def apply(self, action: Action) -> None:
        if action.game.paused_at:
            unpause(action)
        for running in list(action.game.running):
            if running.stuck:
                await procedures.resume(action, running)
            else:
                waits.announce(action, running, running.wait.owed)


class Move(Ruling, stored_as="desk.Move"):
    channel_id: int

    def check(self, action: Action) -> None:
        if action.game.channel_id == self.channel_id:
            raise Refused(
                _("It is here already. Use this command in the channel that it should move to.")
            )

    async def apply(self, action: Action) -> None:
        game = action.game
        old_lane, game.channel_id = lane_of(game, EVERYONE), self.channel_id
        await outbox.change_lane(action.tx, game.id, old_lane, lane_of(game, EVERYONE))
        refresh_status_posts(action)


class End(Ruling, stored_as="desk.End"):
    async def apply(self, action: Action) -> None:
        await procedures.end_game(action)


class Archive(Ruling, stored_as="desk.Archive"):
    after_the_end = True

    def check(self, action: Action) -> None:
        if action.game.status is not Status.ENDED:
            raise Refused(_("Only a game that has ended can be archived, and only once."))

    async def apply(self, action: Action) -> None:
        action.game.status = Status.ARCHIVED


class Concede(Ruling, stored_as="desk.Concede"):
    """For all of a side's players to decide, and for nobody else."""

    side: int

    def authority(self, action: Action) -> Authority | None:
        return Authority.OWN if self.voters(action.game) == {action.actor.number} else None

    def voters(self, game: Game) -> set[int]:
        return {person.number for person in game.addresses(side_party(self.side)).values()}

    def check(self, action: Action) -> None:
        if self.side in action.game.conceded:
            raise Refused(_("Your side has conceded already."))

    async def apply(self, action: Action) -> None:
        game = action.game
        game.conceded.append(self.side)
        for running in list(game.running):
            if game.has_conceded(running.procedure.parties()):
                procedures.remove(action, running, Closing.CALLED_OFF)
        if len(game.sides) - len(game.conceded) <= 1:
            await procedures.end_game(action)


@describes
def _pause(ruling: Pause, scene: Scene) -> str:
    return _("The game is paused, and its deadlines with it.")


@describes
def _resume(ruling: Resume, scene: Scene) -> str:
    return _("The game goes on.")


@describes
def _move(ruling: Move, scene: Scene) -> str:
    return _("The game moves to <#{channel}>.", channel=ruling.channel_id)


@describes
def _end(ruling: End, scene: Scene) -> str:
    return _("The game ends.")


@describes
def _archive(ruling: Archive, scene: Scene) -> str:
    return _("The game is archived.")


@describes
def _concede(ruling: Concede, scene: Scene) -> str:
    return _("{side} concedes.", side=scene.who(side_party(ruling.side)))


@game_command("pause", N_("Stop the game and its deadlines for now"))
async def pause(interaction: Interaction, game: GameNumber = None) -> None:
    await rule_on(interaction, game, Pause())


@game_command("resume", N_("Carry on with a paused game"))
async def resume(interaction: Interaction, game: GameNumber = None) -> None:
    await rule_on(interaction, game, Resume())


@game_command("move", N_("Bring a game to the channel that you are in"))
async def move(interaction: Interaction, game: Number) -> None:
    call = Call(interaction)
    call.require_postable()
    await rule_on(interaction, game, Move(call.caller.channel_id))


@game_command("archive", N_("Take an ended game off the list"))
async def archive(interaction: Interaction, game: GameNumber = None) -> None:
    await rule_on(interaction, game, Archive())


@game_command("end", N_("End the game for good"))
async def end(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    found = await meant(call, game)
    require_say(found, call.caller)
    await call.reply(
        _for_good(found, Button(_("End the game"), really_end.id(found.id), Tone.DANGER))
    )


@game_command("concede", N_("Give up the game for your side"))
async def concede(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    found = await meant(call, game)
    person = found.find(call.caller.user_id)
    seats = found.seats_of(person) if person else []
    if not seats:
        raise Refused(_("Only a player can concede."))
    await call.reply(
        _for_good(
            found, Button(_("Concede"), really_concede.id(found.id, seats[0].side), Tone.DANGER)
        )
    )


def _for_good(game: Game, button: Button) -> Note:
    warning = _(
        "This cannot be undone. When a game ends, its secrets open and it cannot be rolled back."
    )
    return Note(f"### {Scene(game).title}", warning, button)


@route("end")
async def really_end(call: Call, game_id: str) -> Note:
    return await rule(call, int(game_id), End())


@route("concede")
async def really_concede(call: Call, game_id: str, side: str) -> Note:
    return await rule(call, int(game_id), Concede(int(side)))
