"""Umpire on Discord. docs/architecture.md is the map."""
