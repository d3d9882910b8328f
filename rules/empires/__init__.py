"""What Empires in Arms shares by land and sea."""
