"""Fitting a note into messages of the size that Discord allows."""

from collections.abc import Iterator
from functools import reduce

from bot.i18n import _
from bot.message.note import (
    Attachment,
    Block,
    Button,
    Divider,
    Gallery,
    MemberMenu,
    Menu,
    Offer,
    PanelStart,
    Picture,
)
from bot.message.text import small

MAX_TEXT = 4000


MAX_COMPONENTS = 40


BUTTONS_IN_ROW = 5


MAX_FILES = 10


def paginate(blocks: list[Block]) -> Iterator[list[Block]]:
    """Each message's blocks. Nothing is lost, and no panel is split."""
    whole = _merged(blocks)
    if whole and _fits(whole):  # As nearly all do.
        yield whole
        return
    page: list[Block] = []
    for part in _parts(blocks):
        grown = _merged([*page, *part])
        if not _fits(grown):
            yield page
            grown = part[1:] if isinstance(part[0], Divider) else part
        page = grown
    if page:
        yield page


def on_one_page(blocks: list[Block]) -> list[Block]:
    """The blocks for a single message. If their text is too long, all of it is in a file too."""
    page = _merged(blocks)
    if _fits(page):
        return page
    text = "\n".join(block for block in page if isinstance(block, str))
    page += [
        small(_("Too long for one message: the attached file has it all.")),
        Attachment("in-full.md", text.encode()),
    ]
    while (excess := _text_length(page) - MAX_TEXT) > 0 and (cut := _cut(page[:-2], excess)):
        page = [*cut, *page[-2:]]
    return page


def _cut(page: list[Block], excess: int) -> list[Block] | None:
    """Shorten the longest text, to whole lines if it has several. None if none can be shorter."""
    lengths = [len(block) if isinstance(block, str) else 0 for block in page]
    at = lengths.index(max(lengths))
    if not isinstance(longest := page[at], str) or len(longest) <= 1:
        return None
    kept = longest[: max(len(longest) - excess - 2, 0)]
    return [*page[:at], f"{kept.rpartition(chr(10))[0] or kept}…", *page[at + 1 :]]


def _parts(blocks: list[Block]) -> Iterator[list[Block]]:
    """What must stay together: each panel, and before the first of them each single block."""
    for number, run in enumerate(_split_at_panels(blocks)):
        if number and run and _fits(panel := on_one_page(run)):
            yield panel
        else:  # Which includes a panel with more controls than any message can hold.
            yield from ([piece] for block in run for piece in _pieces(block))


def _split_at_panels(blocks: list[Block]) -> list[list[Block]]:
    runs: list[list[Block]] = [[]]
    for block in blocks:
        if isinstance(block, PanelStart):
            runs.append([])
        else:
            runs[-1].append(block)
    return runs


def _merged(blocks: list[Block]) -> list[Block]:
    shown = (block for block in blocks if not isinstance(block, PanelStart))
    return reduce(_joined, shown, list[Block]())


def _pieces(block: Block) -> Iterator[Block]:
    if not isinstance(block, str) or _length(block) <= MAX_TEXT:
        yield block
        return
    half = MAX_TEXT // 2  # Short enough even if every character counts double.
    for line in block.splitlines():
        yield from (line[start : start + half] for start in range(0, len(line), half))


def _joined(page: list[Block], block: Block) -> list[Block]:
    if page and isinstance(page[-1], str) and isinstance(block, str):
        return [*page[:-1], f"{page[-1]}\n{block}"]
    return [*page, block]


def _length(text: str) -> int:
    """In UTF-16 units, the strictest way that Discord may count."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _fits(page: list[Block]) -> bool:
    components, in_row = 1, 0
    for block in page:
        in_row = in_row % BUTTONS_IN_ROW + 1 if isinstance(block, Button) else 0
        opens_row = in_row == 1 or isinstance(block, Menu | MemberMenu)
        components += 3 if isinstance(block, Offer) else 2 if opens_row else 1
    files = sum(map(_files_in, page))
    return _text_length(page) <= MAX_TEXT and components <= MAX_COMPONENTS and files <= MAX_FILES


def _files_in(block: Block) -> int:
    if isinstance(block, Gallery):
        return len(block.pictures)
    return int(isinstance(block, Picture | Attachment))


def _text_length(page: list[Block]) -> int:
    texts = (block.text if isinstance(block, Offer) else block for block in page)
    return sum(_length(text) for text in texts if isinstance(text, str))
