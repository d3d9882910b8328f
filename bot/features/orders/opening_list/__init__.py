"""Opening orders as one list: its form, its preview and the questions that it raises."""
