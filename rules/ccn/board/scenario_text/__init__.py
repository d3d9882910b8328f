"""Reads a scenario from text, in the format of docs/scenarios.md."""
