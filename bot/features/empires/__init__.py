"""What the Empires in Arms games share on Discord. Each lists `words` among its modules."""
