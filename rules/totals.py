"""Recognises the row in which a spreadsheet adds up the others."""

import re

from rules.names import fold

_TOTAL = re.compile(r"((grand|sub|sous) ?)?(totals?|totaux|sum|somme)\b|.*\btotal$")


def is_total(cell: str) -> bool:
    return bool(_TOTAL.match(fold(cell)))
