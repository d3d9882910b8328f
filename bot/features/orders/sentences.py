"""Orders, dispatches and units, put into words."""

from collections.abc import Iterator

from bot.features.orders.open_army import Papers
from bot.i18n import _, ngettext
from bot.message import labelled, name, plain, shorten
from rules.orders.dispatch import Dispatch, Mention
from rules.orders.orders import Alternative, Instruction, Order, Task

BRIEF = 80
_MOST_LINES = 40


def instruction_text(instruction: Instruction, room: int = 4000) -> str:
    task, words = instruction.task, [plain(shorten(word, room)) for word in instruction.words]
    if task is Task.STRATEGY:
        return _("“{text}”", text=words[0])
    if task is Task.ATTACK:
        return _("**Attack** {direction}, as far as {limit}", direction=words[0], limit=words[1])
    return " ".join([f"**{name(task)}**", " · ".join(words)]).strip()


def alternative_text(alternative: Alternative) -> str:
    then = instruction_text(alternative.instruction)
    if alternative.event:
        return _("Once “{event}”: {then}", event=plain(alternative.event), then=then)
    return ngettext(
        "After {n} turn: {then}", "After {n} turns: {then}", alternative.turns, then=then
    )


def in_full(instruction: Instruction) -> str:
    """A plan keeps its lines. Each is quoted, so that none can pass for the umpire's."""
    if instruction.task is Task.STRATEGY:
        lines = [line for typed in instruction.words[0].splitlines() if (line := plain(typed))]
        if 1 < len(lines) <= _MOST_LINES:
            return "".join(f"> {line}\n" for line in lines)
    return instruction_text(instruction)


def order_text(order: Order) -> str:
    second = [alternative_text(order.alternative)] if order.alternative else []
    return "\n".join([in_full(order.instruction), *second])


def dispatch_title(papers: Papers, dispatch: Dispatch) -> str:
    if not papers.history(dispatch):  # Its number would tell a captor how many there are.
        return papers.name(dispatch.sender)
    return _("{sender}, no. {serial}", sender=papers.name(dispatch.sender), serial=dispatch.serial)


def dispatch_line(papers: Papers, dispatch: Dispatch) -> str:
    return _(
        "{title} to {targets}: {order}",
        title=dispatch_title(papers, dispatch),
        targets=papers.names(dispatch.targets, BRIEF),
        order=instruction_text(dispatch.order.instruction, BRIEF),
    )


def mention_text(papers: Papers, mention: Mention, room: int = 300) -> str:
    names = papers.names(mention.places, room)
    dice = f" 🎲 {shorten(' '.join(map(str, mention.dice)), room)}" if mention.dice else ""
    return name(mention.what, who=names, earliest=mention.earliest, next=mention.turn + 1) + dice


def history_lines(papers: Papers, dispatch: Dispatch) -> Iterator[str]:
    for mention in papers.history(dispatch):
        when = _("Turn {turn}", turn=mention.turn) if mention.turn else _("Before the battle")
        yield _("{when}: {what}", when=when, what=mention_text(papers, mention))


def state_text(papers: Papers, unit: int) -> str:
    post = papers.army.post(unit)
    if post.destroyed:
        return _("destroyed")
    exemption = post.compelled or (post.busy if post.busy_in >= papers.battle.turn else None)
    parts = (
        name(exemption).lower() if exemption else _("steady"),
        post.formation and name(post.formation),
        post.fatigue and _("fatigue {n}", n=post.fatigue),
        post.hidden and _("hidden"),
    )
    return ", ".join(str(part) for part in parts if part)


def state_lines(papers: Papers, units: list[int]) -> list[str]:
    """Units in the same state share a line."""
    alike: dict[str, list[int]] = {}
    for unit in units:
        alike.setdefault(state_text(papers, unit), []).append(unit)
    return [labelled(papers.names(group), state) for state, group in alike.items()]
