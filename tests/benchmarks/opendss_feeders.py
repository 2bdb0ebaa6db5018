"""Solves five feeders of a utility's size, and runs a site on each, beside OpenDSS in one run.

usage: opendss_feeders.py LOADLINE_CLI DATA_FOLDER

Times are CPU time on one thread. OpenDSS's hour is scaled from 600 ticks, in which it only sets the
site's three loads and solves: at its default tolerance, with its controls off, and with no fleet,
no controller and no reading of voltages. Loadline's is the whole command, with all of those.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import opendssdirect as dss

REFERENCE = Path(__file__).resolve().parents[2] / "resources/examples/reference-hour.loadline"
TOLERANCE = 1e-4
TRIALS = 32
TICKS = 600
# The main file, the site's bus, and its size as a share of the reference hour's 5 MW.
CASES = [
    ("european-lv/Master.dss", "101", 1 / 60),
    ("smartds-p7udt173/Master.dss", "p7udt24", 1 / 3),
    ("epri-ckt5/Master_ckt5.dss", "28285", 1 / 2),
    ("epri-j1/Master_withPV.dss", "b4909", 1 / 5),
    ("ieee8500/Master.dss", "r42247", 1 / 5),
]


def loadline(cli, *words):
    """The command's JSON, its CPU seconds, and its peak memory in MB."""
    command = [cli, *map(str, words), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"This failed: {' '.join(map(str, command))}")
    return json.loads(output), usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


def solved_by_opendss():
    dss.Text.Command("set tolerance=1e-10 maxiterations=1000 maxcontroliter=200")
    dss.Text.Command("solve")
    if not dss.Solution.Converged():
        sys.exit("OpenDSS did not converge")
    return dict(zip(dss.Circuit.AllNodeNames(), dss.Circuit.AllBusMagPu(), strict=True))


def flow_gap(ours, theirs):
    own = {f"{n['bus']}.{'ABC'.index(n['phase']) + 1}": n["vmag_pu"] for n in ours["voltages"]}
    return max(abs(own.get(name, 0) - theirs.get(name, 0)) for name in own.keys() | theirs.keys())


def site_project(folder, bus, share, **settings):
    project = json.loads(REFERENCE.read_text())
    for model in project["fleets"][0]["models"]:
        model["replicas"] = round(model["replicas"] * share)
    site = project["sites"][0]
    site["training_gpus"] = round(site["training_gpus"] * share)
    site["base_kw_per_phase"] *= share
    site.update(bus=bus, neighbours=[], taps=None, tap_changes=[], source_pu=None)
    site.update(excluded_buses=None, ofo_probe_kw=max(1, 100 * share))
    site.update(settings)
    path = Path(folder, "site.loadline")
    path.write_text(json.dumps(project))
    return path


def add_site(name, bus, kw):
    dss.Circuit.SetActiveBus(bus)
    kv = dss.Bus.kVBase()
    for phase in (1, 2, 3):
        dss.Text.Command(
            f"new load.{name}{phase} bus1={bus}.{phase} phases=1 kv={kv} kw={kw} pf=0.95"
        )


def opendss_hour(kw):
    dss.Text.Command("set controlmode=off tolerance=1e-4")
    noise = random.Random(0)
    start = time.process_time()
    for _ in range(TICKS):
        for phase in (1, 2, 3):
            dss.Loads.Name(f"site{phase}")
            dss.Loads.kW(kw * noise.gauss(1, 0.01))
        dss.Solution.Solve()
    return (time.process_time() - start) * 36000 / TICKS


def measure(cli, feeder, bus, share, folder):
    ours, reading, _ = loadline(cli, "feeder", feeder)
    dss.Text.Commands(["clear", "set defaultbasefrequency=60", f'compile "{feeder}"'])
    flow = flow_gap(ours, solved_by_opendss())
    # Both settle their controls with the site there, and then it steps up before any can act.
    kw = 1200 * share
    dss.Text.Command(f'compile "{feeder}"')
    add_site("site", bus, kw)
    before = solved_by_opendss().values()
    add_site("step", bus, 0.3 * kw)
    dss.Text.Command("set controlmode=off")
    after = solved_by_opendss().values()
    # A load of model 4 jumps at its vminpu, so OpenDSS has a second answer if it comes from below.
    dss.Text.Commands(
        [f"batchedit load.^step kw={kw}", "solve", f"batchedit load.^step kw={0.3 * kw}"]
    )
    lowest, second_lowest = min(after), min(solved_by_opendss().values())
    options = ["--feeder", feeder, "--threads", 1, "--device", "cpu"]
    step = {"name": "Step", "kind": "load", "bus": bus, "kw_per_phase": 0.3 * kw, "ripple": 0}
    step |= {"power_factor": 0.95, "times_s": [1.5, 1.5], "shares": [0, 1]}
    steady = site_project(folder, bus, 0, duration_s=2, base_kw_per_phase=kw, neighbours=[step])
    once = ["--trials", 1, "--controller", "none"]
    metrics = loadline(cli, "simulate", steady, *once, *options)[0]["metrics"]
    own_lowest = metrics["min_voltage_pu"]["median"]
    kernel = max(
        own_lowest - lowest,
        second_lowest - own_lowest,
        abs(metrics["max_voltage_pu"]["median"] - max(*before, *after)),
    )
    hour = site_project(folder, bus, share)
    answer, seconds, megabytes = loadline(cli, "simulate", hour, "--trials", TRIALS, *options)
    if answer["not_converged"] > 0:
        sys.exit(f"Trials did not converge on {feeder}")
    return len(before), reading, flow, kernel, seconds / TRIALS, megabytes, opendss_hour(kw)


def main(cli, data, only=""):
    cli, feeders = Path(cli).resolve(), Path(data, "large-feeders").resolve()
    print("feeder            nodes  solved   gap, pu   trial's   an hour   a node  memory  OpenDSS")
    worst = 0
    for name, bus, share in (case for case in CASES if only in case[0]):
        with tempfile.TemporaryDirectory() as folder:
            figures = measure(cli, feeders / name, bus, share, folder)
        nodes, reading, flow, kernel, hour, megabytes, peer = figures
        print(
            f"{name.split('/')[0]:17}{nodes:6,}{reading:6.2f} s{flow:10.1e}{kernel:10.1e}"
            f"{hour:8.2f} s{hour / nodes * 1e6:6.0f} µs{megabytes:5.0f} MB"
            f"{peer:7.0f} s ({peer / hour:.0f}x)",
            flush=True,
        )
        worst = max(worst, flow, kernel)
    return 0 if worst <= TOLERANCE else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
