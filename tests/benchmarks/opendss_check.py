"""Compares the power flow and the trial kernel with real OpenDSS, under several site loads.

usage: opendss_check.py LOADLINE_CLI DATA_FOLDER
"""

import cmath
import json
import math
import subprocess
import sys
import tempfile
from pathlib import Path

import opendssdirect as dss

REFERENCE = Path(__file__).resolve().parents[2] / "resources/examples/reference-hour.loadline"
TOLERANCE = 1e-4
# The file, the site's bus, and its loads in kW a phase.
CASES = [
    ("stock/13Bus/IEEE13Nodeckt.dss", "671", (0, 200, 600, 1200)),
    ("stock/34Bus/ieee34Mod1.dss", "850", (0, 50, 150, 400)),
    ("stock/123Bus/IEEE123Master.dss", "60", (0, 150, 500, 1200)),
    ("openg2g/ieee13/IEEE13Bus.dss", "671", (0, 800, 1500, 2000)),
    ("openg2g/ieee34/IEEE34Bus.dss", "834", (0, 100, 300, 700)),
    ("openg2g/ieee123/IEEE123Bus.dss", "105", (0, 150, 500, 1200)),
]
# It hangs on a delta alone, so its voltage to ground is set by rounding.
FLOATING_BUS = "610"


def loadline(cli, *words):
    command = [cli, *map(str, words), "--json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def with_site(feeder, bus, kw, folder):
    dss.Text.Command(f'compile "{feeder}"')
    dss.Text.Command("calcv")
    dss.Circuit.SetActiveBus(bus)
    lines = [f'redirect "{feeder}"', "calcv"] + [
        f"new load.site{phase} bus1={bus}.{phase} phases=1 kv={dss.Bus.kVBase()} kw={kw} pf=0.95"
        for phase in (1, 2, 3)
    ]
    path = Path(folder, "site.dss")
    path.write_text("\n".join(lines) + "\n")
    return path


def solved_by_opendss(script, taps):
    dss.Text.Command(f'compile "{script}"')
    dss.Text.Command("set controlmode=off tolerance=1e-10 maxiterations=1000")
    for name, step in taps.items():
        dss.Text.Command(f"edit transformer.{name} wdg=2 tap={1 + 0.00625 * step}")
    dss.Solution.Solve()
    if not dss.Solution.Converged():
        sys.exit(f"OpenDSS did not converge on {script.read_text()}")
    parts = dss.Circuit.AllBusVolts()
    angles = (math.atan2(y, x) for x, y in zip(parts[::2], parts[1::2], strict=True))
    phasors = map(cmath.rect, dss.Circuit.AllBusMagPu(), angles)
    return dict(zip(dss.Circuit.AllNodeNames(), phasors, strict=True))


def flow_gap(ours, theirs):
    """The largest distance between two phasors, so that angles count too."""
    gaps = {
        name: cmath.rect(node["vmag_pu"], math.radians(node["angle_deg"])) - theirs[name]
        for node in ours["voltages"]
        for name in [f"{node['bus']}.{'ABC'.index(node['phase']) + 1}"]
    }
    if gaps.keys() != theirs.keys():
        sys.exit(f"The nodes differ: {gaps.keys() ^ theirs.keys()}")
    floating = [gaps.pop(name) for name in list(gaps) if name.startswith(FLOATING_BUS + ".")]
    between = [(one - other) / math.sqrt(3) for one in floating for other in floating]
    return max(map(abs, [*gaps.values(), *between]))


def kernel_gap(cli, feeder, site, theirs, folder):
    """For the extremes of a trial in which the site draws only its base load."""
    project = json.loads(REFERENCE.read_text())
    for model in project["fleets"][0]["models"]:
        model["replicas"] = 0
    floats = f"{FLOATING_BUS}.1" in theirs
    quiet = {"duration_s": 2, "training_gpus": 0, "neighbours": [], "source_pu": None}
    project["sites"][0].update(site, **quiet, excluded_buses=FLOATING_BUS if floats else None)
    path = Path(folder, "site.loadline")
    path.write_text(json.dumps(project))
    metrics = loadline(cli, "simulate", path, "--feeder", feeder, "--trials", 1)["metrics"]
    volts = [abs(v) for name, v in theirs.items() if not name.startswith(FLOATING_BUS + ".")]
    return max(
        abs(metrics["min_voltage_pu"]["median"] - min(volts)),
        abs(metrics["max_voltage_pu"]["median"] - max(volts)),
    )


def main(cli, data):
    cli, feeders = Path(cli).resolve(), Path(data, "feeders").resolve()
    worst = 0
    print(f"{'Largest gap to OpenDSS, in pu':34}power flow  kernel   lowest voltage")
    for name, bus, loads in CASES:
        flows, kernels, lowest = [], [], 1
        for kw in loads:
            with tempfile.TemporaryDirectory() as folder:
                script = with_site(feeders / name, bus, kw, folder)
                ours = loadline(cli, "feeder", script)
                theirs = solved_by_opendss(script, ours["taps"])
                taps = ", ".join(f"{key}={step}" for key, step in ours["taps"].items())
                site = {"bus": bus, "base_kw_per_phase": kw, "taps": taps}
                flows.append(flow_gap(ours, theirs))
                kernels.append(kernel_gap(cli, feeders / name, site, theirs, folder))
                lowest = min(lowest, *map(abs, theirs.values()))
        print(f"{name:34}{max(flows):.1e}     {max(kernels):.1e}  {lowest:.3f}")
        worst = max(worst, *flows, *kernels)
    return 0 if worst <= TOLERANCE else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
