"""Lays answers out as tables."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from loadline._calls import Answer
from loadline._problems import InputError

if TYPE_CHECKING:
    import pandas

# The list that an answer is mostly about. The first of these that it has is taken.
_MAIN_LISTS = ("layouts", "options", "points", "jobs", "runs", "recipes", "voltages", "models")


def frame(answers: Answer | Iterable[Answer], rows: str | None = None) -> "pandas.DataFrame":
    """Returns one answer, or many, as a pandas DataFrame.

    One answer gives a row for each entry of its main list: the `layouts` of a search, the `points`
    of `serve`, `options` or `jobs`. Many answers give a row each. `rows` names another list, whose
    rows then have the number of their answer, if there are many, in the column `answer`.

    Nested keys become columns such as `time_s.matrix`, and a range becomes the columns
    `step_time_s.low` and `step_time_s.high`.
    """
    try:
        import pandas
    except ImportError as error:
        raise ImportError("loadline.frame needs pandas. Run: pip install pandas") from error
    if isinstance(answers, dict):
        # A project's answer has many lists, and no main one.
        if rows is None and "overview" not in answers:
            rows = next((key for key in _MAIN_LISTS if key in answers), None)
        records = [answers] if rows is None else _entries(answers, rows)
    elif rows is None:
        records = list(answers)
    else:
        records = [
            {"answer": number, **entry}
            for number, answer in enumerate(answers)
            for entry in _entries(answer, rows)
        ]
    return pandas.DataFrame([_flat(record) for record in records])


def _entries(answer: Answer, key: str) -> list[Answer]:
    lists = {
        name: value
        for name, value in answer.items()
        if isinstance(value, list) and all(isinstance(entry, Mapping) for entry in value)
    }
    if key not in lists:
        advice = f" Use one of: {', '.join(lists)}." if lists else ""
        raise InputError(f"rows: The answer has no table called “{key}”.{advice}")
    return lists[key]


def _flat(record: Answer, prefix: str = "") -> dict[str, Any]:
    row: dict[str, Any] = {}
    for key, value in record.items():
        if key == "ranges" and isinstance(value, dict):
            for name, ends in value.items():
                row[f"{prefix}{name}.low"], row[f"{prefix}{name}.high"] = ends or (None, None)
        elif isinstance(value, dict) and key != "request":
            row |= _flat(value, f"{prefix}{key}.")
        else:
            # A request stays whole, so that it can be asked again.
            row[prefix + key] = value
    return row
