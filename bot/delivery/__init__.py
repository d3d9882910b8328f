"""The outbox: everything but replies is sent from here, in order, until it arrives."""
