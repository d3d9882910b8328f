from dataclasses import replace

import pytest

from rules.ccn.board.cards import Card
from rules.ccn.board.faults import BoardFault
from rules.ccn.board.hexes import BY_LABEL, NORTH, SOUTH
from rules.ccn.board.play.events import CardsDrawn
from rules.ccn.board.play.questions import CommandUnits
from rules.ccn.combat.questions import ReactInSecret
from rules.ccn.combat.reactions import Reaction
from rules.ccn.edition import Edition
from rules.ccn.troops import Army
from rules.view import Context, Viewer
from tests.rules.ccn.board.drawing import drawn
from tests.rules.ccn.board.scripted_turn import SPARE, Played, dealt, refusal

SQUARE = {ReactInSecret: [Reaction.SQUARE]}
FIRST_STRIKE = {ReactInSecret: [Reaction.FIRST_STRIKE]}


def with_square(place, card=Card.ATTACK_LEFT):
    """The south's five cards, one of them tied up."""
    pack = dealt((card, *[SPARE[0]] * 3), [SPARE[1]] * 5)
    return replace(pack, aside={BY_LABEL[place]: (SOUTH, Card.RALLY)})


def test_a_square_ties_up_a_card_that_is_not_replaced():
    played = Played("3 C i", script="A3xB3", answers=SQUARE, north=[Card.RALLY])
    assert (played.pack.aside, played.hand_sizes) == ({BY_LABEL["B3"]: (NORTH, Card.RALLY)}, (5, 4))


def test_the_opponent_is_shown_nothing_of_the_squares_card():
    def seen_by_the_south(card):
        played = Played("3 C i S", script="A3xB3", answers=SQUARE, north=[card])
        assert played.pack.aside[BY_LABEL["B3"]] == (NORTH, card)
        asked = [q for each in played.asked.values() for q in each if q.to == "south"]
        return (
            played.events,
            played.whispers,
            asked,
            played.contest.view(Viewer(frozenset({"south"})), Context()),
        )

    assert seen_by_the_south(Card.RALLY) == seen_by_the_south(Card.FIRST_STRIKE)


def test_austrian_line_gives_up_no_card():
    field = drawn("3 C i", armies=(Army.FRENCH, Army.AUSTRIAN))
    played = Played(field, script="A3xB3", answers=SQUARE)
    assert (played.pieces["B3"], played.hand_sizes) == ("i]", (5, 5))


def test_the_card_returns_when_the_square_is_destroyed():
    played = Played("3 C i1 S . i", script="A3xB3, C3xB3", dice="A A I", answers=SQUARE)
    assert (played.pack.aside, played.hand_sizes) == ({}, (5, 5))


def test_a_unit_that_leaves_square_regains_its_card_and_has_not_moved():
    played = Played("3 I] . i", script="A3-, A3xC3", pack=with_square("A3"))
    assert (played.dice, Card.RALLY in played.pack.hands[SOUTH]) == ([4], True)


def test_a_square_moves_only_once_it_has_left_square():
    assert refusal("3 I] . i", script="A3-B3") is BoardFault.OUT_OF_REACH
    assert Played("3 I] . i", script="A3-, A3-B3").pieces["B3"] == "I"


def test_a_leader_detaches_only_once_his_unit_has_left_square():
    assert refusal("3 I*] . i", script="A3*-A2") is BoardFault.LEADER_IN_SQUARE
    assert Played("3 I*] c").eligible == "A3"
    pieces = Played("3 I*] . i", script="A3-, A3*-A2").pieces
    assert (pieces["A3"], "A2" in pieces) == ("I", True)


def test_a_square_cannot_leave_beside_cavalry_nor_once_that_is_driven_off():
    assert refusal("3 I] c S . i", script="A3-") is BoardFault.MUST_STAY_IN_SQUARE
    late = refusal("3 I] c1 S \n 2 i", script="C3xB3, A3-", dice="C")
    assert late is BoardFault.MOVES_OVER


def test_a_card_tied_up_does_not_count_for_command():
    pack = with_square("A3", Card.ASSAULT_LEFT)
    played = Played("3 I] I I I \n 1 I I . i", "assault_left", pack=pack)
    assert played.progress.licence.most == 4


@pytest.mark.parametrize(("side", "may"), [("w", False), ("e", True)])
def test_a_square_forms_in_works_only_if_charged_through_an_open_side(side, may):
    played = Played(drawn("3 C i", works={"B3": side}), script="A3xB3")
    assert (Reaction.SQUARE in played.asked[ReactInSecret][0].options) == may


def test_a_side_has_four_squares_at_most():
    played = Played("3 C i \n 9 i] i] i] i]", script="A3xB3")
    assert played.asked[ReactInSecret][0].options == (Reaction.STAND,)


@pytest.mark.parametrize("north", [[], [Card.FIRST_STRIKE]])
def test_the_defender_is_asked_whether_or_not_he_holds_first_strike(north):
    (question,) = Played("3 S i", script="A3xB3", north=north).asked[ReactInSecret]
    assert question.options == (Reaction.STAND, *[Reaction.FIRST_STRIKE] * len(north))


def test_first_strike_is_replaced_at_the_turns_end_before_the_attacker_draws():
    pack = dealt([Card.ATTACK_LEFT], [Card.FIRST_STRIKE, *SPARE])
    pack = replace(pack, deck=(Card.ELAN, Card.RALLY))
    played = Played("3 S i S", script="A3xB3", dice="II", answers=FIRST_STRIKE, pack=pack)
    assert (played.dice, played.asked[CommandUnits][-1].camps.defender.hand) == ([4, 2], 2)
    assert played.whispers == [
        ("north", CardsDrawn((Card.ELAN,))),
        ("south", CardsDrawn((Card.RALLY,))),
    ]
    assert played.pack.discards == (Card.ATTACK_LEFT, Card.FIRST_STRIKE)


def test_elan_reshuffles_before_first_strike_is_replaced():
    pack = replace(dealt([Card.ELAN], [Card.FIRST_STRIKE]), deck=(Card.RALLY,))
    played = Played("3 I i", "elan", "A3xB3", dice="I", answers=FIRST_STRIKE, pack=pack)
    assert (played.pack.hands[NORTH], played.pack.discards) == ((Card.ELAN,), ())


@pytest.mark.parametrize(("answers", "dice"), [(FIRST_STRIKE, [4, 5]), (None, [5, 5])])
def test_prussian_line_has_its_extra_die_to_battle_back_but_not_to_strike_first(answers, dice):
    field = drawn("3 I i", armies=(Army.FRENCH, Army.PRUSSIAN))
    assert Played(field, script="A3xB3", answers=answers, north=[Card.FIRST_STRIKE]).dice == dice


@pytest.mark.parametrize(("masses", "may"), [(4, True), (5, False)])
def test_a_side_has_as_many_battalion_masses_as_it_began_with_cards(masses, may):
    field = drawn("3 C i \n 9" + " i]" * masses, armies=(Army.FRENCH, Army.AUSTRIAN))
    (question,) = Played(field, script="A3xB3").asked[ReactInSecret]
    assert (Reaction.SQUARE in question.options) == may
    assert question.situation.camps.defender.squares == 0


def test_a_turn_begun_under_the_first_edition_finishes_under_it():
    assert Played("3 I*] . i", edition=Edition.FIRST).eligible == "A3"
    prussians = drawn("3 I i", armies=(Army.FRENCH, Army.PRUSSIAN))
    old = {"script": "A3xB3", "edition": Edition.FIRST}
    assert Played(prussians, answers=FIRST_STRIKE, north=[Card.FIRST_STRIKE], **old).dice == [5, 5]
    austrians = drawn("3 C i \n 9 i] i] i] i]", armies=(Army.FRENCH, Army.AUSTRIAN))
    assert Played(austrians, **old).asked[ReactInSecret][0].options == (Reaction.STAND,)
