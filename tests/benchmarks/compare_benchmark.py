"""Times `compare` on a table of 6 GPU types, 4 counts and 3 methods. The target is 0.3 s.

usage: compare_benchmark.py LOADLINE_CLI
"""

import json
import resource
import statistics
import subprocess
import sys
import time

GPUS = ["H100", "H200", "A100 80GB", "L40S", "RTX 4090", "RTX A6000"]
TARGET_SECONDS = 0.3


def cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(cli, request):
    wall, cpu = time.perf_counter(), cpu_seconds()
    done = subprocess.run(
        [cli, "compare", "-", "--json"],
        input=json.dumps(request),
        text=True,
        capture_output=True,
        check=True,
    )
    wall, cpu = time.perf_counter() - wall, cpu_seconds() - cpu
    assert sum(one["cost"] is not None for one in json.loads(done.stdout)["options"]) == 72
    return wall, cpu


def main(cli):
    slowest = 0
    for model in ("Llama-3.1-8B", "Qwen3-30B-A3B", "Llama-3.1-70B"):
        request = {
            "model": model,
            "trainer": "llamafactory",
            "examples": 52000,
            "mean_seq_len": 600,
            "global_batch": 128,
            "gpus": [{"gpu": gpu, "price_per_hour": 2} for gpu in GPUS],
            "gpu_counts": [1, 2, 4, 8],
            "tasks": ["lora", "qlora", "sft"],
        }
        rounds = [timed(cli, request) for _ in range(5)]
        wall, cpu = map(statistics.median, zip(*rounds, strict=True))
        print(f"{model}: {wall:.3f} s, {cpu:.3f} s of CPU time")
        slowest = max(slowest, min(wall, cpu))
    return 0 if slowest < TARGET_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
