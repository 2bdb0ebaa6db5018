"""Holds the includes of the source tree to its layers.

usage: layers.py

Each folder of the engine names the folders that it uses in its CMakeLists.txt.
"""

import graphlib
import re
import sys
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
TOP_LEVEL = {
    "engine": {"engine"},
    "cuda": {"cuda", "engine"},
    "widgets": {"widgets", "engine"},
    "app": {"app", "cuda", "widgets", "engine"},
}


def includes_in(folder):
    for path in sorted(folder.rglob("*")):
        if path.suffix in (".h", ".cpp", ".cu"):
            for name in re.findall(r'^#include ["<]([^">]+)', path.read_text(), re.M):
                yield path, name


def declared_uses(engine):
    uses = {}
    for folder in (path for path in engine.iterdir() if path.is_dir()):
        call = re.search(r"add_engine_folder\((.*?)\)", (folder / "CMakeLists.txt").read_text())
        uses[folder.name] = set(call[1].split()) - {"USES"}
    for name, used in uses.items():
        if "EVERY_AREA" in used:
            uses[name] = {other for other in uses if other != name and name not in uses[other]}
    return uses


def faults_in(root):
    uses = declared_uses(root / "engine")
    allowed = {}
    try:
        for name in graphlib.TopologicalSorter(uses).static_order():
            allowed[name] = {name}.union(*(allowed[used] for used in uses[name]))
    except graphlib.CycleError as cycle:
        yield "These folders use one another: " + " → ".join(cycle.args[1])
        return
    for top, below in TOP_LEVEL.items():
        for path, name in includes_in(root / top):
            own, parts = path.relative_to(root), name.split("/")
            if parts[0] in TOP_LEVEL and parts[0] not in below or ".." in parts:
                yield f"{own} must not include {name}"
            elif top == parts[0] == "engine" and parts[1] not in allowed[own.parts[1]]:
                yield f"{own} includes {name}, but its CMakeLists.txt does not use {parts[1]}"
            elif top in ("engine", "cuda") and re.match(r"Q[A-Zt]", name):
                yield f"{own} must not include Qt's {name}"


def planted_faults(low_uses, low_includes):
    with tempfile.TemporaryDirectory() as folder:
        for name, used, included in (("low", low_uses, low_includes), ("high", "low", "map")):
            place = Path(folder, "engine", name)
            place.mkdir(parents=True)
            (place / "CMakeLists.txt").write_text(f"add_engine_folder(USES {used})")
            (place / "code.h").write_text(f'#include "{included}"\n')
        return list(faults_in(Path(folder)))


def main():
    assert not planted_faults("", "map")
    for planted in (("high", "map"), ("", "engine/high/code.h"), ("", "app/a.h"), ("", "QString")):
        assert planted_faults(*planted), f"the planted fault {planted} was missed"
    faults = list(faults_in(SOURCE))
    print(*faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
