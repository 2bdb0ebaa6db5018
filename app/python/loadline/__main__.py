"""`loadline-cli`, as pip installs it. `python -m loadline` is the same."""

import os
import signal
import sys

from loadline import _engine


def main() -> int:
    # Python's handlers would wait for the command to end. A shell's choice to ignore Ctrl+C stays.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    return _engine.run_in_terminal([b"loadline-cli", *map(os.fsencode, sys.argv[1:])])


if __name__ == "__main__":
    sys.exit(main())
