"""Choosing who plays the other side."""

from bot.engine import Member
from bot.features.ccn.board.setup.draft import Challenge
from bot.features.ccn.board.setup.founding import Opponent, Unnamed
from bot.features.ccn.board.setup.links import OPPONENT, PANEL
from bot.gateway import Call, chosen, chosen_member, route
from bot.i18n import _
from bot.message import Button, MemberMenu, Menu, Note, name
from rules.ccn.board.computer.level import Level

_ASK_WHO, _NAMED = "member", "named"
_WITHOUT_A_NAME: dict[str, Level | Unnamed] = {each.value: each for each in (*Level, *Unnamed)}


def opponent_menu(opponent: Opponent, token: str) -> Menu:
    options = [
        (_ASK_WHO, _("Against a member…")),
        (Unnamed.ANYONE.value, _("Open challenge to anyone")),
        *((each.value, _("Against the computer, {level}", level=name(each))) for each in Level),
        (Unnamed.ONESELF.value, _("Both sides myself")),
    ]
    if isinstance(opponent, Member):
        named = (_NAMED, _("Against {who}", who=opponent.name))
        return Menu(OPPONENT.id(token), (named, *options), (_NAMED,))
    return Menu(OPPONENT.id(token), tuple(options), (opponent.value,))


@OPPONENT.route
async def pick_opponent(call: Call, token: str) -> Note:
    offer, value = await call.games.drafts.load(token, Challenge), chosen(call)[0]
    if value == _ASK_WHO:
        return Note(
            _("Whom do you challenge?"),
            MemberMenu(pick_member.id(token), _("Choose a member")),
            Button(_("Back"), PANEL.id(token)),
        )
    if value in _WITHOUT_A_NAME:
        await call.games.drafts.save(offer.against(_WITHOUT_A_NAME[value]), token)
    return await PANEL.show(call, token)


@route("board-member")
async def pick_member(call: Call, token: str) -> Note:
    offer, member = await call.games.drafts.load(token, Challenge), chosen_member(call)
    opponent = Unnamed.ONESELF if member.user_id == call.caller.user_id else member
    await call.games.drafts.save(offer.against(opponent), token)
    return await PANEL.show(call, token)
