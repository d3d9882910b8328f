from collections import Counter

import pytest

from rules.dice.source import Stream, face_from, sealed_dice


@pytest.mark.parametrize("sides", [1, 2, 3, 6, 7, 20, 100, 255, 256])
def test_every_face_comes_from_equally_many_words(sides):
    """Exhaustive, over words of one byte: the mapping does not depend on their width."""
    counts = Counter()
    for word in range(256):
        words = iter([word, 0])
        face = face_from(words, sides, span=256)
        if list(words):
            counts[face] += 1
    assert counts == dict.fromkeys(range(1, sides + 1), 256 // sides)


def test_the_top_four_words_are_skipped_for_a_d6():
    assert face_from(iter([2**32 - 4, 1]), 6) == 2
    assert face_from(iter([2**32 - 5, 1]), 6) == 6


def test_a_roll_depends_on_its_secret_stream_and_number_alone():
    def faces(*roll):
        draw = sealed_dice(*roll)
        return tuple(draw(6) for _ in range(20))

    rolls = [(secret, s, n) for secret in (b"a", b"b") for s in Stream for n in (1, 2)]
    assert len({faces(*roll) for roll in rolls * 2}) == len(rolls)
