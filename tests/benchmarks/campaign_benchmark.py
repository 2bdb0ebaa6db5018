"""Times `schedule` on 200 and on 2,000 jobs, with 10,000 trials.

The targets are 2 s, and at most 30 times as long for ten times the jobs.

usage: campaign_benchmark.py LOADLINE_CLI
"""

import json
import random
import statistics
import subprocess
import sys
import time


def campaign(count):
    draw = random.Random(1)
    jobs = []
    for index in range(count):
        job = {"name": f"job {index}", "num_gpus": draw.choice([1, 2, 4, 8, 16, 32])}
        job["after"] = [
            f"job {one}" for one in draw.sample(range(index), min(index, draw.randrange(3)))
        ]
        # A predicted time draws its error in each trial, and a stated one does not.
        if index % 2 == 0:
            job["hours"] = draw.uniform(1, 100)
        else:
            tokens = draw.uniform(1e8, 1e9) * job["num_gpus"]
            job["train"] = {
                "model": "Qwen3-1.7B",
                "gpu": "H100",
                "tokens": tokens,
                "global_batch": 256,
            }
        jobs.append(job)
    return {
        "gpus": 64,
        "gpu_mtbf_hours": 10000,
        "queue_wait_s": 300,
        "max_job_hours": 48,
        "trials": 10000,
        "jobs": jobs,
    }


def seconds_for(cli, count):
    request = json.dumps(campaign(count))
    start = time.perf_counter()
    done = subprocess.run(
        [cli, "schedule", "-", "--json", "--device", "cpu"],
        input=request,
        text=True,
        capture_output=True,
        check=True,
    )
    seconds = time.perf_counter() - start
    answer = json.loads(done.stdout)
    assert answer["finish_days"] and answer["trials"] == 10000 and len(answer["jobs"]) == count
    return seconds


def main(cli):
    small, large = (
        statistics.median(seconds_for(cli, count) for _ in range(3)) for count in (200, 2000)
    )
    print(f"200 jobs: {small:.2f} s\n2,000 jobs: {large:.2f} s, {large / small:.1f} times as long")
    return 0 if small < 2 and large <= 30 * small else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
