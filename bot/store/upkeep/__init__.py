"""Work on a whole database: migrating, inspecting, backing up and copying it."""
