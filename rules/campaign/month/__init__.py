"""The month's sequence: politics, reinforcement, the order of turns and the economy."""
