"""What the table reports of a unit: its casualties, its general and its morale."""
