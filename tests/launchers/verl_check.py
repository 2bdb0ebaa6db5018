"""Gives Loadline's verl commands to verl's and vLLM's own parsers and validators.

    verl_check.py PATH_TO_CLI [COUNT]

Each command is run by bash, with a `python3` that only records how it was called. Models are
made-up configs of real architectures, so nothing is downloaded, and neither Ray nor a GPU is used.
"""

import asyncio
import collections
import contextlib
import io
import json
import os
import random
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest import mock

os.environ.update(HF_HUB_OFFLINE="1", VLLM_LOGGING_LEVEL="ERROR", VLLM_NO_USAGE_STATS="1")
warnings.simplefilter("ignore")

import vllm.platforms  # noqa: E402


class PretendGpu(vllm.platforms.interface.UnspecifiedPlatform):
    """Lets vLLM build an engine's config on a machine without a GPU."""

    device_type = "cpu"

    def is_sleep_mode_available(self) -> bool:
        return True


vllm.platforms.current_platform = PretendGpu()

import hydra  # noqa: E402
import peft  # noqa: E402
import torch  # noqa: E402
import transformers  # noqa: E402
from omegaconf import DictConfig, OmegaConf  # noqa: E402
from verl.single_controller.base.worker import Worker  # noqa: E402
from verl.trainer.ppo.utils import need_critic, need_reference_policy  # noqa: E402
from verl.utils import tensordict_utils  # noqa: E402
from verl.utils.config import omega_conf_to_dataclass, validate_config  # noqa: E402
from verl.workers.config import HFModelConfig  # noqa: E402
from verl.workers.engine.utils import prepare_micro_batches  # noqa: E402
from verl.workers.rollout.vllm_rollout.vllm_async_server import (  # noqa: E402
    vLLMHttpServer,
    vLLMReplica,
)
from vllm.engine.arg_utils import AsyncEngineArgs  # noqa: E402
from vllm.model_executor.models.interfaces import supports_lora  # noqa: E402
from vllm.model_executor.models.registry import ModelRegistry, _ModelInfo  # noqa: E402

EXAMPLE = Path(__file__).parents[2] / "resources/examples/grpo-study.loadline"
# What Slurm sets for four GPUs, unless its gres.conf says whose they are.
SLURM_DEVICES = {"CUDA_VISIBLE_DEVICES": "0,1,2,3", "ROCR_VISIBLE_DEVICES": "0,1,2,3"}
FAMILIES: dict[str, tuple[str, dict[str, Any]]] = {
    "llama": ("LlamaForCausalLM", {}),
    "qwen2": ("Qwen2ForCausalLM", {}),
    "qwen3": ("Qwen3ForCausalLM", {}),
    "qwen3_moe": (
        "Qwen3MoeForCausalLM",
        {"num_experts": 8, "num_experts_per_tok": 2, "moe_intermediate_size": 768},
    ),
    "nemotron_h": (
        "NemotronHForCausalLM",
        {
            "hybrid_override_pattern": "M*-",
            "num_hidden_layers": 3,
            "mamba_num_heads": 48,
            "mamba_head_dim": 64,
            "n_groups": 8,
            "ssm_state_size": 128,
            "conv_kernel": 4,
            "use_mamba_kernels": False,
        },
    ),
    "starcoder2": ("Starcoder2ForCausalLM", {}),
}
PLANTED: list[tuple[str, dict[str, Any]]] = [
    ("llama", {"actor_micro_batch": 3}),
    ("llama", {"ref_logprob_micro_batch": 5}),
    ("llama", {"lora_rank": 1024}),
    ("llama", {"max_response_length": 50000, "tokens_per_sequence": 300}),
    ("llama", {"gpu_count": 8, "rollout_tp_size": 8}),
    ("starcoder2", {"lora_rank": 16}),
]


@dataclass
class Launch:
    words: list[str]
    environment: dict[str, str]
    model: Path


def write_model(folder: Path, family: str, heads: int, kv_heads: int, context: int) -> Path:
    architecture, own = FAMILIES[family]
    model = folder / f"{family}-{heads}-{kv_heads}-{context}"
    model.mkdir(exist_ok=True)
    config = {
        "model_type": family,
        "architectures": [architecture],
        "dtype": "bfloat16",
        "num_hidden_layers": 2,
        "hidden_size": 64 * heads,
        "head_dim": 64,
        "intermediate_size": 3072,
        "num_attention_heads": heads,
        "num_key_value_heads": kv_heads,
        "vocab_size": 49152,
        "bos_token_id": 1,
        "eos_token_id": 2,
        "max_position_embeddings": context,
    }
    (model / "config.json").write_text(json.dumps(config | own))
    return model


def random_request(rng: random.Random, folder: Path) -> dict[str, Any]:
    heads, kv_heads = rng.choice([(12, 4), (16, 2), (24, 8), (28, 4), (32, 32)])
    model = write_model(
        folder, rng.choice(list(FAMILIES)), heads, kv_heads, rng.choice([4096, 32768, 131072])
    )
    tp = rng.choice([1, 1, 1, 2, 2, 3, 4, 8, 16])
    gpus = tp * rng.choice([1, 2, 3, 4, 8])
    return {
        "model": str(model / "config.json"),
        "gpu": rng.choice(["H100", "H200", "A100 80GB", "L40S", "RTX 4090", "B200"]),
        "gpu_count": gpus,
        "rollout_tp_size": tp,
        "train_batch_size": gpus * rng.choice([1, 4, 6, 16, 64]),
        "rollout_n": rng.choice([1, 2, 4, 5, 8]),
        "actor_micro_batch": rng.choice([1, 2, 3, 4, 8, 16]),
        "rollout_logprob_micro_batch": rng.choice([1, 2, 4, 32]),
        "ref_logprob_micro_batch": rng.choice([1, 2, 4, 32]),
        "lora_rank": rng.choice([0, 0, 1, 8, 24, 64, 300, 512, 600]),
        "max_prompt_length": rng.choice([64, 512, 1024, 4096]),
        "max_response_length": rng.choice([128, 1024, 2048, 8192]),
        "max_model_len": rng.choice([None, None, None, 4096, 16384]),
        "max_num_seqs": rng.choice([1, 64, 256, 1024, 10000]),
        "vllm_gpu_memory_utilization": rng.choice([0.3, 0.45, 0.6]),
        "parameter_offload": rng.random() < 0.5,
        "optimizer_offload": rng.random() < 0.5,
        "free_cache_engine": rng.random() < 0.8,
        "total_training_steps": rng.choice([1, 100, 2_000_000]),
        "ppo_mini_batch_size": rng.choice([None, None, gpus, 2 * gpus]),
        "ppo_max_token_len_per_gpu": rng.choice([None, None, 16384]),
        "enforce_eager": rng.random() < 0.3,
        "layered_summon": rng.random() < 0.5,
        "entropy_bonus": rng.random() < 0.3,
        "reference_policy": rng.random() < 0.7,
        "gradient_checkpointing": rng.random() < 0.8,
        "sharding": rng.choice(["fsdp", "fsdp2"]),
    }


def ask(cli: str, requests: list[dict[str, Any]]) -> list[dict[str, Any]]:
    done = subprocess.run(
        [cli, "rl", "-", "--json"], input=json.dumps(requests), text=True, capture_output=True
    )
    if done.returncode != 0:
        sys.exit(f"Loadline refused a request:\n{done.stderr}")
    return json.loads(done.stdout)


def record(shell: list[str], model: Path, variables: dict[str, str]) -> list[Launch]:
    """Runs bash, and returns each call of `python3 -m verl.trainer.main_ppo` that it made."""
    with tempfile.TemporaryDirectory() as scratch:
        calls = Path(scratch, "calls")
        stub = Path(scratch, "python3")
        stub.write_text(
            f"#!{sys.executable} -S\nimport json, os, sys\n"
            f"print(json.dumps([sys.argv[1:], dict(os.environ)]), file=open({str(calls)!r}, 'a'))\n"
        )
        stub.chmod(0o755)
        path = {"PATH": f"{scratch}:{Path(__file__).parents[1]}/study/pretend:{os.defpath}"}
        subprocess.run(["bash", *shell], env=path | SLURM_DEVICES | variables, check=True)
        made = [json.loads(line) for line in calls.read_text().splitlines()]
    assert all(words[:2] == ["-m", "verl.trainer.main_ppo"] for words, _ in made)
    return [Launch(words[2:], environment, model) for words, environment in made]


def study_launches(cli: str, folder: Path) -> list[Launch]:
    subprocess.run([cli, "study", EXAMPLE, "--slurm", folder], check=True, capture_output=True)
    model = write_model(folder, "qwen2", 28, 4, 32768)
    paths = {"TRAIN_FILES": "/data/my set, v=2/train.parquet", "VAL_FILES": "/data/test.parquet"}
    return [
        launch
        for task in range(6)
        for launch in record(
            [str(folder / "study.sbatch")], model, paths | {"SLURM_ARRAY_TASK_ID": str(task)}
        )
    ]


def model_config(config: DictConfig, launch: Launch) -> HFModelConfig:
    model = {**config.actor_rollout_ref.model, "path": str(launch.model), "load_tokenizer": False}
    return omega_conf_to_dataclass(OmegaConf.create(model), HFModelConfig)


def check_config(config: DictConfig, launch: Launch) -> None:
    """verl: validate_config"""
    validate_config(config, need_reference_policy(config), need_critic(config))


def check_devices(config: DictConfig, launch: Launch) -> None:
    """verl: a worker's check of its device variables"""
    with mock.patch.dict(os.environ, launch.environment, clear=True):
        Worker._setup_env_cuda_visible_devices(SimpleNamespace())


def check_micro_batches(config: DictConfig, launch: Launch) -> None:
    """verl: the split of one GPU's sequences into micro batches"""
    roles = config.actor_rollout_ref
    gpus = config.trainer.nnodes * config.trainer.n_gpus_per_node
    batch, mini = config.data.train_batch_size, roles.actor.ppo_mini_batch_size
    assert batch % mini == 0 and mini * roles.rollout.n % gpus == 0
    if roles.actor.use_dynamic_bsz:
        longest = config.data.max_prompt_length + config.data.max_response_length
        assert roles.actor.ppo_max_token_len_per_gpu >= longest
        return
    splits = [
        (mini, roles.actor.ppo_micro_batch_size_per_gpu),
        (batch, roles.rollout.log_prob_micro_batch_size_per_gpu),
    ]
    if need_reference_policy(config):
        splits.append((batch, roles.ref.log_prob_micro_batch_size_per_gpu))
    for prompts, size in splits:
        sequences = torch.zeros(prompts * roles.rollout.n // gpus, 1)
        options = {"use_dynamic_bsz": False, "micro_batch_size_per_gpu": size}
        prepare_micro_batches(tensordict_utils.get_tensordict({"ids": sequences}, options))


def check_actor(config: DictConfig, launch: Launch) -> None:
    """Transformers and PEFT: the actor and its adapters, on the meta device"""
    model = model_config(config, launch)
    model.hf_config._attn_implementation = "eager"
    with torch.device("meta"):
        actor = transformers.AutoModelForCausalLM.from_config(model.hf_config)
        assert actor._supports_flash_attn
        if model.lora_rank > 0:
            adapters = peft.LoraConfig(
                r=model.lora_rank,
                lora_alpha=model.lora_alpha,
                target_modules=model.target_modules,
                exclude_modules=model.exclude_modules,
            )
            peft.get_peft_model(actor, adapters)


def check_engine(config: DictConfig, launch: Launch) -> None:
    """verl and vLLM: the rollout's checks, vLLM's parser, its engine config and its LoRA support"""
    model = model_config(config, launch)
    replica = vLLMReplica(
        0, config.actor_rollout_ref.rollout, model, config.trainer.n_gpus_per_node
    )
    # Its constructor needs a Ray cluster, and `run_server` a GPU.
    server = object.__new__(vLLMHttpServer)
    vars(server).update(
        config=replica.config,
        model_config=model,
        replica_rank=0,
        node_rank=0,
        nnodes=1,
        _disaggregation_role="null",
        _should_profile=lambda: False,
        run_server=mock.AsyncMock(),
    )
    server._validate_configs()
    asyncio.run(server.launch_server())
    engine = AsyncEngineArgs.from_cli_args(server.run_server.call_args.args[0])
    built = engine.create_engine_config()
    architecture = ModelRegistry.models[built.model_config.architecture].load_model_cls()
    assert not built.lora_config or supports_lora(architecture), "vLLM has no LoRA for it"


def check_completeness(config: DictConfig, launch: Launch) -> None:
    """None of verl's example model, data, logger, length or LoRA scale stays in force"""
    model = config.actor_rollout_ref.model
    assert not any(
        path.startswith("~")
        for path in (model.path, config.data.train_files, config.data.val_files)
    )
    assert config.trainer.logger == "console"
    assert config.trainer.total_epochs >= config.trainer.total_training_steps
    assert model.lora_rank in (0, model.lora_alpha)


CHECKS: list[Callable[[DictConfig, Launch], None]] = [
    check_config,
    check_devices,
    check_micro_batches,
    check_actor,
    check_engine,
]
PARSING = "Hydra: the overrides, against verl's ppo_trainer config"


def rejection(launch: Launch, checks: list[Any], passed: collections.Counter[str]) -> str | None:
    step = PARSING
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            config = hydra.compose("ppo_trainer", launch.words)
            passed[step] += 1
            for check in checks:
                step = check.__doc__
                check(config, launch)
                passed[step] += 1
    except Exception as error:
        return f"{step}: {type(error).__name__}: {' '.join(str(error).split())[:200]}"
    return None


def planted_faults_are_caught(cli: str, folder: Path) -> bool:
    models = [write_model(folder, family, 12, 4, 32768) for family, _ in PLANTED]
    requests = [
        {"model": str(model / "config.json"), "gpu": "H200"} | settings
        for model, (_, settings) in zip(models, PLANTED, strict=True)
    ]
    caught = True
    for answer, model, planted in zip(ask(cli, requests), models, PLANTED, strict=True):
        why = rejection(Launch(answer["verl_overrides"], {}, model), CHECKS, collections.Counter())
        print(f"Planted {planted}: Loadline says {answer['verdict']}; {why or 'NOT REJECTED'}")
        caught = caught and why is not None and answer["rejected"] is not None
    return caught


def main() -> int:
    cli = os.path.abspath(sys.argv[1])
    count = int(sys.argv[2]) if len(sys.argv) > 2 else 120
    rng = random.Random(1)
    passed: collections.Counter[str] = collections.Counter()
    # vLLM would start a process to inspect each architecture.
    inspect = mock.patch(
        "vllm.model_executor.models.registry._LazyRegisteredModel.inspect_model_cls",
        lambda entry: _ModelInfo.from_model_cls(entry.load_model_cls()),
    )
    with (
        tempfile.TemporaryDirectory() as scratch,
        hydra.initialize_config_module("verl.trainer.config", version_base=None),
        inspect,
    ):
        folder = Path(scratch)
        caught = planted_faults_are_caught(cli, folder)
        requests = [random_request(rng, folder) for _ in range(5 * count)]
        offered = [
            (answer["verl_command"], Path(request["model"]).parent)
            for request, answer in zip(requests, ask(cli, requests), strict=True)
            if answer["verl_command"]
        ][:count]
        launches = [record(["-c", command], model, {})[0] for command, model in offered]
        launches += study_launches(cli, folder)
        rejected = 0
        for launch in launches:
            if why := rejection(launch, [*CHECKS, check_completeness], passed):
                rejected += 1
                print(f"REJECTED {launch.model.name} {' '.join(launch.words)}\n  {why}")
    for step, number in passed.items():
        print(f"{number} of {len(launches)} passed  {step}")
    print(
        "Not run, for want of a GPU: Ray's placement, loading weights, vLLM's sharding and cache,"
    )
    print("and the refusal of quantised checkpoints and of GPUs without BF16.")
    return 0 if caught and rejected == 0 and len(offered) == count else 1


if __name__ == "__main__":
    sys.exit(main())
