"""Times the traffic simulator and the capacity search, the latter beside AIConfigurator.

usage: traffic_benchmark.py LOADLINE_CLI AICONFIGURATOR
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time

CHAT = {
    "model": "Qwen3-32B",
    "request_rate": 40,
    "prompt_tokens": 2000,
    "output_tokens": 400,
    "slo": {"ttft_p99_s": 1.5, "tpot_p99_s": 0.05},
}
SPREAD = {"prompt_cv": 0.5, "output_cv": 1}


def timed(command, stdin=""):
    """Returns a command's wall time, CPU time, peak memory in MB and output."""
    with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile("w+") as out:
        given.write(stdin)
        given.seek(0)
        start = time.perf_counter()
        child = subprocess.Popen(command, stdin=given, stdout=out, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
        if status != 0:
            sys.exit(f"{command} failed")
        out.seek(0)
        return wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, out.read()


def ask(cli, command, request, *flags):
    """Returns the run of three with the median wall time, and its answer."""
    arguments = [cli, command, "--json", "--device", "cpu", *flags, "-"]
    runs = sorted(timed(arguments, json.dumps(request)) for _ in range(3))
    return (*runs[1][:3], json.loads(runs[1][3]))


def time_simulator(cli):
    one = {"model": "Llama-3.1-8B", "gpu": "H100", "request_rate": 10, "trials": 1, **SPREAD}
    one |= {"prompt_tokens": 1024, "output_tokens": 256}
    routed = one | {"replicas": 16, "request_rate": 240, "routing": "prefix_aware"}
    routed |= {"uncached_prompt_tokens": 256, "distinct_prompts": 5000}
    print("| fleet, on one core | requests | requests/s | peak MB |\n|---|---|---|---|")
    for name, request in (("One replica", one), ("16, prefix-aware", routed)):
        for count in (1_000_000, 10_000_000):
            sized = request | {"num_requests": count}
            wall, _, memory, answer = ask(cli, "traffic", sized, "--threads", "1")
            rate = answer["simulated_requests"] / wall
            print(f"| {name} | {count:,} | {rate:,.0f} | {memory:.0f} |")


def time_search(cli, peer):
    print("\n| search | wall s | CPU s |\n|---|---|---|")
    arguments = [peer, "cli", "default", "--model-path", "Qwen/Qwen3-32B", "--system", "h100_sxm"]
    arguments += ["--backend", "vllm", "--total-gpus", "32", "--isl", "2000", "--osl", "400"]
    peer_runs = [timed([*arguments, "--ttft", "1500", "--tpot", "50"]) for _ in range(3)]
    peer_wall = statistics.median(run[0] for run in peer_runs)
    peer_cpu = statistics.median(run[1] for run in peer_runs)
    print(f"| AIConfigurator, one GPU type | {peer_wall:.2f} | {peer_cpu:.2f} |")
    one = {
        "gpus": ["H100"],
        "num_gpus": 2,
        "weight_precision": "bfloat16",
        "kv_cache_dtype": "auto",
    }
    four = {"gpus": ["H100", "H200", "B200", "A100"]}
    for name, more in (
        ("One set-up", one),
        ("One set-up, spread lengths", one | SPREAD),
        ("Four GPU types", four),
        ("Four GPU types, spread lengths", four | SPREAD),
    ):
        wall, cpu, _, _ = ask(cli, "capacity", CHAT | more)
        print(f"| {name} | {wall:.2f} ({peer_wall / wall:.0f} times as fast) | {cpu:.2f} |")


def count_kept_slos(cli):
    plan = ask(cli, "capacity", CHAT | SPREAD | {"gpus": ["H100", "H200", "B200", "A100"]})[3]
    kept = []
    for option in plan["options"]:
        seeds = [option["request"] | {"seed": seed} for seed in range(100, 110)]
        answers = json.loads(timed([cli, "traffic", "--json", "-"], json.dumps(seeds))[3])
        kept.append(sum(answer["slo_met"] for answer in answers))
    print(f"\nOf 10 other seeds, each of {len(kept)} options keeps the SLO in: {kept}")


if __name__ == "__main__":
    time_simulator(sys.argv[1])
    time_search(sys.argv[1], sys.argv[2])
    count_kept_slos(sys.argv[1])
