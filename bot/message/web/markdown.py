"""Discord's Markdown as HTML. No text can become a tag or a link."""

import re
from collections.abc import Iterator
from itertools import groupby

from markdown_it import MarkdownIt
from markupsafe import Markup

from bot.message.text import spelt_out

_INLINE = MarkdownIt("zero").enable(["escape", "emphasis", "backticks"])
# In Discord a line's prefix governs that line alone, which is not so in CommonMark.
_PREFIX = re.compile(r"(#{1,3} |-# |> |>$|- |)(.*)")
_RUNS = {
    "": Markup("<p>{}</p>"),
    "-#": Markup('<p class="small">{}</p>'),
    ">": Markup("<blockquote>{}</blockquote>"),
}


def inline(text: str) -> Markup:
    return Markup(_INLINE.renderInline(spelt_out(text)))


def blocks(text: str) -> Iterator[Markup]:
    """A paragraph for each line, but one quotation or list for each run of such lines."""
    parsed = (_PREFIX.fullmatch(line) for line in text.splitlines())
    for prefix, run in groupby(filter(None, parsed), lambda line: line[1].strip()):
        lines = [inline(line[2]) for line in run]
        if prefix == ">":
            yield _RUNS[prefix].format(Markup("<br>").join(lines))
        elif prefix == "-":
            yield Markup("<ul>{}</ul>").format(
                Markup().join(map(Markup("<li>{}</li>").format, lines))
            )
        else:
            yield from map(_RUNS.get(prefix, Markup("<h3>{}</h3>")).format, filter(None, lines))
