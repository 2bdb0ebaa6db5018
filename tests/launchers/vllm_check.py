"""Gives Loadline's `vllm serve` commands to vLLM's own parser and validators.

    vllm_check.py PATH_TO_LOADLINE_CLI

It needs no GPU and no network: vLLM's CUDA platform runs with each request's GPU described to it,
on folders that hold only a config.json. The status is 1 if vLLM rejects a command whose verdict
is not `does_not_fit`, or accepts one of the planted bad ones.
"""

import argparse
import importlib
import json
import os
import random
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest import mock

REQUESTS = 260
LEAST_CHECKED = 100
SEED = 7

Json = dict[str, Any]

BLOCK_FP8 = {"quant_method": "fp8", "activation_scheme": "dynamic", "weight_block_size": [128, 128]}
AWQ = {"quant_method": "awq", "bits": 4, "group_size": 128, "zero_point": True, "version": "gemm"}


def decoder(kind: str, architecture: str, sizes: tuple[int, ...], **more: Any) -> Json:
    keys = ("num_hidden_layers", "hidden_size", "intermediate_size", "num_attention_heads")
    return {
        "model_type": kind,
        "architectures": [architecture],
        **dict(zip((*keys, "num_key_value_heads"), sizes, strict=True)),
        "vocab_size": 151936,
        "max_position_embeddings": 32768,
        "torch_dtype": "bfloat16",
        **more,
    }


EXPERTS = {"num_experts": 64, "num_experts_per_tok": 8, "moe_intermediate_size": 768}
CONFIGS = {
    "dense": decoder("llama", "LlamaForCausalLM", (16, 4096, 14336, 32, 8)),
    "awq": decoder("llama", "LlamaForCausalLM", (16, 4096, 14336, 32, 8), quantization_config=AWQ),
    "block-fp8": decoder(
        "qwen3",
        "Qwen3ForCausalLM",
        (16, 5120, 25600, 64, 8),
        head_dim=128,
        quantization_config=BLOCK_FP8,
    ),
    "experts": decoder(
        "qwen3_moe", "Qwen3MoeForCausalLM", (12, 2048, 6144, 32, 4), head_dim=128, **EXPERTS
    ),
    "windows": decoder(
        "gemma3_text",
        "Gemma3ForCausalLM",
        (18, 2560, 10240, 8, 4),
        head_dim=256,
        sliding_window=1024,
    ),
    "hybrid": decoder(
        "qwen3_next",
        "Qwen3NextForCausalLM",
        (12, 2048, 5120, 16, 2),
        head_dim=256,
        full_attention_interval=4,
        linear_conv_kernel_dim=4,
        linear_key_head_dim=128,
        linear_value_head_dim=128,
        linear_num_key_heads=16,
        linear_num_value_heads=32,
        shared_expert_intermediate_size=512,
        **EXPERTS,
    ),
    "vision": decoder(
        "qwen2_5_vl",
        "Qwen2_5_VLForConditionalGeneration",
        (12, 2048, 11008, 16, 2),
        rope_scaling={"type": "mrope", "mrope_section": [16, 24, 24]},
        vision_config={"depth": 32, "hidden_size": 1280, "num_heads": 16, "out_hidden_size": 2048},
    ),
    "remote-code": decoder(
        "internlm2",
        "InternLM2ForCausalLM",
        (16, 4096, 14336, 32, 8),
        auto_map={"AutoConfig": "configuration.Config"},
    ),
}
REMOTE_CODE = """from transformers import PretrainedConfig

class Config(PretrainedConfig):
    model_type = "internlm2"
"""


@dataclass(frozen=True)
class Gpu:
    name: str
    capability: tuple[int, int]
    memory_gib: float
    per_host: int = 8


GPUS = {
    gpu.name: gpu
    for gpu in (
        Gpu("H100", (9, 0), 79.19),
        Gpu("B200", (10, 0), 178.35),
        Gpu("GB200", (10, 0), 184.31, per_host=4),
        Gpu("A100 80GB", (8, 0), 79.15),
        Gpu("L40S", (8, 9), 44.39),
        Gpu("T4", (7, 5), 14.56),
        Gpu("V100", (7, 0), 31.73),
    )
}

# Each has the words that its rejection must hold, so that it cannot fail for another reason.
PLANTED = (
    ("H100", "dense --max-batch 8", "the parser refused it"),
    ("H100", "dense --tensor-parallel-size 16", "larger than the number of available GPUs"),
    ("H100", "remote-code", "contains custom code"),
    ("H100", "windows --dtype float16", "does not support float16"),
    ("V100", "block-fp8 --dtype float16", "Minimum capability"),
    ("H100", "dense --max-model-len 65536", "greater than the derived max_model_len"),
    ("H100", "dense --block-size 24", "block size"),
    ("H100", "block-fp8 --tensor-parallel-size 16 --nnodes 2", "is not divisible by"),
)


def draw_request(dice: random.Random) -> Json:
    request: Json = {
        "model": dice.choice(list(CONFIGS)),
        "gpu": dice.choice(list(GPUS)),
        "num_gpus": dice.choice([1, 1, 2, 4, 8, 16, 32]),
        "batch_sizes": [8],
    }
    options: dict[str, list[Any]] = {
        "pp": [2],
        "dp": [2, 4],
        "ep": [1],
        "gpus_per_node": [2, 4, 6],
        "weight_precision": ["bfloat16", "float16", "fp8"],
        "kv_cache_dtype": ["fp8"],
        "gpu_memory_utilization": [0.6, 0.9, 1],
        "max_model_len": [2048, 8192, 65536],
        "max_num_seqs": [1, 48, 3000],
        "max_num_batched_tokens": [512, 16384],
        "block_size": [8, 24, 32, 48, 128],
        "multimodal_input": ["images", "none"],
    }
    for key, values in options.items():
        if dice.random() < 0.2:
            request[key] = dice.choice(values)
    return request


def ask_loadline(cli: str, requests: list[Json]) -> list[Json]:
    done = subprocess.run(
        [cli, "serve", "-", "--json"], input=json.dumps(requests), capture_output=True, text=True
    )
    # The status is 2 where a layout was refused; the other requests are still answered.
    if done.returncode not in (0, 2):
        sys.exit(done.stderr)
    return json.loads(done.stdout)


class Vllm:
    """vLLM's start-up, as far as it goes before it touches a device or a weight."""

    def __init__(self) -> None:
        os.environ.update(
            HF_HUB_OFFLINE="1", VLLM_NO_USAGE_STATS="1", VLLM_LOGGING_LEVEL="CRITICAL"
        )
        self.gpu = GPUS["A100 80GB"]
        self.gpus_here = 8
        self.ran: Counter[str] = Counter()
        self._describe_platform()

        from vllm.entrypoints.cli.serve import ServeSubcommand
        from vllm.model_executor.models import registry
        from vllm.utils.argparse_utils import FlexibleArgumentParser

        # On Hopper, importing this asks Triton for what it has only with a driver.
        importlib.import_module("vllm.model_executor.layers.mamba.ops.ssd_chunk_scan")
        # A child process would not see the described platform.
        registry._run_in_subprocess = lambda inspect: inspect()
        self.serve = ServeSubcommand()
        self.parser = FlexibleArgumentParser()
        self.serve.subparser_init(self.parser.add_subparsers(dest="subparser"))

    def _describe_platform(self) -> None:
        # The compiled kernels cannot be loaded without a driver.
        for kernels in (
            "vllm._C_stable_libtorch",
            "vllm._moe_C_stable_libtorch",
            "vllm.vllm_flash_attn._vllm_fa2_C",
        ):
            sys.modules[kernels] = mock.MagicMock()
        import torch

        for product in ("fp8", "block_fp8", "fp4"):
            setattr(torch.ops._C, f"cutlass_scaled_mm_supports_{product}", lambda _: False)
        import vllm.platforms
        from vllm.platforms.cuda import NonNvmlCudaPlatform
        from vllm.platforms.interface import DeviceCapability

        check = self

        class Described(NonNvmlCudaPlatform):
            @classmethod
            def get_device_capability(cls, device_id: int = 0) -> DeviceCapability:
                return DeviceCapability(*check.gpu.capability)

            @classmethod
            def get_device_name(cls, device_id: int = 0) -> str:
                return check.gpu.name

            @classmethod
            def get_device_total_memory(cls, device_id: int = 0) -> int:
                return int(check.gpu.memory_gib * 2**30)

            @classmethod
            def device_count(cls) -> int:
                return check.gpus_here

        vllm.platforms.current_platform = Described()

    def rejection(self, command: str, gpu: Gpu, gpus_here: int) -> str | None:
        self.gpu, self.gpus_here = gpu, gpus_here
        words = shlex.split(command.replace("\\\n", "").replace("YOUR_HEAD_NODE", "127.0.0.1"))
        start = words.index("vllm")
        variables = dict(word.split("=", 1) for word in words[:start])
        try:
            with mock.patch.dict(os.environ, variables), mock.patch("sys.stderr"):
                self._start(self.parser.parse_args(words[start + 1 :]))
        except SystemExit:
            return "the parser refused it"
        except (ValueError, AssertionError, NotImplementedError, RuntimeError) as error:
            return " ".join(str(error).split())[:300] or type(error).__name__
        return None

    def _start(self, arguments: argparse.Namespace) -> None:
        from vllm.engine.arg_utils import AsyncEngineArgs
        from vllm.usage.usage_lib import UsageContext

        self.serve.validate(arguments)
        self.ran["the parser of `vllm serve` and its check of the arguments"] += 1
        arguments.model = arguments.model_tag
        config = AsyncEngineArgs.from_cli_args(arguments).create_engine_config(
            UsageContext.OPENAI_API_SERVER, headless=arguments.headless
        )
        self.ran["the model, cache, scheduler, parallel and quantisation configs"] += 1
        if config.parallel_config.local_world_size > self.gpus_here:
            raise ValueError("It takes more GPUs than the node has.")
        self._check_block_size(config)
        self._check_scale_blocks(config)

    def _check_block_size(self, config: Any) -> None:
        from vllm.v1.attention.backends.triton_attn import TritonAttentionBackend

        # This backend is the fallback on every CUDA GPU.
        if not TritonAttentionBackend.supports_block_size(config.cache_config.block_size):
            raise ValueError("No attention backend takes this block size.")
        self.ran["the Triton attention backend's rule for block sizes"] += 1

    def _check_scale_blocks(self, config: Any) -> None:
        block = getattr(config.quant_config, "weight_block_size", None)
        if block is None:
            return
        from vllm.model_executor.layers.quantization.utils import fp8_utils

        sizes = config.model_config.hf_text_config
        hidden, width = sizes.hidden_size, sizes.intermediate_size
        tp = config.parallel_config.tensor_parallel_size
        layer = argparse.Namespace(tp_size=tp)
        with mock.patch("vllm.distributed.get_tensor_model_parallel_world_size", lambda: tp):
            check = fp8_utils.validate_fp8_block_shape
            check(layer, hidden, 2 * width, hidden, [width // tp] * 2, block)
            check(layer, width, hidden, width // tp, [hidden], block)
        self.ran["the rule for FP8 blocks, on the MLP's shards"] += 1


def write_models() -> None:
    for name, config in CONFIGS.items():
        Path(name).mkdir()
        Path(name, "config.json").write_text(json.dumps(config))
    Path("remote-code", "configuration.py").write_text(REMOTE_CODE)


def check_answers(vllm: Vllm, requests: list[Json], answers: list[Json]) -> list[str]:
    faults = []
    outcomes: Counter[str] = Counter()
    for request, answer in zip(requests, answers, strict=True):
        if "error" in answer or re.search(r"YOUR_\w+_CHECKPOINT", answer["vllm_command"]):
            outcomes["had no layout, or needed another checkpoint"] += 1
            continue
        gpu = GPUS[request["gpu"]]
        gpus_here = request.get("gpus_per_node", gpu.per_host)
        steps = answer["launch_steps"]
        commands = {
            step["command"].replace("YOUR_CHECKPOINT", request["model"])
            for step in (steps[0], steps[-1])
        }
        reasons = [vllm.rejection(command, gpu, gpus_here) for command in sorted(commands)]
        reason = next(filter(None, reasons), None)
        if answer["verdict"] == "does_not_fit":
            outcomes["were does_not_fit, and " + ("rejected" if reason else "passed")] += 1
        elif reason:
            faults.append(f"{json.dumps(request)} is {answer['verdict']}, but: {reason}")
        else:
            outcomes["were accepted"] += 1
            outcomes["of those span several nodes"] += len(steps) > 1
    for outcome, count in sorted(outcomes.items(), reverse=True):
        print(f"{count:5} {outcome}")
    if outcomes["were accepted"] < LEAST_CHECKED:
        faults.append(f"Fewer than {LEAST_CHECKED} commands were accepted.")
    return faults


def check_planted(vllm: Vllm) -> list[str]:
    faults = []
    for gpu, arguments, words in PLANTED:
        reason = vllm.rejection(f"vllm serve {arguments}", GPUS[gpu], 8) or "It was accepted."
        if words in reason:
            print(f"Planted and rejected: {arguments} on {gpu} ({words})")
        else:
            faults.append(f"The planted `{arguments}` was not rejected as expected: {reason}")
    return faults


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    cli = str(Path(sys.argv[1]).resolve())
    dice = random.Random(SEED)
    requests = [draw_request(dice) for _ in range(REQUESTS)]
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(HF_HOME=f"{folder}/cache", VLLM_CACHE_ROOT=f"{folder}/cache")
        write_models()
        vllm = Vllm()
        print(f"Of {REQUESTS} requests to `loadline-cli serve`:")
        faults = check_answers(vllm, requests, ask_loadline(cli, requests)) + check_planted(vllm)
    print("vLLM's checks that ran, and the commands that passed each:")
    for check, count in vllm.ran.items():
        print(f"{count:5} {check}")
    print(
        "Not run, as they need a GPU: loading weights, kernels, memory profiling and the network."
    )
    print("Not run: the commands for older versions.")
    for fault in faults:
        print("FAIL", fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
