"""/todo."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.engine import GameView, PromptView, Status, voters_of
from bot.features.manage.actions import resume_button
from bot.features.manage.pacing import unstick
from bot.gateway import Call, slash
from bot.i18n import N_, _
from bot.message import Button, Note, Offer, Tone, listed, small
from bot.screens import INVITATION, OPEN, Scene, describe, due_text, duty_of, vote
from bot.screens.links import seats_button
from rules.table import UMPIRES


@slash("todo", N_("What you owe in all your games"))
async def todo(call: Call) -> Note | str:
    lines = owed(call, await call.games.mine())
    return Note(_("### You owe"), *lines) if lines else _("You owe nothing.")


def owed(call: Call, games: Iterable[GameView]) -> list[Offer | str]:
    """A line for each thing that the caller owes in these games."""
    return [line for game in games for line in _owed(call, game)]


def _owed(call: Call, game: GameView) -> Iterator[Offer | str]:
    scene, feature = Scene(game), call.feature(game.kind)
    where = f"{scene.title} · {scene.channel}"
    chores = feature.chores(game) if feature and feature.chores and game.is_mine else ()
    in_play = [*_questions(game), *chores] if game.status is Status.OPEN else []
    for each in (*_consents(game), *in_play, *_hold_ups(call, game)):
        if isinstance(each, Offer):
            yield replace(each, text=f"{each.text}\n{small(where)}")
        else:
            yield f"{each}\n{small(where)}"


def _consents(game: GameView) -> Iterator[Offer]:
    assert game.me
    challenged = any(prompt.kind.personal for _wait, prompt in game.my_prompts())
    # Accepting a challenge accepts his place, but he may want the place without that battle.
    must_accept = any(p.is_invited and not (p.is_mine or p.answered) for _w, p in game.prompts())
    if game.is_invited and (game.paused_at or must_accept or not challenged):
        accept = Button(_("Accept"), INVITATION.id(game.id, "yes"), Tone.MAIN)
        yield Offer(_("Accept your place"), accept)
    for motion in game.motions:
        if game.me.number in voters_of(motion, game) - set(motion.agreed):
            proposed = _("Proposed: {ruling}", ruling=describe(motion.ruling, Scene(game)))
            agree = Button(_("Agree"), vote.id(game.id, motion.token, "yes"), Tone.MAIN)
            yield Offer(proposed, agree)


def _questions(game: GameView) -> Iterator[Offer]:
    questions = {w.id: (w, p) for w, p in game.my_prompts() if not p.answered and not w.stuck}
    for wait, prompt in questions.values():
        duty = duty_of(prompt.kind)
        title = f"**{duty[0].upper()}{duty[1:]}** · {describe(wait.procedure, Scene(game))}"
        text = "\n".join(filter(None, [title, small(due_text(game, wait))]))
        yield Offer(text, Button(_("Open"), OPEN.id(game.id, wait.id), Tone.MAIN))


def _hold_ups(call: Call, game: GameView) -> Iterator[Offer | str]:
    """What only someone in charge of the game can mend."""
    if not (game.is_mine and game.has_say(call.caller)):
        return
    scene, deal_with_it = Scene(game), Button(_("Deal with it"), unstick.id(game.id))
    if game.status is Status.PAUSED:
        yield Offer(_("The game is paused."), resume_button(game))
    if game.needs_umpire and not game.is_present(UMPIRES):
        yield _("It needs an umpire who has never had a seat. `/game umpire` names one.")
    if invitees := _invitees_awaited(game):
        who = listed(map(scene.person, invitees))
        text = _("Yet to accept: {who}", who=who)
        is_here = call.caller.server_id == game.server_id  # Where its members can be picked.
        yield Offer(text, seats_button(game)) if is_here else text
    for wait in game.waits if game.status is Status.OPEN else ():
        title = describe(wait.procedure, scene)
        owed = (p for p in wait.owed if not p.kind.offers_a_seat)
        empty = [p.to for p in owed if p.to != UMPIRES and not _is_played(game, p)]
        if wait.stuck:
            text = _("{title} has stopped. **Resume** tries again.", title=title)
            yield Offer(text, resume_button(game))
        elif empty:
            sides = listed(dict.fromkeys(map(scene.side, empty)))
            text = _("With no player: {sides}.", sides=sides)
            yield Offer(f"{title}\n{text}", deal_with_it)
        elif wait.overdue and not any(prompt.is_mine for prompt in wait.owed):
            yield Offer(f"{title}\n{due_text(game, wait)}", deal_with_it)


def _is_played(game: GameView, prompt: PromptView) -> bool:
    """The computer answers only what has a default, so it cannot give a fleet."""
    if game.is_computers(prompt.to):
        return prompt.has_default or prompt.kind.personal
    return bool(game.addresses(prompt.to))


def _invitees_awaited(game: GameView) -> list[int]:
    """Those who hold play up by not accepting their seats. A challenge expires by itself."""
    if game.status is Status.GATHERING:
        people = [person for person in game.people if game.seats_of(person)]
    else:
        owed = (p.to for wait in game.waits for p in wait.owed if not p.kind.personal)
        absent = (party for party in owed if not game.is_present(party))
        people = [person for party in absent for person in game.addresses(party).values()]
    return sorted({person.number for person in people if not person.accepted})
