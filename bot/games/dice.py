"""A game's verifiable dice."""

from dataclasses import replace

from bot.games.action import Action
from bot.games.codec import adapter
from bot.games.events import DicePublished, DiceSealed
from bot.store import dice as stored
from rules.dice.chain import Label, Link, Seal
from rules.dice.pool import Dice, Roll, throw
from rules.dice.source import Stream, commitment
from rules.table import Party


async def seal(action: Action, *streams: Stream) -> None:
    """Give each stream a new secret, and post its hash."""
    game, commitments = action.game, {}
    for stream in streams:
        secret = action.chance.secret()
        hashed = commitments[stream] = commitment(secret)
        await stored.add_secret(action.tx, game.id, hashed, secret)
        first_roll = game.chains[stream].length + 1
        game.seals.append(Seal(stream=stream, commitment=hashed, first_roll=first_roll))
    action.tell(DiceSealed(commitments))


async def publish(action: Action, stream: Stream) -> None:
    """The stream must not be rolled again until it is sealed anew."""
    game, live = action.game, action.game.seal(stream)
    game.seals[game.seals.index(live)] = replace(live, secret=(await _secret(action, stream)).hex())
    if stream is Stream.HIDDEN:
        game.hidden_published = game.chains[stream].length


async def renew(action: Action, *streams: Stream) -> None:
    """Publish and replace the secrets of those streams that have been used."""
    game = action.game
    used = [
        stream
        for stream in streams
        if game.seal(stream).secret is None
        and game.seal(stream).first_roll <= game.chains[stream].length
    ]
    for stream in used:
        await publish(action, stream)
    if used:
        action.tell(DicePublished({stream: game.seal(stream).secret or "" for stream in used}))
        await seal(action, *used)


async def roll(action: Action, stream: Stream, dice: Dice, label: Label) -> Roll:
    game = action.game
    number = game.chains[stream].length + 1
    sides, faces = throw(dice, action.chance.dice(await _secret(action, stream), stream, number))
    link = Link(
        number, game.seal(stream).commitment, label, label.digest(), dice.text, sides, faces
    )
    await _append(action, stream, link)
    return Roll(faces, number, game.chains[stream].head)


def label_for(action: Action, by: Party, why: str, proxy: str = "") -> Label:
    """Of a side's several players, the one who is acting rolls."""
    people = list(action.game.addresses(by).values())
    acting = [p for p in people if action.caller and p.user_id == action.caller.user_id]
    roller = next((person for person in acting + people if person.user_id), None)
    who, name = (str(roller.user_id), roller.name) if roller else ("", "")
    return Label(action.chance.token(), who, name, why, proxy)


async def _secret(action: Action, stream: Stream) -> bytes:
    return await stored.secret(action.tx, action.game.id, action.game.seal(stream).commitment)


async def _append(action: Action, stream: Stream, link: Link) -> None:
    game = action.game
    game.chains[stream] = game.chains[stream].plus(link)
    document = adapter(Link).dump_json(link).decode()
    await stored.add_link(action.tx, game.id, stream, link.number, document)
