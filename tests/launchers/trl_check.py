"""Gives Loadline's files for TRL to its scripts' parsers, to torchrun's and to PEFT.

trl_check.py PATH_TO_CLI [COUNT]
"""

import importlib
import sys
from unittest import mock

import trainer_checks as checks
import transformers
import trl


def check(call: checks.Call) -> None:
    request = call.request
    checks.expect("the script", call.words[0], request["objective"])
    parser = importlib.import_module(f"trl.scripts.{call.words[0]}").make_parser()
    _, arguments, model, _, unknown, launcher = parser.parse_args_and_config(
        call.words[1:], return_remaining_strings=True, separate_remaining_strings=True
    )
    checks.expect("the unknown keys", unknown, [])
    checks.check_torchrun([*launcher, "script.py"], request)
    checks.check_arguments(arguments, request)
    checks.check_adapters(trl.get_peft_config(model), request)
    checks.expect("the model", model.model_name_or_path, request["model"])
    checks.expect(
        "QLoRA", trl.get_quantization_config(model) is not None, request["task"] == "qlora"
    )
    checks.expect("the cut-off", arguments.max_length, request["seq_len"])
    checks.expect("packing", getattr(arguments, "packing", False), request["packing"])
    recomputes = arguments.gradient_checkpointing or arguments.activation_checkpointing
    checks.expect("recomputation", bool(recomputes), request["recompute"] == "full")


if __name__ == "__main__":
    with (
        mock.patch.object(transformers.training_args, "is_torch_bf16_gpu_available", lambda: True),
        checks.without_deepspeed_engine(),
    ):
        sys.exit(
            checks.main(
                "trl",
                lambda rng: checks.fine_tuning_request(rng, "trl"),
                check,
                [
                    ("max_length", "max_seq_length"),
                    ("optim: ", "optim: no_"),
                    ("batch_size: ", "batch_size: 1"),
                ],
            )
        )
