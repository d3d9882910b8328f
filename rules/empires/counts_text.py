"""Reading counts of things as players write them: `20S 7H`, `18 infantry, 4 C`, `frigates: 4`."""

import re
import unicodedata
from collections.abc import Collection

from rules.names import fold

FILLERS = frozenset({"and", "et", "x"})
# A sign or a decimal part would be lost with the punctuation, and change the count unseen.
_NOT_A_COUNT = re.compile(r"(?<![^\s,;:])[-−–]\d|\d[.,/\u2044]\d")


def counted_names(typed: str, fillers: Collection[str] = FILLERS) -> list[tuple[int, str]] | None:
    """Pair each count with the name before or after it. Return None if they do not pair up."""
    text = unicodedata.normalize("NFKC", typed)
    if _NOT_A_COUNT.search(text):
        return None
    # "20xS" and "Sx20": no type's name begins with x, and none but the French ends with it.
    spaced = re.sub(r"(?<=\d)x|(?<!u)x(?=\d)", " ", fold(text))
    words = [word for word in re.findall(r"[0-9]+|[^\s0-9]+", spaced) if word not in fillers]
    tokens = re.findall(r"[0-9]+|[^\s0-9][^0-9]*", " ".join(words))
    counts, names = tokens[::2], tokens[1::2]
    if tokens and not tokens[0].isdecimal():
        counts, names = names, counts
    alternates = all(c.isdecimal() for c in counts) and not any(n.isdecimal() for n in names)
    if len(counts) != len(names) or not alternates or (typed.strip() and not tokens):
        return None
    return [(int(count), name.strip()) for count, name in zip(counts, names, strict=True)]
