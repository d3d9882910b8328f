"""`umpire verify`."""

from pathlib import Path

from bot.cli.files import read_bytes
from bot.declaration import install_declared
from bot.engine.dice.record import Record
from bot.errors import Refused
from bot.json_stream import MAX_UNZIPPED
from bot.json_text import read_document
from bot.message import explain, name
from bot.screens.words import dice_words
from rules.dice.audit import StreamRecord, audit
from rules.dice.fingerprint import fingerprints, in_groups
from rules.dice.source import Stream
from rules.refusals import Refusal


def verify_file(path: Path) -> bool:
    install_declared(dice_words)
    try:
        record = read_document(read_bytes(path, MAX_UNZIPPED), Record)
    except Refused as refused:
        print(f"FAILED. {refused}")
        return False
    posted = fingerprints(seal for kept in record.dice.values() for seal in kept.seals)
    sound = [_verify(stream, record.dice.get(stream), posted) for stream in Stream]
    print(
        "Now compare the seals and the check code with the channel's." if all(sound) else "FAILED."
    )
    return all(sound)


def _verify(stream: Stream, record: StreamRecord | None, posted: dict[str, str]) -> bool:
    print(name(stream))
    if record is None:
        print("  They are missing from the file.")
        return False
    for seal in record.seals:
        standing = "published" if seal.secret else "still secret"
        print(f"  seal {in_groups(posted[seal.commitment])}")
        print(f"    hash {seal.commitment} from roll {seal.first_roll}, {standing}")
    try:
        found = audit(stream, record)
    except Refusal as flaw:
        print(f"  {explain(flaw, escape=str)}")
        return False
    print(f"  length {found.chain.length}, head {found.chain.head}")
    print(f"  check code at roll {found.chain.length}: {found.chain.short_head}")
    print(f"  rolls recomputed: {found.recomputed}")
    if found.unpublished:
        print(f"  NOT CHECKED, their secret being unpublished: {found.unpublished}")
    if found.physical:
        print(f"  physical dice, which cannot be recomputed: {found.physical}")
    return True
