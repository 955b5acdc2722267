"""Why a table says no."""

from mantis.core.errors import MantisError


class NoCredentials(MantisError):
    """The request needs a key or a seat's token, and brought none."""


class NotAllowed(MantisError):
    """The key or token is wrong, or does not reach this far."""


class NotNow(MantisError):
    """The request does not fit the table as it stands."""


class TooMany(MantisError):
    """A stated limit was reached."""
