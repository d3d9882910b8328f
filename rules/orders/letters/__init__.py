"""How a letter reaches its reader, and who may know of each paper."""
