"""Times the site simulator beside both releases of OpenG2G, in one run.

usage: site_benchmark.py LOADLINE_CLI DATA_FOLDER PYTHON_WITH_0.1 PYTHON_WITH_0.2
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parent.parent / "resources/examples"
REFERENCE = EXAMPLES / "reference-hour.loadline"


def measured(*command):
    """The command's JSON, its CPU and wall times in seconds, and its peak memory in MB."""
    start = time.perf_counter()
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed")
    wall = time.perf_counter() - start
    return json.loads(output), usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss * 1024 / 1e6


def simulate(cli, project, feeder, trials, threads=1):
    options = ["--feeder", feeder, "--trials", trials, "--threads", threads, "--device", "cpu"]
    return measured(cli, "simulate", project, "--json", *options)


def start_up(cli, project, feeder):
    """The CPU time of the command for a run of one second, which no peer's time includes."""
    short = json.loads(project.read_text())
    short["sites"][0].update(duration_s=1, training_gpus=0)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, project.name)
        path.write_text(json.dumps(short))
        return statistics.median(simulate(cli, path, feeder, 1)[1] for _ in range(9))


def compare(cli, project, feeder, trials, peers):
    def row(name, seconds, metrics, ratio=""):
        outside, excursion, lowest = metrics
        print(f"  {name:30}{seconds:9.4f} s {ratio:>20} {outside:7.1f} s", end="")
        print(f"{excursion:9.3f} pu·s {lowest:.4f} pu", flush=True)

    print(f"CPU time of an hour with OFO: {project.stem}")
    keys = ("violation_time_s", "violation_pu_s", "min_voltage_pu")
    times = []
    for count, repeats in ((trials, 3), (1, 9)):
        runs = [simulate(cli, project, feeder, count) for _ in range(repeats)]
        times.append(statistics.median(run[1] for run in runs) / count)
        medians = [runs[0][0]["metrics"][key]["median"] for key in keys]
        row(f"Loadline, each of {count}", times[-1], medians)
    times.append(times[-1] - start_up(cli, project, feeder))
    row("Loadline, 1 without start-up", times[-1], medians)
    for name, python in peers.items():
        answer, *_ = measured(python, HERE / "peer_hour.py", project, feeder, "ofo")
        ratios = " ".join(f"{answer['seconds'] / own:,.0f}x" for own in times)
        row(name, answer["seconds"], answer["metrics"], ratios)


def main(cli, data, old_python, new_python):
    feeders = Path(data, "feeders/openg2g").resolve()
    small = feeders / "ieee13/IEEE13Bus.dss"
    newer = {"openg2g 0.2.0.post1": new_python}
    compare(cli, REFERENCE, small, 256, {"openg2g 0.1.0": old_python} | newer)
    four = EXAMPLES / "four-sites-storage.loadline"
    compare(cli, four, feeders / "ieee123/IEEE123Bus.dss", 32, newer)
    print("The whole command, by trials and threads")
    for trials, threads in ((1024, 2), (2048, 2), (4096, 2), (4096, 1)):
        _, _, seconds, megabytes = simulate(cli, REFERENCE, small, trials, threads)
        print(f"  {trials} on {threads}: {seconds:6.2f} s, {megabytes:.0f} MB", flush=True)
    subprocess.run([cli, "devices", "--benchmark", "--trials", "256", "--threads", "1"], check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
