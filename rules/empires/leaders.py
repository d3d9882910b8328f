"""The risk that a leader runs in battle, by land or by sea."""

HIT_ON = 12
"""The total of two dice that hits a leader."""
KILLED_ON = 6
"""The face of the next die that kills him. Any other is the months that he is away."""
