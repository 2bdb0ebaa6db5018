"""Gives Loadline's exported studies to a real Slurm's sbatch, on a cluster that has only loopback.

    slurm_check.py PATH_TO_CLI [COUNT]

It needs root, and what `./dev slurm` installs. Nothing is run: each script is submitted on hold,
and what Slurm made of its directives is compared with the study.
"""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

CLUSTER = Path(__file__).parents[1] / "study/on_local_slurm.sh"
NO_CLUSTER = 77
NAMES = ["Sweep", "lr #2 'fast'", "Größe 模型", 'a "b" $(c) %j', "--time=0", "x" * 300]
# Each turns a sound script into one that must be rejected.
PLANTED = [
    (r"--time=\d+", "--time=soon"),
    (r"--mem=\d+G", "--mem=9999999G"),
    (r"--gres=gpu", "--gres=gpus"),
    (r"--cpus-per-task=\d+", "--cpus-per-task=1"),
]


def random_project(rng: random.Random) -> dict[str, Any]:
    heads = rng.choice([8, 16, 32])
    model = {
        "name": "lab/model",
        "family": "llama",
        "num_hidden_layers": heads,
        "hidden_size": 128 * heads,
        "intermediate_size": 384 * heads,
        "num_attention_heads": heads,
        "vocab_size": 32000,
    }
    job: dict[str, Any] = {"name": "Job", "model": "lab/model", "allocation": "Pool"}
    is_rl = rng.random() < 0.7
    if is_rl:
        job |= {"lora_rank": rng.choice([0, 16, 64]), "train_batch_size": 256}
        factor = rng.choice([("actor_micro_batch", "2 4"), ("model", "Qwen3-0.6B Qwen3-32B")])
    else:
        job |= {"num_gpus": 4, "seq_len": 2048, "global_batch": 32, "tokens": 1e7}
        job |= {"tp": 1, "pp": 1, "cp": 1, "zero_stage": 1, "micro_batch": 1, "recompute": "full"}
        factor = rng.choice([("seq_len", "1024 2048"), ("model", "Qwen3-0.6B Qwen3-1.7B")])
    study = {
        "name": rng.choice(NAMES),
        "job": "Job",
        "gpu_counts": sorted(rng.sample([1, 2, 4, 8], rng.randint(1, 2))),
        "seeds": list(range(1, rng.choice([2, 4, 30]))),
        "max_concurrent_allocations": rng.randint(1, 9),
        "wall_minutes_per_allocation": rng.choice([1, 55, 1440, 20000]),
        "requeue": rng.random() < 0.3,
        "partition": rng.choice([None, "all"]),
        "account": rng.choice([None, "grant-7"]),
        "gres_type": rng.choice([None, "a100"]),
        "host_memory_gib": rng.choice([None, None, 500]),
        "factors": [{"name": "Factor", "setting": factor[0], "levels": factor[1]}],
    }
    return {
        "format": "loadline-project",
        "version": 1,
        "rl_jobs" if is_rl else "training_jobs": [job],
        "studies": [{key: value for key, value in study.items() if value is not None}],
        "models": [model],
        "allocations": [{"name": "Pool", "gpu": "H200", "count": 128}],
    }


def export(cli: str, root: Path, count: int) -> None:
    rng = random.Random(1)
    for index in range(count):
        folder = root / str(index)
        folder.mkdir()
        (folder / "plan.loadline").write_text(json.dumps(random_project(rng)))
        done = subprocess.run(
            [cli, "study", folder / "plan.loadline", "--slurm", folder, "--json"],
            capture_output=True,
            text=True,
        )
        if done.returncode != 0:
            sys.exit(f"Loadline refused a study:\n{done.stderr}")


def minutes(limit: str) -> int:
    days, _, clock = limit.rpartition("-")
    hours, rest, _ = map(int, clock.split(":"))
    return (24 * int(days or 0) + hours) * 60 + rest


def rejection(script: Path, project: dict[str, Any]) -> str | None:
    for command in (["bash", "-n"], ["sbatch", "--test-only"], ["sbatch", "--hold", "--parsable"]):
        done = subprocess.run([*command, script], capture_output=True, text=True)
        if done.returncode != 0:
            return f"{' '.join(command)}: {' '.join(done.stderr.split())}"
    job_id = done.stdout.strip()
    shown = subprocess.check_output(["scontrol", "-o", "show", "job", job_id], text=True)
    subprocess.run(["scancel", job_id], check=True)
    job = dict(word.split("=", 1) for word in shown.split() if "=" in word)
    study = project["studies"][0]
    gpus = max(study["gpu_counts"])
    last_task = 2 * len(study["seeds"]) - 1
    # verl reserves three CPUs for each GPU, and nine for its transfer queue.
    least_cpus = 3 * gpus + 10 if "rl_jobs" in project else gpus
    holds = {
        "ArrayTaskId": job["ArrayTaskId"] == f"0-{last_task}%{study['max_concurrent_allocations']}",
        "TimeLimit": minutes(job["TimeLimit"]) == study["wall_minutes_per_allocation"],
        "TresPerNode": job["TresPerNode"].endswith(f":{gpus}"),
        "Requeue": job["Requeue"] == str(int(study["requeue"])),
        "NumCPUs": int(job["NumCPUs"]) >= least_cpus,
        "MinMemoryNode": job.get("MinMemoryNode", "0")[-1] in "GT",
    }
    wrong = [f"{key}={job.get(key)}" for key, is_right in holds.items() if not is_right]
    return f"scontrol shows {', '.join(wrong)}" if wrong else None


def submit_all(root: Path) -> int:
    projects = {
        folder: json.loads((folder / "plan.loadline").read_text())
        for folder in sorted(root.iterdir())
    }
    failures = 0
    sound = next(folder for folder, project in projects.items() if "rl_jobs" in project)
    for pattern, fault in PLANTED:
        planted = sound / "planted.sbatch"
        planted.write_text(re.sub(pattern, fault, (sound / "study.sbatch").read_text(), count=1))
        why = rejection(planted, projects[sound])
        print(f"Planted {fault}: {why or 'NOT REJECTED'}")
        failures += why is None
    passed = 0
    for folder, project in projects.items():
        if why := rejection(folder / "study.sbatch", project):
            print(f"REJECTED {json.dumps(project)}\n  {why}")
        passed += why is None
    version = subprocess.check_output(["sbatch", "--version"], text=True).strip()
    print(f"{passed} of {len(projects)} passed bash -n, and {version}'s sbatch --test-only and")
    print("sbatch --hold, with the array, time, GPUs, CPUs and memory that scontrol then showed.")
    print("Not run: the scripts themselves. tst_real_slurm runs one.")
    return 0 if failures == 0 and passed == len(projects) else 1


def main() -> int:
    if sys.argv[1] == "--on-cluster":
        return submit_all(Path(sys.argv[2]))
    with tempfile.TemporaryDirectory() as scratch:
        count = int(sys.argv[2]) if len(sys.argv) > 2 else 100
        export(os.path.abspath(sys.argv[1]), Path(scratch), count)
        done = subprocess.run([CLUSTER, sys.executable, __file__, "--on-cluster", scratch])
    if done.returncode == NO_CLUSTER:
        print("No script could be given to sbatch.")
    return done.returncode


if __name__ == "__main__":
    sys.exit(main())
