"""Comparing what people saw with what the database holds, once a game is played out."""

import re
from collections import Counter, defaultdict
from itertools import accumulate

from discord import ComponentType, ui

from bot.engine import CHANNEL_DICE, Entry, Status
from bot.engine.model import Game
from bot.gateway.layout import pages_of
from bot.screens import entry_note, purpose
from bot.store.database import Database
from rules.ccn.board.play import events as board_events
from rules.dice.audit import audit as audit_dice
from rules.dice.chain import Chain
from rules.dice.source import Stream
from rules.table import EVERYONE
from tests.harness.dice_record import record_of


async def audit(table):
    """Returns how many of each thing it checked."""
    await table.quiet()
    [(_id, document)] = table.games()
    game = Game.load(document)
    assert not game.running
    assert game.status is Status.ENDED or game.kind == CHANNEL_DICE
    assert not table.rows("outbox", "cause")
    people = (table.uma, table.alice, table.bob)
    assert not table.rows("cards", "message_id")
    return Counter(
        reports=await _check_reports(table, game),
        rolls=await _check_dice(table, game),
        posts=_check_each_came_once(table.channel),
        dms=sum(_check_each_came_once(person.dm) for person in people),
    )


def _check_each_came_once(channel):
    """No prompt, mention, status post or report came twice, or stayed as its alerting line."""
    shown = channel.messages.values()
    assert not [message.content for message in shown if message.content or not message.components]
    # A copy that was deleted afterwards has still been seen, and may have rung a phone.
    letters = defaultdict(list)
    for message in (each for each in (*shown, *channel.deleted) if each.nonce):
        letters[message.nonce.removesuffix("+")].append(message.text)
    assert not [copies for copies in letters.values() if copies[1:]]
    # Nor did two letters ask the same thing.
    asked = Counter((each.text, *_button_ids(each)) for each in shown if each.buttons)
    assert not [question for question, times in asked.items() if times > 1]
    return len(letters)


def _button_ids(message):
    return [button.get("custom_id") for button in message.parts(ComponentType.button)]


async def _check_reports(table, game):
    """Every entry of the log reached its audience once, and in order."""
    owed = defaultdict(list)
    for _number, document in sorted(table.rows("entries", "number, document")):
        entry = Entry.load(document)
        if entry.is_edit:  # Which is sent to nobody.
            continue
        pages = [_text(page) for page in await pages_of(entry_note(entry, game))]
        if any(type(event).__module__ == board_events.__name__ for event in entry.events):
            # A turn on the board is told under its post's heading, and a draw in the log alone.
            pages = [re.sub(r"^\*\*(Turn \d+: .*)\*\*", r"### \1", page) for page in pages]
            assert EVERYONE not in entry.audience or all(page in table.said for page in pages)
            continue
        for lane in _lanes(table, game, entry.audience):
            owed[lane] += pages
    for (channel, _address), pages in owed.items():
        assert [m.text for m in channel.messages.values() if m.text in pages] == pages
    return sum(map(len, owed.values()))


def _lanes(table, game, audience):
    if EVERYONE in audience:
        return [(table.channel, EVERYONE)]
    dms = table.discord.state.dms
    readers = (each for party in audience for each in game.addresses(party).items())
    return {dms[person.user_id]: address for address, person in readers}.items()


def _text(page):
    parts = page.view.walk_children()
    return "\n".join(part.content for part in parts if isinstance(part, ui.TextDisplay))


async def _check_dice(table, game):
    """Every die follows from its secret, and the channel saw that one record grow, and no other."""
    database = Database(table.url)
    async with database.read() as db:
        record = await record_of(db, game)
    await database.close()
    rolls = 0
    for stream, kept in record.dice.items():
        found = audit_dice(stream, kept)
        assert (found.chain, found.unpublished) == (game.chains[stream], 0)
        rolls += found.recomputed
    links = record.dice[Stream.OPEN].links
    purposes = Counter((link.label.who, link.label.why) for link in links)
    assert not [each for each, times in purposes.items() if times > 1]
    assert not [why for _who, why in purposes if "/" in purpose(why)]
    heads = [chain.short_head for chain in accumulate(links, Chain.plus, initial=Chain())]
    stamps = re.findall(r"check code at roll (\d+): `(\w+)`", table.said)
    lengths = [int(length) for length, _head in stamps]
    assert [head for _length, head in stamps] == [heads[length] for length in lengths]
    assert max(lengths, default=0) == len(links)
    return rolls
