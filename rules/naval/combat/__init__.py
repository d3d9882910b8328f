"""Fighting a battle, once the forces and the chits are known."""
