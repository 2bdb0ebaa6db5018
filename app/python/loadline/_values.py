"""Turns Python's, NumPy's and pandas's values into those of JSON."""

import datetime
import decimal
import math
import numbers
import os
from collections.abc import Mapping, Sequence
from typing import Any

from loadline._problems import InputError

_AS_THEY_ARE = {str, int, bool, type(None)}
_DEEPEST = 100


def plain(value: Any, place: str = "", depth: int = 0) -> Any:
    """Returns `value` in JSON's types. `place` is its key, or a path such as `gpus[2].gpu`."""
    if type(value) in _AS_THEY_ARE:
        return value
    if depth > _DEEPEST:
        raise _refusal(place.partition(".")[0].partition("[")[0], "The value contains itself.")
    if isinstance(value, dict | Mapping):
        prefix = place and place + "."
        return {
            str(key): item
            if type(item) in _AS_THEY_ARE
            else plain(item, f"{prefix}{key}", depth + 1)
            for key, item in value.items()
        }
    # NumPy's scalars, and its arrays and pandas's series too.
    if hasattr(value, "tolist") and type(listed := value.tolist()) is not type(value):
        return plain(listed, place, depth + 1)
    if isinstance(value, numbers.Real | decimal.Decimal):
        if not math.isfinite(value):
            raise _refusal(place, f"{value} is not a finite number.", "Give a number, or None.")
        return float(value)
    if isinstance(value, str):
        return value
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    # pandas's NaT passes for a date, and is not equal to itself.
    if isinstance(value, datetime.date) and value == value:
        return value.isoformat().removesuffix("T00:00:00")
    if hasattr(value, "columns") and hasattr(value, "to_dict"):
        # A trace is given by its columns, and every other table by its rows.
        shape = "list" if place == "requests" else "records"
        return plain(value.to_dict(shape), place, depth + 1)
    if isinstance(value, Sequence) and not isinstance(value, bytes | bytearray):
        return [plain(item, f"{place}[{index}]", depth + 1) for index, item in enumerate(value)]
    raise _refusal(
        place,
        f"A value of type {type(value).__name__} cannot be part of a request.",
        "Give a number, a string, a bool, a path, a list, a dict or None.",
    )


def _refusal(place: str, *sentences: str) -> InputError:
    return InputError(f"request, {place}: {' '.join(sentences)}")
