"""What a call raises and warns of."""


class InputError(ValueError):
    """A request or a file was refused. The message names the place and the fix."""

    __module__ = "loadline"


class InputWarning(UserWarning):
    """The answer stands, but something deserves a look, such as a key that was ignored."""

    __module__ = "loadline"
