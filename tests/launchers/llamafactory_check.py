"""Gives Loadline's files for LLaMA-Factory to its own `get_train_args`, and to PEFT.

llamafactory_check.py PATH_TO_CLI [COUNT]
"""

import sys
from unittest import mock

import peft
import trainer_checks as checks
import transformers
from llamafactory.hparams import parser
from transformers.training_args import ParallelMode


def check(call: checks.Call) -> None:
    request = call.request
    checks.expect("the command", call.words[0], "train")
    gpus = int(call.environment["NPROC_PER_NODE"]) * int(call.environment.get("NNODES", "1"))
    checks.expect("the GPUs", gpus, request["num_gpus"])
    with mock.patch.object(sys, "argv", call.words):
        model, data, arguments, method, _ = parser.get_train_args()
    checks.check_arguments(arguments, request)
    targets = "all-linear" if method.lora_target == ["all"] else method.lora_target
    adapters = peft.LoraConfig(r=method.lora_rank, target_modules=targets)
    checks.check_adapters(adapters if method.finetuning_type == "lora" else None, request)
    checks.expect("the model", model.model_name_or_path, request["model"])
    checks.expect("the stage", method.stage, request["objective"])
    checks.expect("QLoRA", model.quantization_bit == 4, request["task"] == "qlora")
    # Packing keeps one place free for a last token.
    checks.expect("the cut-off", data.cutoff_len + data.packing, request["seq_len"])
    checks.expect("packing", data.packing, request["packing"])
    checks.expect(
        "recomputation", model.disable_gradient_checkpointing, request["recompute"] == "none"
    )


if __name__ == "__main__":
    with (
        mock.patch.object(transformers.training_args, "is_torch_bf16_gpu_available", lambda: True),
        mock.patch.object(
            transformers.TrainingArguments, "parallel_mode", ParallelMode.DISTRIBUTED
        ),
        mock.patch.object(parser, "_check_extra_dependencies"),
        checks.without_deepspeed_engine(),
    ):
        sys.exit(
            checks.main(
                "llamafactory",
                lambda rng: checks.fine_tuning_request(rng, "llamafactory"),
                check,
                [
                    ("cutoff_len", "sequence_len"),
                    ("dataset: ", "eval_dataset: "),
                    ("batch_size: ", "batch_size: 1"),
                ],
            )
        )
