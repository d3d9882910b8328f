"""The words for a battle: names, refusals, reminders, sentences and the lines of its log."""
