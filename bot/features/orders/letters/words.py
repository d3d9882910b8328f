"""Letters, reports and enquiries, put into words."""

from collections.abc import Sequence

from bot.features.orders.wording.sentences import BRIEF, fate_text, quoted
from bot.i18n import _
from bot.message import KeptPictures, Note, labelled, plain, shorten
from bot.screens import Scene
from rules.orders.model.correspondence import Enquiry, Letter, Paper, UmpireReport, Writing
from rules.orders.model.dispatch import Stage
from rules.table import EVERYONE, Party


def title(paper: Paper, scene: Scene) -> str:
    match paper:
        case Letter():
            return _letter_title(paper)
        case UmpireReport() if paper.about:
            return _(
                "🔭 The umpire's report on turn {turn}, to {who}",
                turn=paper.about,
                who=readers(paper.to, scene),
            )
        case UmpireReport():
            return _("🔭 The umpire's opening report, to {who}", who=readers(paper.to, scene))
        case Enquiry():
            return _("❓ A question from {who}", who=scene.who(paper.asker))


def _letter_title(letter: Letter) -> str:
    names = {
        "sender": plain(letter.sender_name),
        "recipient": plain(letter.recipient_name) or _("the enemy"),
    }
    if letter.truce:
        return _("🏳️ {sender} to {recipient}, under a flag of truce", **names)
    if letter.stage is Stage.CAPTURED:
        return _("🗡️ Captured: {dispatch}", dispatch=_("{sender} to {recipient}", **names))
    if letter.answers:
        return _("✉️ {sender} replies to {recipient}", **names)
    return "✉️ " + _("{sender} to {recipient}", **names)


def readers(party: Party, scene: Scene) -> str:
    return _("everyone") if party == EVERYONE else scene.who(party)


def gist(writing: Writing, room: int = BRIEF) -> str:
    text = plain(shorten(writing.text.strip(), room))
    return _("“{text}”", text=text) if text else _("pictures only")


def line(paper: Paper, scene: Scene, room: int = BRIEF) -> str:
    return labelled(title(paper, scene), gist(paper.writing, room))


def answer_line(enquiry: Enquiry, room: int = BRIEF) -> str:
    assert enquiry.answer
    return labelled(_("**The umpire's answer**"), gist(enquiry.answer, room))


def pictures(game_id: int, names: Sequence[str]) -> KeptPictures | None:
    return KeptPictures(game_id, tuple(names), _("A picture sent with it")) if names else None


def in_full(paper: Paper, scene: Scene) -> Note:
    """A paper as its reader has it, with its pictures."""

    def shown(writing: Writing) -> Note:
        return Note(quoted(writing.text), pictures(scene.game_id, writing.pictures))

    answer = paper.answer if isinstance(paper, Enquiry) else None
    return Note(
        f"### {title(paper, scene)}",
        shown(paper.writing),
        Note(_("**The umpire's answer**"), shown(answer)) if answer else None,
    )


def dated(paper: Paper) -> str:
    if paper.turn:
        return _("Written in turn {turn}.", turn=paper.turn)
    return _("Written before the battle.")


def progress(paper: Paper, *, for_umpire: bool) -> str:
    """What has become of a paper, as far as the view that holds it knows."""
    match paper:
        case Letter():
            return _ride(paper, for_umpire)
        case Enquiry() if paper.answer:
            return _("Answered.")
        case Enquiry():
            return _("**Not yet answered.**")
    return ""


def _ride(letter: Letter, for_umpire: bool) -> str:
    if letter.stage is Stage.LOST and letter.truce:
        return _("**The flag was turned back.**")
    if letter.stage is Stage.LOST:
        return _("**Its aide was lost** in turn {turn}.", turn=letter.ended)
    if letter.stage is Stage.CAPTURED:
        return _("**Its aide was captured** in turn {turn}.", turn=letter.ended)
    if letter.ended:
        return _("It arrived at the end of turn {turn}.", turn=letter.ended)
    if letter.stage is Stage.DELIVERED:
        return _("It was handed over before the battle.")
    if letter.doom:
        return fate_text(letter.doom)
    if letter.due:
        return _("It arrives at the end of turn {turn}.", turn=letter.due)
    if letter.due == 0:
        return _("It arrives before turn 1.")
    if for_umpire:
        return _("⚠️ **It waits for you to set the distance.**")
    return _("It has set out. The umpire decides how long it takes.")
