"""Gives Loadline's files for Axolotl to its command line and its `validate_config`, and to PEFT.

axolotl_check.py PATH_TO_CLI [COUNT]
"""

import sys
from pathlib import Path
from unittest import mock

import peft
import trainer_checks as checks
import yaml
from axolotl.cli import main as command_line
from axolotl.integrations.base import PluginManager
from axolotl.integrations.config import merge_input_args
from axolotl.utils.config import prepare_plugins, validate_config
from axolotl.utils.dict import DictDefault
from transformers.training_args import OptimizerNames


def check(call: checks.Call) -> None:
    request = call.request
    with mock.patch.object(command_line, "launch_training") as launch:
        command_line.cli.main(call.words, standalone_mode=False)
    path, launcher, _, _, launcher_words, *_ = launch.call_args.args
    checks.expect("the launcher", launcher, "torchrun")
    checks.check_torchrun([*launcher_words, "script.py"], request)
    written = yaml.safe_load(Path(path).read_text())
    PluginManager.get_instance().plugins.clear()
    prepare_plugins(DictDefault(written))
    # Its validation passes over keys that it does not know.
    checks.expect("the unknown keys", written.keys() - merge_input_args()[1].model_fields, set())
    capabilities = {
        "bf16": True,
        "fp8": True,
        "n_gpu": request["num_gpus"],
        "compute_capability": "sm_90",
    }
    config = validate_config(DictDefault(written), capabilities, {"torch_version": "2.14.0"})
    checks.check_deepspeed(config.deepspeed, request)
    targets = "all-linear" if config.lora_target_linear else config.lora_target_modules
    adapters = peft.LoraConfig(r=config.lora_r, target_modules=targets) if config.adapter else None
    checks.check_adapters(adapters, request)
    # Its validation takes any name, and the Trainer refuses it only when the job starts.
    OptimizerNames(config.optimizer)
    checks.expect("the model", config.base_model, request["model"])
    checks.expect("DPO", bool(config.rl), request["objective"] == "dpo")
    checks.expect("QLoRA", bool(config.load_in_4bit), request["task"] == "qlora")
    checks.expect("the micro batch", config.micro_batch_size, request["micro_batch"])
    checks.expect(
        "the accumulation", config.gradient_accumulation_steps, request["accumulation_steps"]
    )
    checks.expect("the epochs", config.num_epochs, request["epochs"])
    checks.expect("the evaluation", config.val_set_size or 0, request.get("eval_examples", 0))
    checks.expect("the cut-off", config.sequence_len, request["seq_len"])
    checks.expect("packing", config.sample_packing, request["packing"])
    checks.expect("recomputation", config.gradient_checkpointing, request["recompute"] == "full")
    if request["framework"] == "transformers":
        stage = 2 + config.fsdp_config.reshard_after_forward if config.fsdp_config else 0
        checks.expect("the ZeRO stage", stage, request["zero_stage"])


if __name__ == "__main__":
    sys.exit(
        checks.main(
            "axolotl",
            lambda rng: checks.fine_tuning_request(rng, "axolotl"),
            check,
            [
                ("sequence_len", "cutoff_len"),
                ("optimizer: ", "optimizer: no_"),
                ("batch_size: ", "batch_size: 1"),
            ],
        )
    )
