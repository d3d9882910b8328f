"""What a game consists of: its people, its procedures under way, its log and its letters."""
