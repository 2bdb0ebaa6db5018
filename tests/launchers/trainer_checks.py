"""What the checks of LLaMA-Factory, Axolotl, TRL and torchtitan share.

Each has `loadline-cli launch` write seeded jobs, runs every launch.sh with programs that only
record how they were called, and gives that call to the tool. Nothing is downloaded, and no GPU is
used.
"""

import contextlib
import io
import json
import logging
import os
import random
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest import mock

os.environ.update(HF_HUB_OFFLINE="1", AXOLOTL_DO_NOT_TRACK="1", DO_NOT_TRACK="1")
warnings.simplefilter("ignore")
logging.disable(logging.CRITICAL)

Request = dict[str, Any]
MATRICES = ["q", "k", "v", "o", "gate", "up", "down"]
RECORDER = f"""#!{sys.executable} -S
import json, os, sys
print(json.dumps([sys.argv[1:], dict(os.environ)]))
"""


@dataclass
class Call:
    """How launch.sh started the trainer, in the working folder that holds its files."""

    request: Request
    words: list[str]
    environment: dict[str, str]


def expect(what: str, got: object, wanted: object) -> None:
    if got != wanted:
        raise ValueError(f"{what} is {got!r}, not {wanted!r}")


def fine_tuning_request(rng: random.Random, trainer: str) -> Request:
    framework = rng.choice(["transformers", "deepspeed"])
    request = {
        "model": rng.choice(["Qwen/Qwen3-8B", "meta-llama/Llama-3.2-1B"]),
        "gpu": "H100",
        "trainer": trainer,
        "framework": framework,
        "task": rng.choice(["sft", "lora", "qlora"]),
        "objective": rng.choice(["sft", "sft", "dpo"]),
        "num_gpus": rng.choice([1, 2, 4, 8, 16]),
        "zero_stage": rng.choice([0, 1, 2, 3] if framework == "deepspeed" else [0, 2, 3]),
        "micro_batch": rng.choice([1, 2, 4]),
        "accumulation_steps": rng.choice([1, 4, 16]),
        "seq_len": rng.choice([512, 2048, 8192]),
        "epochs": rng.choice([1, 2.5]),
        "precision": rng.choice(["bf16", "bf16", "fp16"]),
        "optimizer": rng.choice(["adam_mixed", "adam_mixed", "adam_8bit"]),
        "recompute": rng.choice(["none", "full"]),
        "attention": rng.choice(["flash", "flash", "unfused"]),
        "padding": rng.choice(["longest", "longest", "none", "sorted"]),
    }
    request["packing"] = request["objective"] == "sft" and rng.random() < 0.4
    if request["task"] != "sft":
        request["lora_rank"] = rng.choice([8, 64])
        request["lora_targets"] = rng.choice([MATRICES, rng.sample(MATRICES, rng.randint(1, 3))])
        request["trainable_embeddings"] = rng.random() < 0.2
    if request["zero_stage"] == 3 and rng.random() < 0.5:
        request |= {"options": ["optimizer_offload"], "parameter_offload": True}
    if rng.random() < 0.4:
        request |= {"eval_examples": 300, "eval_steps": rng.choice(["epoch", 50])}
    if rng.random() < 0.3:
        request |= {"fused_linear_loss": True, "fused_kernels": ["norm", "rope", "swiglu"]}
    return request


def without_deepspeed_engine() -> Any:
    """Stops `TrainingArguments` from joining a process group for DeepSpeed."""
    from accelerate import PartialState
    from transformers import training_args

    return mock.patch.object(training_args, "PartialState", lambda **_: PartialState(cpu=True))


def check_torchrun(words: list[str], request: Request) -> Any:
    from torch.distributed.run import get_args_parser

    parsed = get_args_parser().parse_args(words)
    expect(
        "the GPUs",
        int(parsed.nnodes.split(":")[0]) * int(parsed.nproc_per_node),
        request["num_gpus"],
    )
    return parsed


def check_deepspeed(path: str | None, request: Request) -> None:
    """Gives the file that the trainer was told of to DeepSpeed's own model of its ZeRO settings."""
    from deepspeed.runtime.zero.config import DeepSpeedZeroConfig

    expect("the use of DeepSpeed", bool(path), request["framework"] == "deepspeed")
    if path:
        settings = json.loads(Path(path).read_text())["zero_optimization"]
        # The Trainer fills these in once it has the model.
        zero = DeepSpeedZeroConfig(
            **{key: 1 if value == "auto" else value for key, value in settings.items()}
        )
        expect("the ZeRO stage", int(zero.stage), request["zero_stage"])
        expect("the offload", zero.offload_param is not None, "parameter_offload" in request)


def check_arguments(arguments: Any, request: Request) -> None:
    """Compares Transformers' `TrainingArguments` with the job."""
    expect("the micro batch", arguments.per_device_train_batch_size, request["micro_batch"])
    expect("the accumulation", arguments.gradient_accumulation_steps, request["accumulation_steps"])
    expect("the epochs", arguments.num_train_epochs, request["epochs"])
    expect("FP16", arguments.fp16, request["precision"] == "fp16")
    expect(
        "the evaluation",
        arguments.eval_steps if arguments.eval_strategy == "steps" else arguments.eval_strategy,
        request.get("eval_steps", "no"),
    )
    check_deepspeed(arguments.deepspeed, request)
    plugin = arguments.fsdp_plugin_args
    expect(
        "FSDP", bool(plugin), request["framework"] == "transformers" and request["zero_stage"] > 0
    )
    if plugin:
        expect("resharding", bool(plugin["reshard_after_forward"]), request["zero_stage"] == 3)
        expect("the offload", plugin.get("cpu_offload", False), "parameter_offload" in request)


def check_adapters(config: Any, request: Request) -> None:
    """Lets PEFT put the adapters on a small Llama, and looks where they went."""
    import peft
    import torch
    import transformers

    expect("LoRA", config is not None, request["task"] != "sft")
    if config is None:
        return
    shape = transformers.LlamaConfig(num_hidden_layers=1, hidden_size=64, num_attention_heads=2)
    with torch.device("meta"):
        model = peft.get_peft_model(transformers.LlamaForCausalLM(shape), config)
    ranks = {
        name.split(".")[-4].removesuffix("_proj"): weight.shape[0]
        for name, weight in model.named_parameters()
        if "lora_A" in name
    }
    expect("the adapters", ranks, dict.fromkeys(request["lora_targets"], request["lora_rank"]))


def fault_of(
    check: Callable[[Call], None], request: Request, script: Path, programs: Path
) -> str | None:
    environment = {
        "PATH": f"{programs}:/usr/bin:/bin",
        "MASTER_ADDR": "localhost",
        "NODE_RANK": "0",
    }
    saved = dict(os.environ)
    try:
        output = subprocess.run([script], env=environment, capture_output=True, check=True).stdout
        quiet = io.StringIO()
        with (
            contextlib.chdir(script.parent),
            contextlib.redirect_stdout(quiet),
            contextlib.redirect_stderr(quiet),
        ):
            check(Call(request, *json.loads(output)))
    except (Exception, SystemExit) as error:
        return f"{type(error).__name__}: {' '.join(str(error).split())[:300]}"
    finally:
        os.environ.clear()
        os.environ.update(saved)
    return None


def main(
    tool: str,
    draw: Callable[[random.Random], Request],
    check: Callable[[Call], None],
    planted: list[tuple[str, str]],
) -> int:
    """`planted` are replacements in the trainer's config, each of which must be noticed."""
    cli, count = sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 60
    rng = random.Random(1)
    requests = [draw(rng) for _ in range(count)]
    with tempfile.TemporaryDirectory() as scratch:
        programs = Path(scratch)
        for name in ["llamafactory-cli", "axolotl", "trl", "torchrun"]:
            (programs / name).write_text(RECORDER)
            (programs / name).chmod(0o755)
        answers = subprocess.run(
            [cli, "launch", "-", "--for", tool, "-o", programs / "jobs", "--json"],
            input=json.dumps(requests).encode(),
            capture_output=True,
            check=False,
        ).stdout
        jobs = [
            (request, Path(answer["files"][0]), Path(answer["files"][-1]))
            for request, answer in zip(requests, json.loads(answers), strict=True)
            if "files" in answer
        ]
        rejected = 0
        for request, _, script in jobs:
            if why := fault_of(check, request, script, programs):
                rejected += 1
                print(f"REJECTED {json.dumps(request)}\n  {why}")
        missed = 0
        request, config, script = jobs[0]
        text = config.read_text()
        for old, new in planted:
            config.write_text(text.replace(old, new))
            why = fault_of(check, request, script, programs)
            missed += why is None
            print(f"Planted {new!r}: {why or 'NOT REJECTED'}")
    print(f"{len(jobs) - rejected} of {len(jobs)} passed  {tool}, of {count} drawn")
    return 0 if rejected == 0 and missed == 0 and 2 * len(jobs) >= count else 1
