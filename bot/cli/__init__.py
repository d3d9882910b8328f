"""The `umpire` command."""
