"""A club's own charts and lists: downloading, reading and adopting them."""
