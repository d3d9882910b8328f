"""Opening orders as one typed or pasted list: reading it, its doubts, and giving them all."""
