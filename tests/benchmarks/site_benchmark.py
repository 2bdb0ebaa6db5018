"""Times the site simulator beside both releases of OpenG2G, in one run.

usage: site_benchmark.py LOADLINE_CLI DATA_FOLDER PYTHON_WITH_0.1 PYTHON_WITH_0.2
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
REFERENCE = HERE.parent.parent / "resources/examples/reference-hour.loadline"


def measured(*command):
    """The command's JSON, its wall time in seconds, and its peak memory in MB."""
    start = time.perf_counter()
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed")
    return json.loads(output), time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6


def site_on_123(folder):
    """An eighth of the reference site at bus 60, with IEEE's taps."""
    project = json.loads(REFERENCE.read_text())
    for model in project["fleets"][0]["models"]:
        model["replicas"] //= 8
    project["sites"][0].update(
        bus="60",
        base_kw_per_phase=150,
        training_gpus=300,
        taps="reg1a=7, reg2a=-1, reg3a=0, reg3c=-1, reg4a=8, reg4b=1, reg4c=5",
        excluded_buses="150, 150r, 610",
        neighbours=[],
        ofo_step=0.05,
        ofo_voltage_dual_step=0.3,
        ofo_probe_kw=10,
    )
    path = Path(folder, "ieee123.loadline")
    path.write_text(json.dumps(project))
    return path


def simulate(cli, project, feeder, trials, threads=1):
    options = ["--feeder", feeder, "--trials", trials, "--threads", threads, "--device", "cpu"]
    return measured(cli, "simulate", project, "--json", *options)


def compare(cli, project, feeder, trials, peers):
    def row(name, seconds, metrics, ratio=""):
        outside, excursion, lowest = metrics
        print(f"  {name:30}{seconds:9.4f} s {ratio:>8} {outside:7.1f} s", end="")
        print(f"{excursion:9.3f} pu·s {lowest:.4f} pu", flush=True)

    print(f"An hour with OFO on one core, on {feeder.name}")
    keys = ("violation_time_s", "violation_pu_s", "min_voltage_pu")
    each = {}
    for count in (1, trials):
        answer, seconds, _ = simulate(cli, project, feeder, count)
        each[count] = seconds / count
        medians = [answer["metrics"][key]["median"] for key in keys]
        row(f"Loadline, each of {count}", each[count], medians)
    for name, python in peers.items():
        answer, _, _ = measured(python, HERE / "peer_hour.py", project, feeder, "ofo")
        row(name, answer["seconds"], answer["metrics"], f"{answer['seconds'] / each[trials]:,.0f}x")


def main(cli, data, old_python, new_python):
    feeders = Path(data, "feeders/openg2g").resolve()
    small = feeders / "ieee13/IEEE13Bus.dss"
    newer = {"openg2g 0.2.0.post1": new_python}
    compare(cli, REFERENCE, small, 256, {"openg2g 0.1.0": old_python} | newer)
    with tempfile.TemporaryDirectory() as folder:
        compare(cli, site_on_123(folder), feeders / "ieee123/IEEE123Bus.dss", 32, newer)
    print("The whole command, by trials and threads")
    for trials, threads in ((1024, 2), (2048, 2), (4096, 2), (4096, 1)):
        _, seconds, megabytes = simulate(cli, REFERENCE, small, trials, threads)
        print(f"  {trials} on {threads}: {seconds:6.2f} s, {megabytes:.0f} MB", flush=True)
    subprocess.run([cli, "devices", "--benchmark", "--trials", "256", "--threads", "1"], check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
