"""Why an input was refused. Each message is one line that names the cause."""


class Unreadable(ValueError):
    """There is no text to read."""


class TooLarge(Unreadable):
    """The input is past a limit, which the message names."""
