"""Gives the commands of `loadline-cli train` and `search` to Megatron's own parser and validators.

usage: megatron_check.py PATH_TO_CLI

No GPU is needed. Megatron is told the compute capability of the job's GPU, and that a current
Transformer Engine is installed; every check that it then makes is its own.
"""

import collections
import contextlib
import io
import json
import logging
import os
import random
import subprocess
import sys
import tempfile
import types
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest import mock

warnings.simplefilter("ignore")
logging.disable(logging.WARNING)

import torch  # noqa: E402
from megatron.core import parallel_state  # noqa: E402
from megatron.core import utils as core_utils  # noqa: E402
from megatron.core.models.gpt import GPTModel  # noqa: E402
from megatron.core.models.gpt.gpt_layer_specs import get_gpt_decoder_block_spec  # noqa: E402
from megatron.core.transformer.transformer_block import get_num_layers_to_build  # noqa: E402
from megatron.training import argument_utils, arguments  # noqa: E402
from packaging.version import Version  # noqa: E402
from torch.distributed import run as torchrun  # noqa: E402
from torch.testing._internal.distributed.fake_pg import FakeStore  # noqa: E402

Json = dict[str, Any]

CATALOGUE = Path(__file__).parents[2] / "resources" / "catalog"
CAPABILITIES = {
    gpu["name"]: gpu.get("compute_capability")
    for gpu in json.loads((CATALOGUE / "gpus.json").read_text())
}
MODEL_ENTRIES = json.loads((CATALOGUE / "models.json").read_text())
MODELS = [model["name"] for model in MODEL_ENTRIES]
GPUS = ["H100", "H200", "B200", "GB300", "A100 80GB", "L40S", "RTX 5090", "V100 32GB"]
OPTIONS = [
    "compile",
    "fused_loss",
    "comm_overlap",
    "grad_reduce_overlap",
    "tp_overlap",
    "cp_all_to_all",
    "balanced_routing",
    "pad_to_capacity",
    "no_mtp",
    "dropout",
    "deterministic",
    "activation_offload",
    "optimizer_offload",
]
USERS_PATHS = ["DATA_PATH", "SAVE_PATH", "BASE_PATH", "TOKENIZER_PATH"]
# These kernels of Transformer Engine are looked for while a config is checked.
KERNELS = {
    "megatron.core.models.common.embeddings.rope_utils": ["fused_apply_rotary_pos_emb"],
    "megatron.core.transformer.moe.moe_utils": [
        "fused_permute",
        "fused_permute_with_probs",
        "fused_sort_chunks_by_index",
        "fused_sort_chunks_by_index_with_probs",
        "fused_unpermute",
    ],
}


@dataclass
class Launch:
    environment: dict[str, str]
    words: list[str]


def ask(cli: str, command: str, requests: list[Json]) -> list[Json]:
    done = subprocess.run(
        [cli, command, "-", "--json"], input=json.dumps(requests), text=True, capture_output=True
    )
    answers: list[Json] = json.loads(done.stdout)
    return answers


def default_searches() -> list[Json]:
    sizes = {
        "Llama-3.1-8B": 8,
        "Qwen3-8B": 8,
        "Qwen3-32B": 32,
        "Llama-3.1-70B": 64,
        "Qwen3-30B-A3B": 16,
        "Mixtral-8x7B": 32,
        "gpt-oss-20b": 16,
        "Qwen3-Next-80B-A3B": 64,
        "DeepSeek-V3.1": 512,
    }
    return [
        {"model": model, "gpu": gpu, "num_gpus": gpus, **batch}
        for model, gpus in sizes.items()
        for gpu in ("H100", "B200", "A100 80GB")
        for batch in ({}, {"global_batch": 1024})
    ]


def seeded_job(draw: random.Random) -> Json:
    return {
        "model": draw.choice(MODELS),
        "gpu": draw.choice(GPUS),
        "num_gpus": draw.choice([1, 4, 8, 12, 32, 64, 256]),
        "global_batch": draw.choice([192, 768]),
        "seq_len": draw.choice([2048, 4096, 32768]),
        "tokens": draw.choice([1, 1e9, 2e12]),
        "task": draw.choice(["pretrain", "pretrain", "sft"]),
        "precision": draw.choice(
            [None] * 6 + ["fp16", "fp8_cs", "fp8_ds", "fp8_block", "mxfp8", "nvfp4"]
        ),
        "optimizer": draw.choice([None] * 4 + ["muon"]),
        "grad_dtype": draw.choice([None, "bf16"]),
        "attention": draw.choice([None] * 9 + ["unfused"]),
        "options": [option for option in OPTIONS if draw.random() < 0.2],
    }


def seeded_layout(draw: random.Random) -> Json:
    job = seeded_job(draw)
    job.update({key: draw.choice([1, 1, 2, 4]) for key in ("tp", "pp", "cp", "ep", "etp")})
    job["vp"] = draw.choice([1, 2, 3]) if job["pp"] > 1 else 1
    job["zero_stage"] = draw.choice([0, 1, 1, 2, 3])
    job["recompute"] = draw.choice(["none", "none", "selective", "full"])
    job["num_gpus"] = job["tp"] * job["pp"] * job["cp"] * draw.choice([1, 4, 16])
    return job


def launch_of(command: str) -> Launch:
    """What Bash would hand to torchrun, with the user's paths filled in."""
    shim = "torchrun() { printf '%s\\0' \"$@\"; printf '\\1'; env -0; }\n"
    with tempfile.TemporaryDirectory() as folder:
        given = {name: f"{folder}/{name}" for name in USERS_PATHS}
        shown = subprocess.run(
            ["bash", "-euc", shim + command],
            cwd=folder,
            env={"PATH": os.environ["PATH"], "MASTER_ADDR": "localhost", **given},
            capture_output=True,
            text=True,
            check=True,
        ).stdout
    words, variables = (part.split("\0")[:-1] for part in shown.split("\1"))
    return Launch(dict(variable.split("=", 1) for variable in variables), words)


@contextlib.contextmanager
def on_gpu(capability: float) -> Iterator[None]:
    major, minor = divmod(round(10 * capability), 10)
    device = types.SimpleNamespace(major=major, minor=minor)
    with contextlib.ExitStack() as stack:
        patches = [
            mock.patch("torch.cuda.get_device_capability", return_value=(major, minor)),
            mock.patch("torch.cuda.get_device_properties", return_value=device),
            mock.patch.object(core_utils, "get_te_version", return_value=Version("2.21.0")),
            *(
                mock.patch(f"{module}.{kernel}")
                for module, kernels in KERNELS.items()
                for kernel in kernels
            ),
        ]
        for patch in patches:
            stack.enter_context(patch)
        yield


def validated(launch: Launch, gpu: str) -> tuple[Any, Any]:
    """Megatron's arguments and its config of the run. Raises whatever Megatron raises."""
    launcher = torchrun.parse_args(launch.words)
    ranks = torchrun.parse_min_max_nnodes(launcher.nnodes)[0] * int(launcher.nproc_per_node)
    argv = [launcher.training_script, *launcher.training_script_args]
    with (
        mock.patch.dict(os.environ, {**launch.environment, "WORLD_SIZE": str(ranks)}, clear=True),
        mock.patch.object(sys, "argv", argv),
        on_gpu(CAPABILITIES[gpu]),
    ):
        args = arguments.validate_args(arguments.parse_args())
        config = argument_utils.pretrain_cfg_container_from_args(
            args, data_cfg=argument_utils.gpt_data_config_from_args(args)
        )
        config.validate()
    torch.use_deterministic_algorithms(False)
    return args, config


def layers_on(stage: int, config: Any) -> int:
    parallel_state.set_pipeline_model_parallel_rank(stage)
    parallel_state.set_pipeline_model_parallel_world_size(config.pipeline_model_parallel_size)
    chunks = config.virtual_pipeline_model_parallel_size
    parallel_state.set_virtual_pipeline_model_parallel_world_size(chunks)
    return sum(
        get_num_layers_to_build(config, chunk, stage)
        for chunk in (range(chunks) if chunks else [None])
    )


def rejection(launch: Launch, gpu: str, answer: Json) -> str:
    """Why Megatron refuses the launch or would run another job than the answer's; or nothing."""
    said = io.StringIO()
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(said):
            args, config = validated(launch, gpu)
    except SystemExit:
        return said.getvalue().strip().splitlines()[-1]
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    found = {
        "num_gpus": args.world_size,
        "tp": args.tensor_model_parallel_size,
        "pp": args.pipeline_model_parallel_size,
        "vp": args.virtual_pipeline_model_parallel_size or 1,
        "cp": args.context_parallel_size,
        "ep": args.expert_model_parallel_size,
        "dp": args.data_parallel_size,
        "micro_batch": args.micro_batch_size,
        "global_batch": args.global_batch_size,
        "seq_len": args.seq_length,
    }
    if wrong := {key: value for key, value in found.items() if value != answer[key]}:
        return f"Megatron would run {wrong}"
    layers = [layers_on(stage, config.model.transformer) for stage in range(answer["pp"])]
    layers[-1] += args.mtp_num_layers or 0
    costed = [stage["layers"] for stage in answer.get("stages_gib", [])]
    return f"its stages have {layers} layers, not {costed}" if costed and costed != layers else ""


def built_parameters(command: str) -> int:
    """Of the model that Megatron builds from its own layers, on the meta device."""
    launch = launch_of(command + " --transformer-impl local --no-moe-grouped-gemm")
    with contextlib.redirect_stdout(io.StringIO()):
        args, run = validated(launch, "H100")
    config = run.model.transformer
    config.use_cpu_initialization, config.perform_initialization = True, False
    config.gradient_accumulation_fusion = config.persist_layer_norm = False
    config.moe_permute_fusion = config.masked_softmax_fusion = False
    with (
        torch.device("meta"),
        mock.patch("torch.cuda.current_device", return_value="meta"),
        mock.patch("torch.cuda.Stream"),
    ):
        model = GPTModel(
            config,
            get_gpt_decoder_block_spec(config, False, normalization=config.normalization),
            args.padded_vocab_size,
            args.max_position_embeddings,
            share_embeddings_and_output_weights=not args.untie_embeddings_and_output_weights,
            position_embedding_type=args.position_embedding_type,
        )
    return sum(parameter.numel() for parameter in model.parameters())


def wrong_models(cli: str) -> list[str]:
    """Builds one catalogue model of each family from its command, and counts its parameters."""
    torch.distributed.init_process_group("fake", store=FakeStore(), rank=0, world_size=1)
    parallel_state.initialize_model_parallel(create_gloo_process_groups=False)
    # Megatron has linear and latent attention only from Transformer Engine's layers.
    names = {
        model["family"]: model["name"]
        for model in MODEL_ENTRIES
        if "recurrent_layers" not in model and "kv_lora_rank" not in model
    }.values()
    jobs = [{"model": name, "gpu": "H100", "options": ["no_mtp"]} for name in names]
    failures, built = [], 0
    for name, answer in zip(names, ask(cli, "train", jobs), strict=True):
        if command := answer.get("megatron_command"):
            shown = subprocess.run([cli, "model", name, "--json"], capture_output=True, check=True)
            ours, theirs = json.loads(shown.stdout)["parameters"], built_parameters(command)
            built += 1
            # The vocabulary is padded by fewer than 128 rows.
            if abs(theirs / ours - 1) > 1e-3:
                failures.append(f"Megatron builds {name} with {theirs} parameters, not {ours}")
    print(f"models: {built} built, {len(failures)} of another size")
    parallel_state.destroy_model_parallel()
    return failures


def planted_faults(cli: str) -> list[str]:
    """Spoils a good command in four ways, and returns those that are not noticed."""
    job = {"model": "Llama-3.1-8B", "gpu": "H100", "num_gpus": 8}
    split, sharded = ask(cli, "train", [{**job, "tp": 2}, {**job, "zero_stage": 3}])
    faults = [
        (split, "CONNECTIONS=1", "CONNECTIONS=8"),
        (split, "--swiglu", "--swiglue"),
        (split, "--num-query-groups 8", "--num-query-groups 3"),
        (sharded, "--ckpt-format fsdp_dtensor", ""),
    ]

    def is_refused(command: str, answer: Json) -> bool:
        return bool(rejection(launch_of(command), "H100", answer))

    return [
        f"the planted fault {good!r} -> {bad!r} made no difference"
        for answer, good, bad in faults
        if is_refused(answer["megatron_command"], answer)
        or not is_refused(answer["megatron_command"].replace(good, bad), answer)
    ]


def main(cli: str) -> int:
    draw = random.Random(13)
    batches = [
        ("default searches", "search", default_searches()),
        ("seeded searches", "search", [seeded_job(draw) for _ in range(150)]),
        ("seeded layouts", "train", [seeded_layout(draw) for _ in range(900)]),
    ]
    failures = wrong_models(cli) + planted_faults(cli)
    for title, command, requests in batches:
        counts: collections.Counter[str] = collections.Counter()
        for request, whole in zip(requests, ask(cli, command, requests), strict=True):
            answer = whole.get("best", whole)
            if not answer.get("megatron_command"):
                counts["refused by Loadline" if "error" in answer else "without a command"] += 1
                continue
            why = rejection(launch_of(answer["megatron_command"]), request["gpu"], answer)
            counts["rejected" if why else "accepted"] += 1
            failures += [f"{why}\n    {command} {json.dumps(request)}"] if why else []
        print(f"{title}: " + ", ".join(f"{count} {what}" for what, count in sorted(counts.items())))
        if counts["accepted"] < 40:
            failures.append(f"too few {title} were checked")
    print(
        "Ran: Bash; torchrun's parser; Megatron's parse_args, validate_args, TransformerConfig\n"
        "and PretrainConfigContainer.validate; its layout and layers a stage against the\n"
        "answer's; GPTModel on the meta device, but for latent and linear attention; and four\n"
        "planted faults.\n"
        "Not run: pretrain_gpt.py itself, Transformer Engine's checks, the tokenizer, the data,\n"
        "and Megatron-DeepSpeed, which is not on PyPI."
    )
    for failure in failures:
        print("FAILED:", failure)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
