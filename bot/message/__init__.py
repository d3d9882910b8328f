"""What a message is, as plain values."""
