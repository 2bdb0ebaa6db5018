"""Holds the README and the manual to the programs.

It runs each `sh` block, and compares its output with a `text` or `json` block that follows it at
once. It also follows links, and looks up the commands, options and window labels that pages name.
"""

import argparse
import difflib
import functools
import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import answers

SOURCE = Path(__file__).resolve().parents[2]
# These build, install or need a cluster. Every other command is run.
NOT_RUN = re.compile(
    r"^(\w+=\S+ )?(\./dev|sudo|cmake|git clone|nvidia-smi) |\bpip install |\bsbatch "
)
FENCE = re.compile(r"^```(.*)\n((?:.*\n)*?)```$", re.M)
EXAMPLE = re.compile(
    r"^```sh\n(?P<script>(?:(?!```).*\n)*)```\n"
    r"(?:\n```(?P<form>json|text|text approximate)\n(?P<shown>(?:(?!```).*\n)*)```$)?",
    re.M,
)


def prose_of(page):
    return FENCE.sub("", page.read_text())


def link_faults(page):
    for target in re.findall(r"\]\(([^)]+)\)", prose_of(page)):
        name, _, anchor = target.partition("#")
        path = page.parent / name if name else page
        if not path.exists():
            yield f"no file {target}"
        elif anchor:
            headings = re.findall(r"^#+ (.*)", prose_of(path), re.M)
            if anchor not in [
                re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings
            ]:
                yield f"no heading {target}"
    if page.parent != SOURCE and f"(docs/{page.name})" not in (SOURCE / "README.md").read_text():
        yield "the README does not link to this page"


def dev_faults(page):
    for command in re.findall(r"\./dev ([a-z-]+)", page.read_text()):
        if not re.search(rf"^  {command}[) ]", (SOURCE / "dev").read_text(), re.M):
            yield f"no command ./dev {command}"


@functools.cache
def help_of(programs, *command):
    arguments = [programs / "loadline-cli", *command, "--help"]
    return subprocess.run(arguments, capture_output=True, text=True, check=True).stdout


def commands_of(programs):
    return re.findall(r"^  ([a-z-]+) ", help_of(programs).partition("Subcommands:")[2], re.M)


def unrun_faults(page, programs):
    """A command outside an `sh` block is never run, so it may only be a mention in a sentence."""
    prose = prose_of(page)
    for command in re.findall(r"^ {4,}((?:loadline|echo|\./dev)\b.*)", prose, re.M):
        yield f"not in an sh block, and so never run: {command}"
    for form, block in FENCE.findall(page.read_text()):
        if form != "sh" and re.search(r"(^|\| |\$ )loadline(-cli)? [a-z-]", block, re.M):
            yield f"not in an sh block, and so never run:\n{block}"
    for command, rest in re.findall(r"`loadline-cli ([a-z]+)([^`]*)`", prose):
        if command not in commands_of(programs):
            yield f"no command loadline-cli {command}"
            continue
        for option in re.findall(r" (--?[a-z-]+)", rest):
            if not re.search(rf"[ ,]{option}[ ,]", help_of(programs, command)):
                yield f"no option loadline-cli {command} {option}"


@functools.cache
def window_labels():
    """Matches any visible string of the window, with anything in place of its arguments."""
    patterns = []
    for source in ElementTree.parse(SOURCE / "translations/loadline_de.ts").iter("source"):
        label = re.sub(r"&(?=\w)|…$|: .*", "", source.text)
        if re.search(r"\b[A-Za-z]{2}", label):
            patterns.append(re.sub(r"%L?[\dn]", r"\\S+", re.escape(label)))
    return re.compile("|".join(patterns))


def label_faults(page):
    """Bold text is a label of the window, unless it ends as a sentence does."""
    # Menus also list the catalogue's models.
    models = (SOURCE / "resources/catalog/models.json").read_text()
    for bold in re.findall(r"\*\*([^*]+)\*\*", prose_of(page)):
        for label in " ".join(bold.split()).split(" → "):
            if label[-1] in ".?:" or re.search(rf'["/]{re.escape(label)}["/]', models):
                continue
            if not window_labels().fullmatch(label.removesuffix("…")):
                yield f"the window has no label “{label}”"


def reference_faults(programs):
    """The reference needs an example and its answer for each command, and must name each option."""
    reference = (SOURCE / "docs/cli.md").read_text()
    scripts = [example["script"] for example in EXAMPLE.finditer(reference) if example["shown"]]
    for command in commands_of(programs):
        if not any(re.search(rf"loadline-cli {command}\b", script) for script in scripts):
            yield f"cli.md: no example with an answer for {command}"
        for option in re.findall(r"^  (?:-\w,)?(--[a-z-]+)", help_of(programs, command), re.M):
            if not re.search(rf"[`\[ ]{option}(?![\w-])", reference):
                yield f"cli.md: {option} of {command} is not explained"


def commands_in(script):
    return re.split(r"(?<![\\|])\n", script.rstrip("\n"))


def run(script, programs):
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        (work / "resources").symlink_to(SOURCE / "resources")
        (work / "build").mkdir()
        (work / "build/bin").symlink_to(programs)
        lines = [command for command in commands_in(script) if not NOT_RUN.search(command)]
        return subprocess.run(
            ["bash", "-eo", "pipefail", "-c", "\n".join(lines)],
            cwd=work,
            env=os.environ | {"PATH": f"{programs}:{os.environ['PATH']}", "HOME": folder},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )


def renewed_answer(example, output, renew):
    if example["form"] == "json":
        return answers.renewed_json(example["shown"], output)
    approximate = example["form"] == "text approximate" and not renew
    return answers.renewed_text(example["shown"], output, approximate)


def example_faults(page, runs, renew):
    text = page.read_text()
    # Going backwards keeps the places of the earlier examples valid.
    for example in reversed(list(EXAMPLE.finditer(text))):
        script, shown = example["script"], example["shown"]
        done = runs[script].result()
        if done.returncode != 0:
            yield f"status {done.returncode} from:\n{script}{done.stderr}"
            continue
        try:
            renewed = shown and renewed_answer(example, done.stdout, renew)
        except (answers.NotInAnswer, json.JSONDecodeError) as error:
            yield f"the manual shows what the program does not print ({error}), for:\n{script}"
            continue
        if renewed == shown:
            continue
        changes = difflib.ndiff(shown.splitlines(True), renewed.splitlines(True))
        difference = "".join(line for line in changes if line[0] in "+-")
        if renew:
            print(f"{page.name}:\n{difference}")
            text = text[: example.start("shown")] + renewed + text[example.end("shown") :]
            page.write_text(text)
        else:
            yield f"an answer is out of date, which --renew mends:\n{difference}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder of the built programs")
    parser.add_argument("pages", type=Path, nargs="*", help="only these pages")
    parser.add_argument("--renew", action="store_true", help="rewrite the answers that differ")
    options = parser.parse_args()
    programs = options.programs.resolve()
    pages = [page.resolve() for page in options.pages]
    pages = pages or [SOURCE / "README.md", *sorted(SOURCE.glob("docs/*.md"))]

    scripts = {
        example["script"] for page in pages for example in EXAMPLE.finditer(page.read_text())
    }
    faults = [] if options.pages else list(reference_faults(programs))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = {script: pool.submit(run, script, programs) for script in scripts}
        for page in pages:
            checks = (
                link_faults(page),
                dev_faults(page),
                unrun_faults(page, programs),
                label_faults(page),
                example_faults(page, runs, options.renew),
            )
            faults += [f"{page.name}: {fault}" for check in checks for fault in check]

    commands = {command for script in scripts for command in commands_in(script)}
    print("Not run:", *sorted(filter(NOT_RUN.search, commands)), sep="\n  ")
    print(*faults, f"{len(scripts)} examples, {len(faults)} faults", sep="\n")
    return 1 if faults or not scripts else 0


if __name__ == "__main__":
    sys.exit(main())
