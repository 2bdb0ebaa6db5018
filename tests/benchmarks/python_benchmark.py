"""Times 10,000 different `train` requests from Python, one call each. The target is 2 s.

A job that does not fit is also told what would make it fit, which takes a layout search. So there
are two sweeps: jobs that fit, as they are, and jobs of every verdict with `cures=False`.
"""

import collections
import itertools
import random
import sys
import time
import warnings

import loadline

COUNT = 10_000
TARGET_SECONDS = 2
AXES = {
    "model": ["Qwen3-4B", "Qwen3-8B", "Qwen3-32B", "Llama-3.1-70B", "Qwen3-30B-A3B"],
    "gpu": ["A100 80GB", "H100", "H200", "B200"],
    "num_gpus": [16, 32, 64, 128],
    "tp": [1, 2, 4],
    "pp": [1, 2, 4],
    "seq_len": [1024, 2048, 4096, 8192],
    "micro_batch": [1, 2],
    "global_batch": [256, 512, 1024, 2048],
}


def timed(label, requests, **keys):
    """Prints and returns the CPU time, which other work on the machine changes least."""
    runs = []
    for _ in range(3):
        wall, cpu = time.perf_counter(), time.process_time()
        verdicts = collections.Counter(loadline.train(**one, **keys)["verdict"] for one in requests)
        runs.append((time.process_time() - cpu, time.perf_counter() - wall))
    cpu, wall = sorted(runs)[1]
    print(
        f"{label}: {len(requests):,} in {cpu:.2f} s of CPU, {wall:.2f} s in all; {dict(verdicts)}"
    )
    return cpu


def main():
    warnings.simplefilter("ignore", loadline.InputWarning)
    grid = [dict(zip(AXES, values, strict=True)) for values in itertools.product(*AXES.values())]
    random.Random(1).shuffle(grid)
    fitting, others = [], []
    for one in grid:
        (fitting if loadline.train(one, cures=False)["verdict"] == "fits" else others).append(one)
    assert len(fitting) >= COUNT
    slowest = max(
        timed("Jobs that fit", fitting[:COUNT]),
        timed("All verdicts, cures=False", grid[:COUNT], cures=False),
    )
    timed("Jobs that do not fit, with their cures", others[:50])
    return 0 if slowest < TARGET_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
