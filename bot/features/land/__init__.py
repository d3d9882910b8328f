"""Land battles in Empires in Arms."""
