"""Runs procedures against their journals, one transaction an action. Knows nothing of Discord."""
