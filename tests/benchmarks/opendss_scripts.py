"""Gives seeded scripts to Loadline and to real OpenDSS, and compares every node's voltage.

usage: opendss_scripts.py LOADLINE_CLI [COUNT [FIRST_SEED]]

Each script is a small feeder, its properties in any order, and then a few edits, copies,
switchings, options and solutions. Loadline must give OpenDSS's voltages, or refuse without advising
to take anything out. A script that differs is cut down to the lines that matter, and printed.
"""

import cmath
import json
import math
import os
import pickle
import random
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

import opendssdirect as dss

TOLERANCE = 2e-5
UNSAFE_ADVICE = re.compile(r"remove it|delete it|comment it out|keep one", re.IGNORECASE)
EFFORT = "set tolerance=1e-10 maxiterations=2000 maxcontroliter=400"
METRES = {"km": 1e3, "mi": 1609.344, "kft": 304.8, "m": 1, "ft": 0.3048, "none": 1e3}
NODES = {"A": "1", "B": "2", "C": "3"}
Voltages = dict[str, complex]
T = TypeVar("T")


class Script:
    """A substation, a line, regulators, three more lines, a tie, a lateral and a service."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.regulators = self.pick(["r"], ["r"], ["ra", "rb", "rc"])
        self.lines = ["clear"] + ["set defaultbasefrequency=" + self.pick("60", "60", "50")]
        self.describe_feeder()
        for number in range(self.random.randint(1, 6)):
            self.pick(self.edit, self.edit, self.add, self.switch, self.option, self.solve)(number)

    def pick(self, *choices: T) -> T:
        return self.random.choice(choices)

    def number(self, low: float, high: float) -> str:
        return f"{self.random.uniform(low, high):.4g}"

    def command(self, head: str, needed: list[str], offered: list[str], most: int = 3) -> None:
        words = list(needed)
        for word in self.random.sample(offered, self.random.randint(not needed, most)):
            words.insert(self.random.randint(0, len(words)), word)
        for word in words:
            # A line that continues a copy is refused, so it is tried only now and then.
            head += self.pick(*" " * (40 if "like=" in head else 5), "\n~ ") + word
        self.lines += head.split("\n")

    def matrix(self, key: str, own: float, mutual: float, size: int = 3) -> str:
        rows = [
            [self.number(0.9 * mutual, mutual) for _ in range(row)] + [self.number(own, 1.2 * own)]
            for row in range(size)
        ]
        return f"{key}=[{' | '.join(map(' '.join, rows))}]"

    def impedances(self) -> list[str]:
        ranges = {"r1": 0.3, "x1": 0.5, "r0": 0.7, "x0": 1.3, "c1": 300, "c0": 200}
        return [f"{key}={self.number(most / 2, most)}" for key, most in ranges.items()] + [
            self.matrix("rmatrix", 0.3, 0.1),
            self.matrix("xmatrix", 0.7, 0.3),
            self.matrix("cmatrix", 300, -50),
            "units=" + self.pick("km", "mi", "kft", "none"),
            "normamps=400",
        ]

    def line_properties(self) -> list[str]:
        unit = self.pick(*METRES)
        return self.impedances() + [
            f"length={self.number(0.3, 2)}",
            f"length={1e3 / METRES[unit]:.5g} units={unit}",
            "units=" + self.pick("km", "mi", "kft"),
            "linecode=" + self.pick("seq", "mat"),
            "linecode=" + self.pick("seq", "mat"),
            "switch=" + self.pick("y", "y", "no"),
            "phases=3",
        ]

    def transformer_properties(self) -> list[str]:
        wdg = "wdg=" + self.pick("1", "2")
        return [
            f"{self.pick('xhl', 'x12')}={self.number(1, 5)}",
            f"%loadloss={self.number(0.2, 2)}",
            f"%r={self.number(0.2, 1)}",
            f"%rs=[{self.number(0.2, 1)} {self.number(0.2, 1)}]",
            f"{wdg} kva={self.number(3000, 9000)}",
            f"kvas=[{self.number(3000, 9000)} {self.number(3000, 9000)}]",
            f"tap={self.number(0.95, 1.05)}",
            f"wdg=2 tap={self.number(0.85, 1.15)}",
            f"taps=[{self.number(0.97, 1.03)} {self.number(0.97, 1.03)}]",
            f"{wdg} maxtap={self.number(1.02, 1.15)} mintap={self.number(0.88, 0.98)}",
            f"{wdg} numtaps={self.pick(8, 16, 33)}",
            f"%noloadloss={self.number(0, 1)}",
            f"%imag={self.number(0, 3)}",
            "leadlag=" + self.pick("lead", "lag", "euro", "ansi"),
            "ppm=" + self.pick("1", "10", "2000"),
            self.pick("bank=x", "sub=y", "normhkva=900", "emerghkva=1200", "faultrate=1"),
            wdg,
        ]

    def control_properties(self) -> list[str]:
        return [
            f"vreg={self.number(112, 132)}",
            f"band={self.number(1.5, 4)}",
            f"r={self.number(0, 5)} x={self.number(0, 9)}",
            f"ctprim={self.number(200, 700)}",
            "delay=" + self.pick("0", "10", "15", "16", "30", "45"),
            "delay=" + self.pick("10", "30"),
            "tapdelay=" + self.pick("0", "1", "5", "20"),
            "maxtapchange=" + self.pick("0", "1", "3"),
            "enabled=" + self.pick("no", "yes"),
            "reversible=no",
        ]

    def load_properties(self) -> list[str]:
        return [
            f"kw={self.number(-300, 900)}",
            f"kvar={self.number(-300, 500)}",
            f"kva={self.number(100, 900)}",
            f"pf={self.pick('', '', '-')}{self.number(0.7, 1)}",
            "model=" + self.pick(*"1245"),
            "conn=" + self.pick("wye", "delta", "LL", "y"),
            f"vminpu={self.number(0.3, 1.02)}",
            f"vmaxpu={self.number(0.96, 1.2)}",
            "status=" + self.pick("fixed", "exempt", "variable"),
            "enabled=" + self.pick("no", "true"),
            self.pick("numcust=3", "class=2"),
        ]

    def capacitor_properties(self) -> list[str]:
        return [
            f"kvar={self.number(50, 600)}",
            "conn=" + self.pick("wye", "delta"),
            f"kv={self.number(12, 14)}",
            f"states=[{self.pick(0, 1)}]",
            "enabled=" + self.pick("no", "yes"),
        ]

    def source_properties(self) -> list[str]:
        return [
            f"pu={self.number(0.95, 1.05)}",
            f"angle={self.number(-30, 30)}",
            f"mvasc3={self.number(200, 250)} mvasc1={self.number(150, 250)}",
            f"mvasc1={self.number(100, 200)}",
            f"isc3={self.number(2000, 2500)} isc1={self.number(1500, 2500)}",
            f"isc1={self.number(1000, 2000)}",
            f"x1r1={self.number(2, 9)}",
            f"x0r0={self.number(2, 9)}",
            *(f"{key}={self.number(2, 20)}" for key in ("r1", "x1", "r0", "x0")),
            "bus1=sourcebus" + self.pick("", ".2.3.1", ".1.3.2"),
        ]

    def describe_feeder(self) -> None:
        new = self.command
        new("new circuit.c", ["basekv=69"], self.source_properties())
        self.lines.append(EFFORT)
        offered = self.impedances()
        new("new linecode.seq", offered[:4], self.impedances())
        new("new linecode.mat", offered[6:8], [*self.impedances(), "nphases=3"])
        conns = self.pick("delta wye", "wye wye")
        station = ["buses=[sourcebus a]", f"conns=[{conns}]", "kvs=[69 12.47]", "kva=9000"]
        new("new transformer.t", station, self.transformer_properties())
        ends = {"ab": ("a", "b"), "cd": ("c", "d"), "de": ("d", "e"), "fg": ("f", "g")}
        for name, (one, other) in ends.items():
            new(f"new line.{name}", [f"bus1={one}", f"bus2={other}"], self.line_properties(), 5)
        self.lines.append("new line.tie bus1=d bus2=g length=9 enabled=no")
        for phase, name in enumerate(self.regulators, 1):
            if len(self.regulators) == 3:
                self.regulator(name, f"phases=1 buses=[b.{phase} c.{phase}] kvs=[7.2 7.2]", 60)
            elif self.pick(True, False):
                self.regulator(name, "buses=[b c] kvs=[12.47 12.47]", 60)
            else:
                self.regulator(name, "buses=[b c] kvs=[12.47 12.47] conns=[delta delta]", 104)
                self.lines.append("new transformer.earth buses=[c z] conns=[wye delta] xhl=2")
                self.lines.append("new capacitor.z bus1=z kvar=30")
        self.regulator("s", "buses=[e f] kvs=[12.47 12.47]", 60)
        spur = ["phases=1", "bus1=d.2", "bus2=h.2"]
        own = [*self.impedances()[:6], "units=km", "length=2", "switch=y"]
        new("new line.spur", spur, own)
        service = ["buses=[e lv]", "conns=[delta wye]", "kvs=[12.47 0.48]", "kva=1500"]
        new("new transformer.u", service, self.transformer_properties())
        for bus, kv in (("d", 12.47), ("g", 12.47), ("lv", 0.48)):
            needed = [f"bus1={bus}", f"kv={kv}", f"kw={self.number(200, 1200)}"]
            new(f"new load.{bus}", needed, self.load_properties())
        new("new load.h", ["bus1=h.2", "phases=1", "kv=7.2", "kw=300"], self.load_properties())
        new("new capacitor.e", ["kvar=300", "bus1=e"], self.capacitor_properties())
        self.lines += [f"set voltagebases=[69 {self.pick('', '13.2 ')}12.47 0.48]", "calcv"]

    def regulator(self, name: str, connection: str, ratio: int) -> None:
        needed = [connection, "kva=5000", "xhl=0.1"]
        self.command(f"new transformer.{name}", needed, self.transformer_properties(), 1)
        needed = ["winding=2", f"ptratio={ratio}", "vreg=124", "band=2"]
        self.command(f"new regcontrol.{name} transformer={name}", needed, self.control_properties())

    def any_element(self) -> tuple[str, Callable[[], list[str]]]:
        return self.pick(
            ("line." + self.pick("ab", "cd", "de", "fg", "tie"), self.line_properties),
            ("line." + self.pick("ab", "cd", "de", "fg", "tie"), self.line_properties),
            ("linecode." + self.pick("seq", "mat"), self.impedances),
            ("transformer." + self.pick("t", "u", "s"), self.transformer_properties),
            ("regcontrol." + self.pick("s", *self.regulators), self.control_properties),
            ("load." + self.pick("d", "g", "lv", "h"), self.load_properties),
            ("capacitor.e", self.capacitor_properties),
            ("vsource.source", self.source_properties),
        )

    def edit(self, _: int) -> None:
        element, properties = self.any_element()
        kind = element.split(".")[0]
        likes = {"line": "cd", "load": "g", "linecode": "mat"}
        like = [f"like={likes[kind]}"] if kind in likes and element != "load.h" else []
        if self.pick(True, False, False):
            self.lines.append(f"{element}.{self.pick(*properties())}")
        else:
            self.command(f"edit {element}", [], properties() + like)

    def add(self, number: int) -> None:
        name, bus = f"n{number}", self.pick("a", "d", "e", "g")
        load = f"new load.{name} bus1={name} kw=400 kv="
        kind = self.pick("line", "code", "transformer", "single", "load", "capacitor", "phases")
        if kind == "line":
            needed = ["like=" + self.pick("ab", "de", "tie"), f"bus1={bus}", f"bus2={name}"]
            self.command(f"new line.{name}", needed, self.line_properties())
            self.lines.append(load + "12.47")
        elif kind == "code":
            like = "like=" + self.pick("seq", "mat")
            self.command(f"new linecode.{name}", [like], self.impedances())
            self.lines.append(f"edit line.cd linecode={name}")
        elif kind == "transformer":
            needed = [self.pick("like=u", "like=s", "phases=3"), f"buses=[{bus} {name}]"]
            needed += ["kvs=[12.47 0.48]", "conns=[" + self.pick("delta", "wye") + " wye]"]
            offered = self.transformer_properties()
            self.command(f"new transformer.{name}", needed, offered)
            if self.pick(True, False):
                self.lines.append(f"~ windings=2 kvs=[12.47 0.48] {self.pick(*offered)}")
            self.lines.append(load + "0.48")
        elif kind == "single":
            nodes, kv = self.pick((".1", 7.2), (".3.0", 7.2), (".1.2", 12.47), (".3.2", 12.47))
            needed = ["phases=1", f"buses=[{bus}{nodes} {name}.1]", f"kvs=[{kv} 0.277]"]
            offered = [*self.transformer_properties(), "conns=[delta wye]"]
            self.command(f"new transformer.{name}", needed, offered)
            self.lines.append(load + "0.277 phases=1")
        elif kind == "phases":
            nodes = self.pick(".1.3", ".3.2")
            needed = ["phases=2", f"bus1={bus}{nodes}", f"bus2={name}{nodes}"]
            offered = [*self.impedances()[:6], "phases=1", "phases=3", "linecode=seq", "switch=y"]
            self.command(f"new line.{name}", needed, offered)
            self.lines.append(load + f"12.47 phases=2 bus1={name}{nodes}")
        else:
            phases, nodes = self.pick((3, ""), (3, ".3.1.2"), (1, ".2"), (1, ".3.1"), (2, ".1.3"))
            needed = [f"phases={phases}", f"bus1={bus}{nodes}"]
            needed = self.pick([], ["like=" + ("d" if kind == "load" else "e")]) + needed
            offered = self.load_properties() if kind == "load" else self.capacitor_properties()
            self.command(f"new {kind}.{name}", needed, offered)
        self.lines.append("calcv")

    def switch(self, _: int) -> None:
        lines = [f"line.{name}" for name in ("tie", "tie", "de", "fg", "spur", "cd")]
        element = self.pick(*lines, "load.d", "capacitor.e", "transformer.u", "transformer.s")
        where = self.pick("", " 1", " 2", " term=2", " 1 0", " 2 0", " term=1 cond=1")
        verbs = [f"{verb} {element}{where}" for verb in ("open", "open", "close")]
        verbs += [f"disable {element}", f"enable {element}", f"{element}.enabled=no"]
        self.lines.append(self.pick(*verbs, "enable line.tie", "disable regcontrol.*"))
        if self.pick(True, False, False):
            self.lines += ["solve", f"close {element}{where}", f"enable {element}"]

    def option(self, _: int) -> None:
        mode = "controlmode=" + self.pick("off", "OFF", "static", "time", "event", "event", "o")
        option = self.pick(
            *[mode] * 4,
            *[f"loadmult={self.number(0, 1.5)}"] * 3,
            self.pick("mode=snap", "mode=daily", "loadmodel=admittance", "year=5", "hour=3"),
            self.pick("algorithm=newton", "genmult=2", "normvminpu=0.9", "earthmodel=carson"),
            self.pick("number=3", "stepsize=1h", "random=uniform", "maxiter=900", "loadmu=0.4"),
            self.pick("voltagebases=[69 13.8 0.5]", "basefrequency=60", "allocationfactors=2"),
        )
        self.lines.append(self.pick("set ", "set ", "solve ") + option)

    def solve(self, _: int) -> None:
        others = ["calcv", "setkvbase bus=d kvll=12", "setkvbase e kvln=7"]
        self.lines.append(self.pick(*["solve"] * 6, *others))


def has_two_solutions() -> bool:
    """A load of model 3, 4 or 6 jumps at the ends of its band, so near one either side may hold."""
    for name in dss.Loads.AllNames():
        dss.Loads.Name(name)
        if dss.Loads.Model() not in (3, 4, 6) or not dss.CktElement.Enabled():
            continue
        parts, phases, is_delta = dss.CktElement.Voltages(), dss.Loads.Phases(), dss.Loads.IsDelta()
        ends = [complex(x, y) for x, y in zip(parts[::2], parts[1::2], strict=True)]
        rated = dss.Loads.kV() * 1e3 / (math.sqrt(3) if phases > 1 and not is_delta else 1)
        for phase in range(phases):
            volts = abs(ends[phase] - ends[(phase + 1) % len(ends) if is_delta else -1]) / rated
            if min(abs(volts - dss.Loads.Vminpu()), abs(volts - dss.Loads.Vmaxpu())) < 0.003:
                return True
    return False


def solve_in_opendss(lines: list[str]) -> Voltages | None:
    dss.Basic.AllowEditor(False)
    for line in [*lines, "solve"]:
        dss.Text.Command(line)
        if line.startswith("solve") and not dss.Solution.Converged():
            return None
    if has_two_solutions():
        return None
    parts = dss.Circuit.AllBusVolts()
    angles = (math.atan2(y, x) for x, y in zip(parts[::2], parts[1::2], strict=True))
    phasors = map(cmath.rect, dss.Circuit.AllBusMagPu(), angles)
    return dict(zip(dss.Circuit.AllNodeNames(), phasors, strict=True))


def opendss(lines: list[str]) -> Voltages | None:
    """None if it has no firm answer. It runs in a child, as some scripts crash it."""
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(solve_in_opendss(lines), pipe)
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        answer = pipe.read()
    os.waitpid(child, 0)
    voltages: Voltages | None = pickle.loads(answer) if answer else None
    return voltages if voltages and all(map(cmath.isfinite, voltages.values())) else None


def judge(cli: str, lines: list[str]) -> tuple[str, float]:
    """What came of a script, and the largest gap. Outcomes in capitals are faults."""
    done = subprocess.run(
        [cli, "feeder", "-", "--json"], input="\n".join(lines), capture_output=True, text=True
    )
    if done.returncode < 0:
        return "CRASHED", 0
    if done.returncode != 0:
        return "UNSAFE ADVICE" if UNSAFE_ADVICE.search(done.stderr) else "refused", 0
    theirs = opendss(lines)
    if theirs is None:
        return "no firm answer from OpenDSS", 0
    ours = {
        f"{node['bus']}.{NODES.get(node['phase'], node['phase'])}": cmath.rect(
            node["vmag_pu"], math.radians(node["angle_deg"])
        )
        for node in json.loads(done.stdout)["voltages"]
    }
    # Loadline leaves dead nodes out. OpenDSS has no base for one that was dead at CalcVoltageBases.
    gaps = [0.0]
    for name in ours.keys() | theirs.keys():
        own, other = ours.get(name, 0), theirs.get(name, 0)
        has_base = own == 0 or other == 0 or 1 / 3 < abs(own / other) < 3
        gaps.append(abs(own - other) if has_base else abs(cmath.phase(own / other)))
    return "agreed" if max(gaps) <= TOLERANCE else "DIFFERED", max(gaps)


def shortened(cli: str, lines: list[str], outcome: str) -> list[str]:
    """Without the commands, and then the lines that continue one, which the fault does not need."""
    for is_whole in (True, False):
        for start in reversed(range(3, len(lines))):
            end = start + 1
            while is_whole and end < len(lines) and lines[end].startswith("~"):
                end += 1
            fewer = lines[:start] + lines[end:]
            is_tried = lines[start].startswith("~") != is_whole and lines[start] != EFFORT
            if is_tried and judge(cli, fewer)[0] == outcome:
                lines = fewer
    return lines


def compare(cli: str, scripts: dict[int, list[str]], least_agreed: float) -> int:
    outcomes: Counter[str] = Counter()
    worst = 0.0
    faults = 0
    for seed, lines in scripts.items():
        outcome, gap = judge(cli, lines)
        outcomes[outcome] += 1
        worst = max(worst, gap)
        if outcome.isupper():
            faults += 1
            print(f"Seed {seed}: {outcome} ({gap:.1e} pu)")
            if faults <= 3:
                print(*shortened(cli, lines, outcome), "", sep="\n")
    print(", ".join(f"{number} {outcome}" for outcome, number in outcomes.most_common()))
    print(f"The largest gap is {worst:.1e} pu.")
    # Refusing everything must not pass.
    return 0 if faults == 0 and outcomes["agreed"] > least_agreed * len(scripts) else 1


def main(cli: str, count: str = "500", first_seed: str = "0") -> int:
    seeds = range(int(first_seed), int(first_seed) + int(count))
    return compare(cli, {seed: Script(seed).lines for seed in seeds}, least_agreed=0.5)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
