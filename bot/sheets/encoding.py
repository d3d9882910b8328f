"""Finding out how a text file was saved."""

import json
import re
from contextlib import suppress

from charset_normalizer import from_bytes

from bot.errors import Refused
from bot.i18n import _

_WESTERN = ("cp1252", "mac_roman", "cp850")
_EASTERN = ["cp1250", "cp1251", "cp1253"]
_USUAL = frozenset("àâäãáåæçéèêëíîïñóôöõøœúùûüßÉÖÜ’“”«»–—…°ºª½\xa0")
_MOSTLY = 0.8
_SAMPLE = 100_000
_NO_LATIN_WORD = re.compile(rb"[\xc0-\xff]{4}")
_CONTROL = re.compile(rb"[\x00-\x08]")
_UTF8_ACCENT = re.compile(rb"\xc3[\xa0-\xbf]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def decode(data: bytes) -> str:
    unicode = json.detect_encoding(data)
    with suppress(UnicodeDecodeError):
        return data.decode(unicode)
    if not unicode.startswith("utf-8") or _CONTROL.search(data):
        raise Refused(_("The file is damaged, or is not a spreadsheet. Save it as .xlsx or CSV."))
    if unicode == "utf-8-sig" or _UTF8_ACCENT.search(data):
        return _mixed(data)
    return data.decode(_code_page(data[:_SAMPLE]), errors="replace")


def _mixed(data: bytes) -> str:
    """UTF-8 to which a Windows program has added."""
    return _STRAY_BYTE.sub(
        lambda stray: bytes([ord(stray[0]) & 0xFF]).decode("cp1252", errors="replace"),
        data.decode("utf-8-sig", errors="surrogateescape"),
    )


def _code_page(sample: bytes) -> str:
    """A few accents are too little for a statistical guess, so the likely pages go first."""
    high = bytes(byte for byte in sample if byte > 0x7F)

    def usual(page: str) -> int:
        return sum(letter in _USUAL for letter in high.decode(page, errors="replace"))

    western = max(_WESTERN, key=usual)
    if usual(western) >= _MOSTLY * len(high) and not _NO_LATIN_WORD.search(sample):
        return western
    guess = from_bytes(sample, cp_isolation=[western, *_EASTERN]).best()
    return guess.encoding if guess else western
