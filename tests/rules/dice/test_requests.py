from rules.dice.requests import FreeRoll, NamedRoll


def test_the_public_form_of_a_hidden_roll_has_neither_its_dice_nor_its_reason():
    named = NamedRoll("d6", "ambush")

    assert FreeRoll("seat:1", named).in_public().named == named
    assert FreeRoll("seat:1", named, hidden=True).in_public().named == NamedRoll("", "")
