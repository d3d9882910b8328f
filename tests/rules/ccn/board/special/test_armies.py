"""Impetuous cavalry, guerrillas, single hexes and leaders' names."""

from dataclasses import replace

import pytest

from rules.ccn.board.battlefield import Guerrillas
from rules.ccn.board.cards import Card
from rules.ccn.board.country import FordRules
from rules.ccn.board.hexes import BY_LABEL, NORTH, SOUTH
from rules.ccn.board.play.events import CommandRolled, Engaged, Shifted, Tolled
from rules.ccn.board.play.guerrillas import GainGuerrilla, SpendGuerrilla
from rules.ccn.board.play.questions import ChargeOn, CommandUnits, KeepCard, TakeGround
from rules.ccn.combat.questions import ReactInSecret
from rules.ccn.combat.reactions import Reaction
from rules.ccn.troops import Army
from tests.rules.ccn.board.drawing import drawn
from tests.rules.ccn.board.scripted_turn import Played


def charge(drawing, script="B3xC3", dice="I", **more):
    field = drawn(f"{drawing} \n 9 i", impetuous=(Army.FRENCH,))
    return Played(field, script=f"order {script[:2]}, {script}", dice=dice, **more)


def test_impetuous_cavalry_must_ride_on_to_a_hex_of_its_owners_choice():
    played = charge("3 . C i1", answers={ChargeOn: ["C4"]})
    assert (played.offered(ChargeOn), played.pieces["C4"]) == ("B4 C4", "C")
    assert not played.asked[TakeGround]


@pytest.mark.parametrize(
    ("drawing", "script", "end"),
    [
        ("4 . = . \n 3 . C i1", "B3xC3", "C4"),
        ("4 . L I \n 3 . C i1", "B3xC3", "C3"),
        ("4 . C = \n 3 . . i1", "B4xC3", "C3"),
        ("3 . C &i1", "B3xC3", "C3"),
    ],
    ids=["one way", "no empty hex", "not whence it came", "stopped by terrain"],
)
def test_with_one_hex_or_none_to_ride_on_to_nobody_is_asked(drawing, script, end):
    played = charge(drawing, script)
    assert (played.pieces[end], played.asked[ChargeOn]) == ("C", [])


def test_the_bonus_melee_is_optional_and_winning_it_forces_one_step():
    drawing = "5 . . i1 \n 4 . = . \n 3 . C i1"
    assert charge(drawing).pieces["C4"] == "C"
    assert charge(drawing, "B3xC3, C4xC5", dice="IAAAA I").pieces["C5"] == "C"


def test_infantry_and_other_armies_cavalry_may_still_stay():
    assert charge("3 . I i1").pieces["B3"] == "I"
    field = drawn("3 . C i1 . i", impetuous=(Army.BRITISH,))
    assert Played(field, script="B3xC3", dice="I").pieces["B3"] == "C"


def harried(card="attack_left", dice="I", side=NORTH, counters=2, answers=None, **more):
    field = drawn("3 I i", guerrillas=Guerrillas(side, counters))
    answers = {SpendGuerrilla: [True]} if answers is None else answers
    return Played(field, card, dice=dice, answers=answers, **more)


def counters(played):
    return played.contest.field.guerrillas.counters


def test_guerrillas_cancel_a_card_unless_its_player_rolls_a_sabre():
    cancelled, stands = harried(dice="F"), harried(dice="S")
    assert (bool(cancelled.asked[CommandUnits]), bool(stands.asked[CommandUnits])) == (False, True)
    assert (counters(cancelled), counters(stands), cancelled.hand_sizes) == (1, 1, (5, 5))
    assert cancelled.pack.discards == (Card.ATTACK_LEFT,)


def test_a_counter_is_spent_only_on_request_on_the_enemys_card():
    assert counters(harried(answers={})) == 2
    assert not harried(answers={}, counters=0).asked[SpendGuerrilla]
    assert not harried(answers={}, side=SOUTH).asked[SpendGuerrilla]


def test_a_cancelled_scout_draws_one_and_a_cancelled_elan_rolls_nothing_but_reshuffles():
    assert not harried("scout_left").asked[KeepCard]
    elan = harried("elan")
    assert (elan.told(CommandRolled), elan.pack.discards) == ([], ())


def test_a_cancelled_card_can_be_repeated_and_a_counter_attack_counts_as_its_model():
    assert harried().contest.last_card is Card.ATTACK_LEFT
    played = harried("counter_attack", last_card=Card.PROBE_RIGHT)
    assert played.contest.last_card is played.asked[SpendGuerrilla][0].card is Card.PROBE_LEFT


def test_first_strike_as_a_reaction_cannot_be_cancelled():
    answers = {ReactInSecret: [Reaction.FIRST_STRIKE]}
    played = harried(side=SOUTH, script="A3xB3", north=[Card.FIRST_STRIKE], answers=answers)
    assert (played.pieces["A3"], played.asked[SpendGuerrilla]) == ("I3", [])


@pytest.mark.parametrize("card", ["scout_left", "counter_attack"])
def test_a_scout_may_bring_back_a_counter_in_place_of_a_second_card(card):
    more = {"side": SOUTH, "last_card": Card.SCOUT_RIGHT}
    gained = harried(card, answers={GainGuerrilla: [True]}, **more)
    assert (counters(gained), gained.asked[KeepCard], gained.hand_sizes) == (3, [], (5, 5))
    assert harried(card, answers={}, **more).asked[KeepCard]
    assert not harried(card, answers={}, counters=6, **more).asked[GainGuerrilla]


def in_country(drawing, **changes):
    field = drawn(drawing)
    return replace(field, country=replace(field.country, **changes))


@pytest.mark.parametrize(("side", "stays"), [(NORTH, True), (SOUTH, False)])
def test_a_strongpoint_lets_one_side_ignore_a_flag(side, stays):
    field = in_country("3 I i", strongpoints={BY_LABEL["B3"]: (side,)})
    assert ("B3" in Played(field, script="A3xB3", dice="F").pieces) is stays


def test_a_ford_may_have_rules_of_its_own():
    easy = {BY_LABEL["B3"]: FordRules(stops=False, takes_dice=False)}
    lane = "4 = = = = = \n 3 C ~ ~ . i \n 2 = = = = ="
    assert Played(in_country(lane, odd_fords=easy)).reach("A3") == 2
    assert Played(drawn(lane)).reach("A3") == 1
    assert Played(in_country("3 I ~i", odd_fords=easy), script="A3xB3").dice[0] == 5
    assert Played("3 I ~i", script="A3xB3").dice[0] == 4


def led(drawing, place):
    field, at = in_country(drawing, names={BY_LABEL["B3"]: "Mill"}), BY_LABEL[place]
    return field.placing({at: replace(field.blocks[at], leader_name="Ney")})


def names(played):
    return {at: block.leader_name for at, block in played.contest.field.blocks.items()}


def test_a_leader_takes_his_name_from_one_unit_to_another():
    played = Played(led("3 I* I . i", "A3"), script="order A3*, A3*-B3")
    assert [names(played)[BY_LABEL[each]] for each in ("A3", "B3")] == ["", "Ney"]
    assert played.told(Shifted)[0].leader == "Ney"


def test_a_leaders_name_dies_with_him():
    played = Played(led("3 I i*", "B3"), script="A3xB3", dice="IAAAA SS")
    assert (played.told(Engaged)[0].place, played.told(Tolled)[0].leader) == ("Mill", "Ney")
    assert not any(names(played).values())
