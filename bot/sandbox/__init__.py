"""The real bot on a simulated server, for the sandbox, the demos and the tests."""
