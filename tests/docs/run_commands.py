"""Runs the shell examples of the README and the manual, and follows their links.

usage: run_commands.py FOLDER_OF_PROGRAMS
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
# These build, install or need a cluster, which takes too long for a test.
NOT_RUN = re.compile(r"^(\w+=\S+ )?(\./dev|sudo|cmake) |\bsbatch ")


def link_faults(page):
    for target in re.findall(r"\]\(([^)]+)\)", page.read_text()):
        name, _, anchor = target.partition("#")
        path = page.parent / name if name else page
        if not path.exists():
            yield f"{page.name}: no file {target}"
        elif anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.M)
            if anchor not in [
                re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings
            ]:
                yield f"{page.name}: no heading {target}"


def dev_faults(page):
    for command in re.findall(r"\./dev ([a-z-]+)", page.read_text()):
        if not re.search(rf"^  {command}[) ]", (SOURCE / "dev").read_text(), re.M):
            yield f"{page.name}: no command ./dev {command}"


def examples_in(page):
    for block in re.findall(r"^```sh\n(.*?)^```", page.read_text(), re.M | re.S):
        lines = [line for line in block.splitlines() if not NOT_RUN.search(line)]
        if lines:
            yield "\n".join(lines)


def run_faults(example, programs):
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        (work / "resources").symlink_to(SOURCE / "resources")
        (work / "build").mkdir()
        (work / "build/bin").symlink_to(programs)
        done = subprocess.run(
            ["bash", "-eo", "pipefail", "-c", example],
            cwd=work,
            env=os.environ | {"PATH": f"{programs}:{os.environ['PATH']}", "HOME": folder},
            capture_output=True,
            text=True,
        )
    if done.returncode != 0:
        yield f"status {done.returncode} from:\n{example}\n{done.stderr}"


def main():
    pages = [SOURCE / "README.md", *sorted(SOURCE.glob("docs/*.md"))]
    examples = [example for page in pages for example in examples_in(page)]
    faults = [fault for page in pages for fault in (*link_faults(page), *dev_faults(page))]
    faults += [fault for example in examples for fault in run_faults(example, sys.argv[1])]
    print(*faults, f"{len(examples)} examples were run", sep="\n")
    return 1 if faults or not examples else 0


if __name__ == "__main__":
    sys.exit(main())
