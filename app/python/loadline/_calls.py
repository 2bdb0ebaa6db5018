"""Runs the command line's commands inside this process."""

import json
import os
import warnings
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias

from loadline import _engine
from loadline._problems import InputError, InputWarning
from loadline._values import plain

Answer: TypeAlias = dict[str, Any]
Device: TypeAlias = Literal["auto", "cpu", "cuda"]
Path: TypeAlias = str | os.PathLike[str]
Request: TypeAlias = Mapping[str, Any]

_BAD_INPUT = 2
_encode = json.JSONEncoder(check_circular=False).encode
# These end too soon for Ctrl+C to matter, so they are spared the thread that makes it work.
_QUICK = {"rl", "serve", "train"}


def ask(command: str, request: Request | None, keys: Request, /, **options: object) -> Answer:
    """Answers `request`, in which `keys` replace those of the same name."""
    if request is not None:
        if not hasattr(request, "keys"):
            raise InputError(
                f"request: A value of type {type(request).__name__} is not a request. "
                "Give its keys as keyword arguments, or one dict."
            )
        keys = {**request, **keys}
    flags = _flags(options)
    text = _encode(plain(keys))
    return _answer([command.encode(), *flags, b"-"], text, command in _QUICK and not flags)


def read(command: str, files: Sequence[Path], /, **options: object) -> Answer:
    """Answers a command that takes files or names."""
    for file in files:
        if not isinstance(file, str | os.PathLike):
            raise InputError(f"{command}: A value of type {type(file).__name__} is not a path.")
    names = [b"--", *map(os.fsencode, files)] if files else []
    return _answer([command.encode(), *_flags(options), *names], "", False)


def _flags(options: Mapping[str, object]) -> list[bytes]:
    flags = []
    for key, given in options.items():
        if given is None:
            continue
        flag = b"--" + key.replace("_", "-").encode()
        values = plain(given, key)
        for value in values if isinstance(values, list) else [values]:
            if value is True:
                flags.append(flag)
            elif value is not False and value != "":
                flags.append(flag + b"=" + os.fsencode(str(value)))
    return flags


def _answer(arguments: list[bytes], request: str, is_quick: bool) -> Answer:
    status, answer, messages = _engine.run(arguments, request, is_quick)
    error = answer["error"] if status and "error" in answer else ""
    for message in messages:
        if (text := message.decode(errors="replace")) not in error:
            # The line to point at is the one that called the public function.
            warnings.warn(text, InputWarning, stacklevel=4)
    if error:
        raise InputError(error) if status == _BAD_INPUT else RuntimeError(error)
    return answer
