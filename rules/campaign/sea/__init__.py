"""A naval turn: moves, interception, blockade, attacks and retreat."""
