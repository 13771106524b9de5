"""The two errors that the engine adds to Python's own."""


class IllegalAction(ValueError):
    """The rules refuse an action. The message says why, in a player's words."""


class BadRecord(ValueError):
    """A record cannot be opened. The message names the cause and the place."""
