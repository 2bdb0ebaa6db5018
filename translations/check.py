"""Checks translations against the template; with --update, first brings them in line with it."""

import argparse
import re
import sys
import xml.etree.ElementTree as ET
from collections import defaultdict
from pathlib import Path

# A context and an English string, and what it is translated as.
Strings = dict[tuple[str, str], str]


def read(path: Path) -> Strings:
    strings: Strings = {}
    for context in ET.parse(path).iter("context"):
        for message in context.iter("message"):
            is_unfinished = message.find("translation[@type]") is not None
            key = (context.findtext("name", ""), message.findtext("source", ""))
            strings[key] = "" if is_unfinished else message.findtext("translation", "")
    return strings


def write(path: Path, strings: Strings) -> None:
    root = ET.Element("TS", version="2.1", language=path.stem.removeprefix("loadline_"))
    root.text = "\n"
    contexts: dict[str, list[str]] = defaultdict(list)
    for name, source in sorted(strings):
        contexts[name].append(source)
    for name, sources in contexts.items():
        context = ET.SubElement(root, "context")
        ET.SubElement(context, "name").text = name
        for source in sources:
            message = ET.SubElement(context, "message")
            ET.SubElement(message, "source").text = source
            text = strings[name, source]
            ET.SubElement(
                message, "translation", {} if text else {"type": "unfinished"}
            ).text = text
        for element in (context, *context):
            element.tail = "\n"
    path.write_text(
        '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n<!-- Model-translated. -->\n'
        + ET.tostring(root, encoding="unicode")
        + "\n",
        encoding="utf-8",
    )


def updated(template: Strings, strings: Strings) -> Strings:
    """A string that has moved to another class keeps its translation."""
    by_source = {source: text for (_, source), text in strings.items() if text}
    return {key: strings.get(key) or by_source.get(key[1], "") for key in template}


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%[1-9n]|\[\*\]", text))


def faults(template: Strings, strings: Strings) -> list[str]:
    found = [f"no longer used: {key[1]!r}" for key in strings if key not in template]
    for key in template:
        source, text = key[1], strings.get(key, "")
        if not text.strip():
            found.append(f"not translated: {source!r}")
        elif placeholders(source) != placeholders(text):
            found.append(f"other placeholders: {source!r} as {text!r}")
        elif source.count("\n") != text.count("\n"):
            found.append(f"other line breaks: {source!r} as {text!r}")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", action="store_true")
    parser.add_argument("template", type=Path)
    parser.add_argument("translations", type=Path, nargs="+")
    arguments = parser.parse_args()
    template = read(arguments.template)
    status = 0
    for path in arguments.translations:
        if arguments.update:
            write(path, updated(template, read(path)))
        for fault in faults(template, read(path)):
            print(f"{path}: {fault}", file=sys.stderr)
            status = 1
    if status:
        print("Run ./dev strings --update, and mend these in Qt Linguist.", file=sys.stderr)
    return status


if __name__ == "__main__":
    sys.exit(main())
