"""Will a GPU job fit, how long will it take, and what will it cost?

    >>> import loadline
    >>> loadline.train(model="Qwen3-8B", gpu="H100", num_gpus=8)["step_time_s"]

Each function is the `loadline-cli` command of its name, and returns that command's JSON answer as
a dict. A request's keys are keyword arguments, which may follow a dict that holds more of them.
`project` is the path of a project whose models, GPUs and measurements are to be used.

Bad input raises `InputError`, and a key that is ignored gives an `InputWarning`. Calls release the
GIL, and Ctrl+C cancels them.
"""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal

from loadline._calls import Answer, Device, Path, Request, ask, read
from loadline._engine import version as __version__
from loadline._frames import frame
from loadline._problems import InputError, InputWarning

__all__ = [
    "Answer",
    "InputError",
    "InputWarning",
    "__version__",
    "capacity",
    "catalog",
    "compare",
    "feeder",
    "fleet",
    "forecast",
    "frame",
    "launch",
    "loss",
    "model",
    "recipes",
    "request",
    "rl",
    "run",
    "schedule",
    "search",
    "serve",
    "simulate",
    "traffic",
    "train",
]


def serve(request: Request | None = None, /, *, project: Path | None = None, **keys: Any) -> Answer:
    """Predicts the memory, latency, throughput and power of one vLLM replica.

    Main keys: model, gpu, num_gpus, prompt_tokens, output_tokens, max_model_len, batch_sizes.
    """
    return ask("serve", request, keys, project=project)


def traffic(
    request: Request | None = None,
    /,
    *,
    project: Path | None = None,
    threads: int | None = None,
    device: Device | None = None,
    **keys: Any,
) -> Answer:
    """Simulates a fleet under a load, for TTFT, TPOT and their percentiles.

    Main keys: those of `serve`, request_rate or concurrency or trace, replicas, slo.
    """
    return ask("traffic", request, keys, project=project, threads=threads, device=device)


def capacity(
    request: Request | None = None,
    /,
    *,
    project: Path | None = None,
    threads: int | None = None,
    device: Device | None = None,
    **keys: Any,
) -> Answer:
    """Finds the cheapest fleets that meet an SLO.

    Main keys: model, gpus, request_rate, slo, prompt_tokens, output_tokens.
    """
    return ask("capacity", request, keys, project=project, threads=threads, device=device)


def train(request: Request | None = None, /, *, project: Path | None = None, **keys: Any) -> Answer:
    """Predicts the memory, step time and cost of one training layout.

    Main keys: model, gpu, num_gpus, task, seq_len, micro_batch, global_batch, tp, pp, examples.
    """
    return ask("train", request, keys, project=project)


def search(
    request: Request | None = None,
    /,
    *,
    project: Path | None = None,
    top: int | None = None,
    threads: int | None = None,
    **keys: Any,
) -> Answer:
    """Finds the `top` fastest training layouts that fit, 20 by default.

    Main keys: those of `train`. The parts of a layout that are given stay fixed.
    """
    return ask("search", request, keys, project=project, top=top, threads=threads)


def compare(
    request: Request | None = None, /, *, project: Path | None = None, **keys: Any
) -> Answer:
    """Compares GPU types, counts and methods for a training job, and recommends one.

    Main keys: model, gpus, gpu_counts, tasks, examples, global_batch, deadline_hours, budget.
    """
    return ask("compare", request, keys, project=project)


def rl(request: Request | None = None, /, *, project: Path | None = None, **keys: Any) -> Answer:
    """Predicts the memory and step time of GRPO.

    Main keys: model, gpu, gpu_count, lora_rank, rollout_n, max_response_length.
    """
    return ask("rl", request, keys, project=project)


def forecast(request: Request | None = None, /, **keys: Any) -> Answer:
    """Forecasts the loss of a run.

    Main keys: step, loss, lr_knots, at_step.
    """
    return ask("forecast", request, keys)


def schedule(
    request: Request | Path | None = None,
    /,
    *,
    project: Path | None = None,
    campaign: str | None = None,
    sacct: Path | Sequence[Path] | None = None,
    slurm: Path | None = None,
    threads: int | None = None,
    device: Device | None = None,
    **keys: Any,
) -> Answer:
    """Orders a campaign's jobs, and finds its finish date under failures.

    Main keys: gpus, jobs, period_days, max_gpu_hours, gpu_mtbf_hours. In place of a request, give
    the path of a project. `sacct` is Slurm's accounting so far, and `slurm` a folder for scripts.
    """
    options = dict(
        project=project, campaign=campaign, sacct=sacct, slurm=slurm, threads=threads, device=device
    )
    if not isinstance(request, str | PathLike):
        return ask("schedule", request, keys, **options)
    if keys:
        raise InputError(f"{request}: Give a file or keys such as {next(iter(keys))}, not both.")
    return read("schedule", [request], **options)


def launch(
    request: Request | None = None,
    /,
    *,
    tool: Literal["llamafactory", "axolotl", "trl", "torchtitan", "megatron", "verl"],
    output: Path,
    project: Path | None = None,
    **keys: Any,
) -> Answer:
    """Writes the files that start a job with `tool` into the folder `output`.

    The keys are those of `train` or, for verl, of `rl`.
    """
    return ask("launch", request, keys, output=output, project=project, **{"for": tool})


def request(*files: Path) -> Answer:
    """Reads the config files or the launch script of one job as a request."""
    return read("request", files)


def model(config: Path) -> Answer:
    """Counts the parameters of a catalogue name, a Hugging Face config.json or its folder."""
    return read("model", [config])


def catalog() -> Answer:
    """Lists the built-in models and GPUs."""
    return read("catalog", [])


def recipes() -> Answer:
    """Predicts each of Megatron-Bridge's Qwen3 recipes."""
    return read("recipes", [])


def run(project: Path, *, threads: int | None = None, device: Device | None = None) -> Answer:
    """Computes every result in a project, or in any file that can be imported."""
    return read("run", [project], threads=threads, device=device)


def fleet(file: Path, *, fleet: str | None = None, power_cap_kw: float | None = None) -> Answer:
    """Finds the best batch size for each model of a project's or an OpenG2G config's fleet."""
    return read("fleet", [file], fleet=fleet, power_cap_kw=power_cap_kw)


def feeder(file: Path, *, taps: Mapping[str, int] | None = None) -> Answer:
    """Solves the power flow of an OpenDSS feeder. `taps` fixes regulators at these steps."""
    return read("feeder", [file], tap=[f"{name}={step}" for name, step in (taps or {}).items()])


def simulate(
    project: Path,
    *,
    site: str | None = None,
    controller: Literal["none", "rule", "ofo"] | None = None,
    trials: int | None = None,
    seed: int | None = None,
    feeder: Path | None = None,
    bus: str | None = None,
    compare: bool = False,
    hosting: bool = False,
    threads: int | None = None,
    device: Device | None = None,
) -> Answer:
    """Simulates a data centre's load on its feeder, over many trials."""
    return read(
        "simulate",
        [project],
        site=site,
        controller=controller,
        trials=trials,
        seed=seed,
        feeder=feeder,
        bus=bus,
        compare=compare,
        hosting=hosting,
        threads=threads,
        device=device,
    )


def loss(
    *logs: Path,
    column: str | None = None,
    num_gpus: int | None = None,
    target: float | None = None,
    baseline: Path | None = None,
    rule: str | None = None,
    atol: float | None = None,
    rtol: float | None = None,
    complete: bool = False,
) -> Answer:
    """Reads and ranks training logs. A run that differs from `baseline` gives a warning."""
    return read(
        "loss",
        logs,
        column=column,
        num_gpus=num_gpus,
        target=target,
        baseline=baseline,
        rule=rule,
        atol=atol,
        rtol=rtol,
        complete=complete,
    )
