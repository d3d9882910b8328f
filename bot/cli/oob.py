"""`umpire oob`: prints an order of battle as the bot would read it."""

import sys
from pathlib import Path

from bot.cli.files import read_bytes
from bot.errors import Refused
from bot.features.orders.armies.oob import read_oob, write_oob
from bot.sheets import encoding_note


def print_oob(path: Path) -> bool:
    """Print the army as CSV and return True, or print only its problems and return False."""
    try:
        reading = read_oob(read_bytes(path))
    except Refused as refused:
        print(refused, file=sys.stderr)
        return False
    if note := encoding_note(reading.guessed_encoding):
        print(note, file=sys.stderr)
    for kind, remarks in (("note", reading.notes), ("problem", reading.problems)):
        for remark in remarks:
            print(f"Row {remark.row}: {kind}: {remark.text}", file=sys.stderr)
    if reading.problems:
        return False
    # Plain UTF-8 whatever the console's encoding, and without the marks that only Excel needs.
    text = write_oob(reading.roster).decode("utf-8-sig").replace("\r\n", "\n")
    sys.stdout.buffer.write(text.encode())
    return True
