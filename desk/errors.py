"""The failures that the desk expects. Each message is fit to show to a person."""


class DeskError(Exception):
    pass


class NotFound(DeskError):
    pass


class Invalid(DeskError):
    """The input can never be accepted as it is."""


class TooLarge(DeskError):
    pass


class Conflict(DeskError):
    """The request does not fit the present state."""


class Erased(DeskError):
    """This was erased for good, and may not come back."""


class StoreUnavailable(DeskError):
    """Nothing was stored; try again later."""


class WrongSchema(StoreUnavailable):
    """The database belongs to another release."""
