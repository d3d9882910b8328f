"""What every game shares on the screen: prompts, cards, errors, escaping and Discord's limits."""
