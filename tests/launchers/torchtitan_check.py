"""Gives Loadline's files for torchtitan to torchrun, `ConfigManager` and `ParallelDims`.

torchtitan_check.py PATH_TO_CLI [COUNT]
"""

import random
import sys

import trainer_checks as checks
from torch.distributed.pipelining.schedules import PipelineScheduleMulti, get_schedule_class
from torchtitan.config import ConfigManager
from torchtitan.distributed import ParallelDims
from torchtitan.protocols.train_spec import get_train_spec

WIDTHS = {"Llama-3.1-8B": 4096, "Llama-3.1-70B": 8192, "Qwen3-14B": 5120, "Qwen3-30B-A3B": 2048}


def draw(rng: random.Random) -> checks.Request:
    model = rng.choice(list(WIDTHS))
    stages = rng.choice([1, 2, 4]) if "Llama" in model else 1
    return {
        "model": model,
        "gpu": "H100",
        "task": rng.choice(["pretrain", "sft"]),
        "num_gpus": rng.choice([16, 64]),
        "tp": rng.choice([1, 2]),
        "cp": rng.choice([1, 2]),
        "pp": stages,
        "vp": rng.choice([1, 2]) if stages > 1 else 1,
        "ep": rng.choice([1, 4]) if "A3B" in model else 1,
        "zero_stage": rng.choice([0, 3, 3, 3]),
        "micro_batch": rng.choice([1, 2]),
        "global_batch": rng.choice([128, 512]),
        "seq_len": rng.choice([2048, 8192]),
        "precision": rng.choice(["bf16", "fp8_cs"]),
        "recompute": rng.choice(["none", "selective_op", "full"]),
        "options": rng.choice([[], ["compile"], ["optimizer_offload", "deterministic"]]),
    }


def check(call: checks.Call) -> None:
    request = call.request
    launcher = checks.check_torchrun(call.words, request)
    checks.expect("the module", launcher.training_script, "torchtitan.train")
    config = ConfigManager().parse_args(launcher.training_script_args)
    spec = get_train_spec(config.model.name)
    checks.expect(
        "the model's width", spec.model_args[config.model.flavor].dim, WIDTHS[request["model"]]
    )
    sizes, training = config.parallelism, config.training
    dims = ParallelDims(
        dp_replicate=sizes.data_parallel_replicate_degree,
        dp_shard=sizes.data_parallel_shard_degree,
        cp=sizes.context_parallel_degree,
        tp=sizes.tensor_parallel_degree,
        pp=sizes.pipeline_parallel_degree,
        ep=sizes.expert_parallel_degree,
        etp=sizes.expert_tensor_parallel_degree,
        world_size=request["num_gpus"],
    )
    for key in ["tp", "pp", "cp", "ep"]:
        checks.expect(key, getattr(dims, key), request[key])
    checks.expect("the length", training.seq_len, request["seq_len"])
    checks.expect("the length's remainder", training.seq_len % dims.seq_len_divisor, 0)
    checks.expect("the global batch", training.global_batch_size, request["global_batch"])
    one_pass = training.local_batch_size * dims.dp_replicate * dims.dp_shard
    checks.expect("the batch's remainder", training.global_batch_size % one_pass, 0)
    micro = (
        sizes.pipeline_parallel_microbatch_size if dims.pp_enabled else training.local_batch_size
    )
    checks.expect("the micro batch", micro, request["micro_batch"])
    checks.expect("a pipeline's code", dims.pp_enabled and spec.pipelining_fn is None, False)
    schedule = get_schedule_class(sizes.pipeline_parallel_schedule)
    checks.expect("interleaving", issubclass(schedule, PipelineScheduleMulti), request["vp"] > 1)
    mode = config.activation_checkpoint.mode
    checks.expect("recomputation", mode, request["recompute"].removesuffix("_op"))
    checks.expect("compilation", config.compile.enable, "compile" in request["options"])


if __name__ == "__main__":
    sys.exit(
        checks.main(
            "torchtitan",
            draw,
            check,
            [
                ("local_batch_size", "batch_size"),
                ("tensor_parallel_degree = ", "tensor_parallel_degree = 3"),
                ('flavor = "', 'flavor = "1'),
            ],
        )
    )
