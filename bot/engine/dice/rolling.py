"""A game's verifiable dice."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine.events import DicePublished, DiceSealed
from bot.engine.formats.codec import adapter
from bot.engine.model import COMPUTER, KeptRoll
from bot.engine.play.action import Action
from bot.store import dice as stored
from rules.dice.chain import Label, Link, Seal
from rules.dice.pool import Dice, Roll, throw
from rules.dice.source import Stream, commitment
from rules.scripted import listed_dice
from rules.table import Party


async def seal(action: Action, *streams: Stream) -> None:
    """Give each stream a new secret, and post its hash."""
    game, commitments = action.game, {}
    for stream in streams:
        secret = action.chance.secret()
        hashed = commitments[stream] = commitment(secret)
        await stored.add_secret(action.tx, game.id, hashed, secret)
        game.seals.append(Seal(stream, hashed, first_roll=game.chains[stream].length + 1))
    action.tell(DiceSealed(commitments))
    action.end_message()


async def publish(action: Action, stream: Stream) -> None:
    """Make a stream's secrets public. It must be sealed anew before it is rolled again."""
    game = action.game
    for index, old in enumerate(game.seals):
        if old.stream is stream and old.secret is None:
            # An imported game's earlier secrets stayed where it came from.
            secret = await stored.secret(action.tx, game.id, old.commitment)
            game.seals[index] = replace(old, secret=secret.hex() if secret else None)
    if stream is Stream.HIDDEN:
        game.hidden_published = game.chains[stream].length


async def renew(action: Action, *streams: Stream) -> None:
    """Publish and replace the secrets of those streams that have been used."""
    game = action.game
    live = (game.seal(stream) for stream in streams)
    used = [
        s.stream for s in live if s.secret is None and s.first_roll <= game.chains[s.stream].length
    ]
    for stream in used:
        await publish(action, stream)
    if used:
        action.tell(DicePublished({stream: game.seal(stream).secret or "" for stream in used}))
        await seal(action, *used)


async def roll(
    action: Action, stream: Stream, dice: Dice, label: Label, typed: Sequence[int] = ()
) -> Roll:
    """Roll, or record the physical dice that were `typed` in."""
    game, link = action.game, _next_link(action, stream, label)
    if typed:
        draw = listed_dice(typed)
    else:
        secret = action.secrets.get(link.commitment) or await stored.secret(
            action.tx, game.id, link.commitment
        )
        assert secret
        action.secrets[link.commitment] = secret
        draw = action.chance.dice(secret, stream, link.number)
    sides, faces = throw(dice, draw)
    _append(
        action,
        stream,
        replace(link, dice=dice.text, sides=sides, faces=faces, physical=bool(typed)),
    )
    return Roll(faces, link.number, game.chains[stream].head, bool(typed))


def void(action: Action, rolls: Sequence[KeptRoll]) -> None:
    for stream in Stream:
        if numbers := tuple(each.roll.number for each in rolls if each.stream is stream):
            action.game.voided[stream] = [*action.game.voided.get(stream, ()), *numbers]
            _append(action, stream, replace(_next_link(action, stream), voids=numbers))


async def erase(action: Action, stream: Stream, links: Sequence[Link]) -> None:
    """Remove the roller's name from these rolls, and add a link that records the removal."""
    rows = [(link.number, document_of(replace(link, label=None))) for link in links]
    await stored.rewrite_links(action.tx, action.game.id, stream, rows)
    if links:
        numbers = tuple(link.number for link in links)
        _append(action, stream, replace(_next_link(action, stream), erases=numbers))


def label_for(action: Action, by: Party, why: str, proxy: str = "") -> Label:
    """Say who makes a party's roll. Of several players, it is the one who is acting."""
    if action.game.is_computers(by):
        return Label(action.chance.token(), COMPUTER, "🤖", why)
    people = list(action.game.addresses(by).values())
    acting = [p for p in people if action.caller and p.user_id == action.caller.user_id]
    roller = next((person for person in acting + people if person.user_id), None)
    who, name = (str(roller.user_id), roller.name) if roller else ("", "")
    return Label(action.chance.token(), who, name, why, proxy)


def document_of(link: Link) -> str:
    return adapter(Link).dump_json(link).decode()


def _next_link(action: Action, stream: Stream, label: Label | None = None) -> Link:
    game, label = action.game, label or Label("", "", "", "")
    return Link(game.chains[stream].length + 1, game.seal(stream).commitment, label, label.digest())


def _append(action: Action, stream: Stream, link: Link) -> None:
    game = action.game
    game.chains[stream] = game.chains[stream].plus(link)
    action.links[stream].append((link.number, document_of(link)))
