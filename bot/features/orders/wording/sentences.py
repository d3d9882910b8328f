"""Orders, dispatches and units, put into words."""

from collections.abc import Iterator

from bot.features.orders.open_army import Labels, OpenArmy
from bot.features.orders.wording.record import losses_text
from bot.i18n import _, ngettext
from bot.message import labelled, name, plain, shorten
from rules.orders.model.dispatch import Dispatch, Mention, Stage
from rules.orders.model.orders import Alternative, Instruction, Order, Task
from rules.orders.umpiring import Turnout
from rules.orders.view import Captured

BRIEF = 80
_MOST_LINES = 40


def instruction_text(instruction: Instruction, room: int = 4000) -> str:
    text, remark = _task_text(instruction, room), plain(shorten(instruction.remark, room))
    return _("{order}, “{remark}”", order=text, remark=remark) if remark else text


def _task_text(instruction: Instruction, room: int) -> str:
    typed = (*instruction.words, instruction.where) if instruction.where else instruction.words
    task, words = instruction.task, [plain(shorten(word, room)) for word in typed]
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
    """An instruction unabridged. A plan's lines are quoted, so none can pass for the umpire's."""
    if instruction.task is Task.STRATEGY:
        lines = [line for typed in instruction.words[0].splitlines() if (line := plain(typed))]
        if 1 < len(lines) <= _MOST_LINES:
            return "".join(f"> {line}\n" for line in lines)
    return instruction_text(instruction)


def quoted(text: str) -> str:
    """Someone's words as a quotation, so that no line of them can pass for the bot's."""
    lines = [line for typed in text.splitlines() if (line := plain(typed))]
    return "".join(
        f"> {line}\n" for line in (lines if len(lines) <= _MOST_LINES else [plain(text)])
    )


def order_text(order: Order) -> str:
    second = [alternative_text(order.alternative)] if order.alternative else []
    return "\n".join([in_full(order.instruction), *second])


def dispatch_title(side: Labels, dispatch: Dispatch) -> str:
    if not dispatch.serial:  # A captor is not shown its number.
        return side.name(dispatch.sender)
    return _(
        "{sender}, order no. {serial}", sender=side.name(dispatch.sender), serial=dispatch.serial
    )


def dispatch_line(side: Labels, dispatch: Dispatch) -> str:
    return _(
        "{title} to {targets}: {order}",
        title=dispatch_title(side, dispatch),
        targets=side.names(dispatch.targets, BRIEF),
        order=instruction_text(dispatch.order.instruction, BRIEF),
    )


def mention_text(side: OpenArmy, mention: Mention, room: int = 300) -> str:
    names = side.names(mention.places, room)
    dice = f" 🎲 {shorten(' '.join(map(str, mention.dice)), room)}" if mention.dice else ""
    return name(mention.what, who=names, earliest=mention.earliest, next=mention.turn + 1) + dice


def history_lines(side: OpenArmy, dispatch: Dispatch) -> Iterator[str]:
    for mention in dispatch.history:
        when = _("Turn {turn}", turn=mention.turn) if mention.turn else _("Before the battle")
        yield _("{when}: {what}", when=when, what=mention_text(side, mention))


def state_text(side: OpenArmy, unit: int) -> str:
    post = side.army.post(unit)
    if post.destroyed:
        return _("destroyed")
    exemption = post.compelled or (post.busy if post.busy_in >= side.battle.turn else None)
    parts = (
        name(exemption).lower() if exemption else not post.disordered and _("steady"),
        post.disordered and name(Turnout.DISORDERED),
        post.formation and name(post.formation),
        post.lost and losses_text(post.lost),
        post.fatigue and _("fatigue {n}", n=post.fatigue),
        post.hidden and _("hidden"),
    )
    return ", ".join(str(part) for part in parts if part)


def state_lines(side: OpenArmy, units: list[int]) -> list[str]:
    """Describe the state of these units, with one line for all that are in the same state."""
    alike = side.alike(units, lambda unit: state_text(side, unit))
    return [labelled(names, state) for state, names in alike]


def captured_line(side: OpenArmy, captured: Captured) -> str:
    line = dispatch_line(side.enemy_labels(captured), captured.dispatch)
    return _("🗡️ Captured: {dispatch}", dispatch=line)


def fate_text(fate: Stage | None) -> str:
    if fate is Stage.CAPTURED:
        return _("**To be captured** when the turn ends.")
    return _("**To be lost** when the turn ends.") if fate else ""
