"""Moves that answer whatever a game asks: questions, invitations and proposals."""

import re

from bot.sandbox.simulator import Seen
from bot.screens.questions.answering import is_put_once
from rules.dice.notation import parse
from tests.stateful.check_secrets import Secret
from tests.stateful.club import NotNow, is_refusal
from tests.stateful.places import owed

_FORWARD = ("Accept", "End the turn", "Lock", "I am ready")
_TAPS = 3
"""On one panel in one step."""


async def answer(club):
    places = club.places
    running, prompt = club.one_of(p for p in owed(club.game) if places.behind(p[1].question.to))
    person = club.someone(places.behind(prompt.question.to))
    dms = [each for each in club.messages.all() if each.is_dm and each.reader == person.id]
    controls = [each for dm in dms[-2:] for each in dm.controls if _answers(each, running, prompt)]
    if not controls:
        way_in = club.messages.newest_controls(
            person, lambda each: _answers(each, running, prompt) or _leads(each, "open", running)
        )
        if not way_in:  # Its status post is yet to come, as in a game that is gathering.
            raise NotNow
        controls = [each for each in way_in if _answers(each, running, prompt)]
        controls = controls or _on(club, await club.use(person, way_in[0]), running, prompt)
    await _work_through(club, person, controls, running, prompt)


async def answer_for_an_absentee(club):
    running, prompt = club.one_of(owed(club.game))
    person = club.someone(club.places.in_charge)
    page = await club.type(person, "game answer")
    for _page in range(2):  # The second asks for whom.
        ways = (c for c in club.messages.controls_on(page) if _leads(c, "absentees", running))
        way = club.one_of(
            each for each in ways if each.id.count(":") < 3 or prompt.token in each.id
        )
        page = await club.use(person, way)
        if controls := _on(club, page, running, prompt):
            await _work_through(club, person, controls, running, prompt)
            return


async def answer_an_invitation(club):
    person, wanted = club.someone(club.places.invited), f"invitation:{club.game.id}"
    buttons = club.messages.newest_controls(person, lambda each: each.id.startswith(wanted))
    label = "Accept" if club.chance(0.85) else "Decline"
    await club.use(person, club.one_of(each for each in buttons if each.label == label))


async def vote(club):
    motion = club.one_of(club.game.motions)
    agreed = {club.game.people[number - 1].user_id for number in motion.agreed}
    await vote_on(club, motion, club.someone(club.places.everyone - agreed), club.chance(0.85))


async def vote_on(club, motion, person, agrees):
    label = "Agree" if agrees else "Refuse"
    [button, *_others] = club.messages.newest_controls(
        person, lambda each: motion.token in each.id and each.label == label
    )
    reply = await club.use(person, button)
    overtaken = re.search("moved on|already over|changed hands|not paused|is paused", reply.text)
    assert not (is_refusal(reply) and overtaken), f"{motion.ruling} should have lapsed"


def _leads(control, route, running):
    return control.route == route and str(running.id) in control.id


def _answers(control, running, prompt):
    if control.route == "choose-own":
        return control.id.split(":")[2] == str(running.id) and is_put_once(type(prompt.question))
    return prompt.token in control.id and control.route not in ("absentees", "defaults")


def _on(club, page, running, prompt):
    return [each for each in club.messages.controls_on(page) if _answers(each, running, prompt)]


async def _work_through(club, person, controls, running, prompt):
    """Use a question's controls at random, with a leaning towards those that get on with it."""
    for _tap in range(_TAPS):
        if prompt.question.locks_work:  # Markers have moves of their own, which note them.
            controls = [each for each in controls if each.route == "choose"]
        forward = [each for each in controls if each.label.startswith(_FORWARD)]
        odds = 0.9 if prompt.question.personal else 0.4
        control = club.one_of(forward if forward and club.chance(odds) else controls)
        page = await club.use(person, control)
        if not isinstance(page, Seen):
            await _fill_in(club, person, page, running, prompt)
            return
        if control.route.startswith("choose"):
            return
        controls = _on(club, page, running, prompt)


async def _fill_in(club, person, form, running, prompt):
    names = {row["component"]["custom_id"] for row in form.modal["components"]}
    if "corps" in names and "nation" in names:
        fields = {"nation": "France", "troops": club.one_of(["9I 2G", "6I 3C"]), "corps": "2"}
        fields["leader"] = club.one_of(["", "Ney 241"])
    elif "chit" in names:
        fields = {"guard": club.one_of(["rounds", "2-1"])}
        fields["chit"] = club.one_of(prompt.question.choices()).chit.value
        fields["reinforcements"] = club.one_of(["", "3I, strategy 3"])
    elif "lose" in names:
        fields = {"lose": club.one_of(["C", "G I"])}
    elif "nation" in names:
        fields = {"nation": club.one_of(["britain", "france"]), "ships": club.one_of(["3S", "4S"])}
    elif "faces" in names:
        fields = {"faces": _faces(club, prompt.question.dice)}
    elif "targets" in names:
        menu = form.modal["components"][0]["component"]
        fields = {"targets": club.one_of(menu["options"][:2])["value"]}
    elif "remark" in names:
        fields = {"remark": club.new_word()}
        club.secrets.append(Secret(fields["remark"], prompt.question.to, sealed_in=running.id))
    elif "victory" in names:
        fields = {"victory": "5", "money": "20"}
    elif "text" in names:
        fields = {"text": club.new_word()}
        club.secrets.append(Secret(fields["text"], prompt.question.to, sealed_in=running.id))
    else:
        fields = dict.fromkeys(names, club.one_of(["H4-H5 H5xG5", "F4-F5 F5xG5", "G5xF4", "1"]))
    await club.submit(person, form, **fields)


def _faces(club, dice):
    faces = []

    def roll(sides):
        faces.append(club.random.randint(1, sides))
        return faces[-1]

    parse(dice).cast(roll)
    return " ".join("IICAFS"[face - 1] if "cc" in dice else str(face) for face in faces)
