"""Brings an answer that the manual shows into line with what the program printed.

Each function returns the shown text unchanged if it is right, so checking and renewing are one job.
"""

import difflib
import json
import math
import re
import textwrap

GAP = "…"
WIDTH = 110
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
JSON_TOKEN = re.compile(r'("(?:[^"\\]|\\.)*"\s*:)|"(?:[^"\\]|\\.)*"|[-\w.+]+')
# Controlled trials of a site agree between instruction sets only in distribution.
APPROXIMATE_TOLERANCE = 0.2


class NotInAnswer(Exception):
    """The manual shows something that has no counterpart in the answer."""


def folded(output):
    """Puts each sentence of a long line on a line of its own. Tables are indented, and stay."""
    for line in output.splitlines():
        if len(line) <= WIDTH or line.startswith(" "):
            yield line.rstrip()
        else:
            for sentence in re.split(r"(?<=\.) (?=[A-Z\d“])", line):
                yield from textwrap.wrap(sentence, WIDTH, break_on_hyphens=False)


def agree_approximately(shown, printed):
    def numbers(text):
        return [float(number.replace(",", "")) for number in NUMBER.findall(text)]

    return NUMBER.sub("#", shown).split() == NUMBER.sub("#", printed).split() and all(
        math.isclose(a, b, rel_tol=APPROXIMATE_TOLERANCE)
        for a, b in zip(numbers(shown), numbers(printed), strict=True)
    )


def words_of(lines):
    return re.findall(r"\w+|\n", "\n".join(lines))


def excerpt_like(shown, lines, approximate):
    """Returns the lines to show in place of `shown`, and the index after them."""
    for start in range(len(lines) - len(shown) + 1):
        window = lines[start : start + len(shown)]
        if window == shown or (
            approximate and agree_approximately("\n".join(shown), "\n".join(window))
        ):
            return shown, start + len(shown)

    def likeness(span):
        start, end = span
        matcher.set_seq1(words_of(lines[start:end]))
        # A reworded first or last line must not simply drop out.
        return matcher.ratio() - 0.3 * abs(end - start - len(shown)) / len(shown)

    matcher = difflib.SequenceMatcher(b=words_of(shown), autojunk=False)
    spans = [
        (start, end)
        for start in range(len(lines))
        for end in range(start + max(1, len(shown) - 2), start + len(shown) + 3)
        if end <= len(lines) and lines[start] and lines[end - 1]
    ]
    if not spans:
        raise NotInAnswer(shown[0])
    start, end = max(spans, key=likeness)
    return lines[start:end], end


def renewed_text(shown, output, approximate):
    """The shown text is runs of the output's lines, in order, with a line of GAP between them."""
    lines = list(folded(output))
    excerpts = []
    for excerpt in shown.rstrip("\n").split(f"\n{GAP}\n"):
        renewed, end = excerpt_like(excerpt.split("\n"), lines, approximate)
        excerpts.append("\n".join(renewed))
        lines = lines[end:]
    return f"\n{GAP}\n".join(excerpts) + "\n"


def values_beside(shown, answer, path="the answer"):
    """Yields the answer's value for each shown one, in the order in which they are shown."""
    if not isinstance(shown, dict | list):
        if isinstance(answer, dict | list):
            raise NotInAnswer(path)
        yield answer
    elif type(shown) is not type(answer) or (answer and not shown):
        raise NotInAnswer(path)
    else:
        for key in shown if isinstance(shown, dict) else range(len(shown)):
            if key not in (answer if isinstance(answer, dict) else range(len(answer))):
                raise NotInAnswer(f"{path}[{key!r}]")
            yield from values_beside(shown[key], answer[key], f"{path}[{key!r}]")


def renewed_value(token, value):
    shown = json.loads(token)
    if isinstance(value, float):
        digits = len(re.sub(r"\D", "", token.partition("e")[0]).strip("0"))
        value = float(f"{value:.{max(3, digits)}g}")
        value = int(value) if value.is_integer() else value
    elif isinstance(value, str) and isinstance(shown, str) and shown.endswith(GAP):
        value = value[: len(shown) - len(GAP)] + GAP
    is_right = shown == value and isinstance(shown, bool) == isinstance(value, bool)
    return token if is_right else json.dumps(value, ensure_ascii=False)


def renewed_json(shown, output):
    """The shown JSON has some of the keys and the first entries of lists.

    Fractions are rounded to three digits or more, and a string may end in GAP.
    """
    values = values_beside(json.loads(shown), json.loads(output))
    renewed = JSON_TOKEN.sub(
        lambda token: token[0] if token[1] else renewed_value(token[0], next(values)), shown
    )
    # An empty list after the last value has not been looked at yet.
    next(values, None)
    return renewed
