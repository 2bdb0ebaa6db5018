"""Compares Loadline's sizes with the models that transformers builds on the meta device.

    check_models.py PATH_TO_CLI [--variations N] [--only TYPE...] [--configs FOLDER...]

Every decoder that transformers knows is tried with its default config and with seeded variations
of it, and so are the real configs in LOADLINE_DATA_DIR. The status is 1 if Loadline is off by more
than 0.5% on anything that it does not mark as a guess.
"""

from __future__ import annotations

import argparse
import collections
import copy
import dataclasses
import json
import os
import random
import re
import subprocess
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
import transformers
from transformers.models.auto import modeling_auto

TOLERANCE = 0.005
TEXT_TYPES = modeling_auto.MODEL_FOR_CAUSAL_LM_MAPPING_NAMES
VISION_TYPES = modeling_auto.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING_NAMES

# transformers cannot build these types from their defaults alone.
COMPLETIONS: dict[str, dict[str, Any]] = {
    "dbrx": {"attn_config": {"rope_theta": 5e5, "kv_n_heads": 4}},
    "deepseek_v2": {"num_experts_per_tok": 6},
    "dots1": {"n_routed_experts": 16, "n_shared_experts": 2, "num_experts_per_tok": 4},
    "hunyuan_v1_dense": {"head_dim": 128},
    "hunyuan_v1_moe": {"head_dim": 128, "num_experts": 8},
    "lfm2_moe": {"num_hidden_layers": 6, "layer_types": ["conv", "conv", "full_attention"] * 2},
    "ministral": {"head_dim": 128},
    "nemotron": {"num_key_value_heads": 8},
    "qwen4_exp_text": {
        "indexer_budget": 2048,
        "indexer_compress_ratio": 4,
        "indexer_head_dim": 128,
        "indexer_kv_heads": 1,
        "indexer_n_heads": 4,
    },
}

# Parts that the defaults leave out, so that every second variation has them.
OPTIONAL_PARTS: dict[str, dict[str, Any]] = {
    "bamba": {"attn_layer_indices": [1, 4]},
    "gemma4_text": {
        "enable_moe_block": True,
        "num_experts": 16,
        "top_k_experts": 2,
        "moe_intermediate_size": 512,
        "attention_k_eq_v": True,
        "num_global_key_value_heads": 2,
        "num_kv_shared_layers": 3,
        "use_double_wide_mlp": True,
    },
    "gemma4": {"vision_config": {}, "audio_config": {}},
    "gemma4_unified": {"vision_config": {}, "audio_config": {}},
    "gemma3n_text": {"num_kv_shared_layers": 3},
    "glm_moe_dsa": {"index_topk_freq": 4},
    "granitemoehybrid": {"num_hidden_layers": 6, "layer_types": ["mamba", "attention"] * 3},
    "lfm2": {"full_attn_idxs": [2, 5]},
    "minimax_m3_vl_text": {"num_hidden_layers": 4, "layer_types": ["indexed_attention"] * 4},
    "nemotron_h": {"moe_latent_size": 1024, "hybrid_override_pattern": "MEM*E-ME"},
    "zamba2": {
        "num_hidden_layers": 9,
        "layers_block_type": ["mamba", "mamba", "hybrid"] * 3,
        "num_mem_blocks": 2,
        "use_shared_attention_adapter": True,
    },
}

NO_SIZE = re.compile(r"token_i|^output_|^return_|^is_|^use_cache|^chunk_size_feed|cross_attention")
DEPTHS = ("num_hidden_layers", "num_layers", "n_layer", "n_layers")


@dataclasses.dataclass
class Trial:
    name: str
    config: Any
    text: str


def defaults_of(model_type: str) -> dict[str, Any]:
    fields = dataclasses.fields(transformers.CONFIG_MAPPING[model_type])
    return {field.name: field.default for field in fields if not NO_SIZE.search(field.name)}


def varied(model_type: str, chance: random.Random, with_parts: bool) -> dict[str, Any]:
    """Halves or doubles some sizes and turns some switches. Few layers make it quick to build."""
    defaults = defaults_of(model_type)
    changes = {key: chance.randint(7, 13) for key in DEPTHS if defaults.get(key)}
    changes |= COMPLETIONS.get(model_type, {})
    changes |= OPTIONAL_PARTS.get(model_type, {}) if with_parts else {}
    for key, value in (defaults | changes).items():
        if key in DEPTHS or chance.random() > 0.3:
            continue
        if isinstance(value, bool):
            changes[key] = not value
        elif isinstance(value, int):
            # A smaller vocabulary would lose the special tokens.
            halves = value > 1 and key != "vocab_size" and chance.random() < 0.5
            changes[key] = value // 2 if halves else max(1, 2 * value)
    return changes


def make_config(model_type: str, settings: dict[str, Any]) -> Any:
    return transformers.CONFIG_MAPPING[model_type](**copy.deepcopy(settings))


def build(config: Any) -> Any:
    """The model without its weights, or None if transformers rejects the config."""
    is_multimodal = config.model_type in VISION_TYPES
    maker = (
        transformers.AutoModelForImageTextToText
        if is_multimodal
        else transformers.AutoModelForCausalLM
    )
    try:
        with torch.device("meta"):
            return maker.from_config(copy.deepcopy(config))
    except Exception:  # Each model has its own way to refuse.
        return None


def can_run(settings: dict[str, Any]) -> bool:
    """transformers builds some models that would fail at their first token."""

    def first(*keys: str) -> int:
        return next((settings[key] for key in keys if isinstance(settings.get(key), int)), 0)

    kv_heads = first("num_key_value_heads", "num_kv_heads") or 1
    experts = first("num_experts", "num_local_experts", "n_routed_experts", "moe_num_experts")
    chosen = first("num_experts_per_tok", "num_experts_per_token", "moe_k", "moe_topk")
    return first("num_attention_heads") % kv_heads == 0 and (experts == 0 or chosen <= experts)


def trials_of(model_type: str, variations: int) -> Iterator[Trial]:
    for index in range(variations + 1):
        chance = random.Random(f"{model_type} {index}")
        # A variation may break a rule of the type, such as that heads divide the width.
        for _ in range(8 if index else 1):
            try:
                settings = (
                    varied(model_type, chance, index % 2 == 1)
                    if index
                    else COMPLETIONS.get(model_type, {})
                )
                config = make_config(model_type, settings)
                text = config.to_json_string()
            except Exception:
                continue
            if index == 0 or can_run(json.loads(text)):
                yield Trial(f"{model_type} {json.dumps(settings)}", config, text)
                break


def real_trials(folder: Path) -> Iterator[Trial]:
    for path in sorted(folder.glob("*.json")):
        text = path.read_text(encoding="utf-8")
        settings = json.loads(text)
        model_type = settings.pop("model_type", None)
        if model_type not in TEXT_TYPES and model_type not in VISION_TYPES:
            continue
        # A copy that leaves its vision tower out would be built with a made-up one.
        if "text_config" in settings and "vision_config" not in settings:
            settings = settings["text_config"]
            model_type, text = (
                settings.pop("model_type"),
                json.dumps(json.loads(text)["text_config"]),
            )
        settings.pop("quantization_config", None)
        try:
            yield Trial(path.name, make_config(model_type, settings), text)
        except Exception:
            yield Trial(path.name, None, text)


def cached_values(model: Any) -> int | None:
    """Values that a token adds to the KV cache, where the projections of every layer show it."""
    total = 0
    for module in model.get_decoder().modules():
        if not type(module).__name__.endswith(("Attention", "MLA")) or hasattr(module, "conv1d"):
            continue
        latent = getattr(module, "kv_a_proj_with_mqa", None)
        keys = getattr(module, "k_proj", None)
        if latent is not None:
            total += latent.out_features
        elif isinstance(keys, torch.nn.Linear) and not model.config.model_type.startswith("zamba"):
            values = getattr(module, "v_proj", None) or keys
            total += keys.out_features + values.out_features
        elif not getattr(module, "is_kv_shared_layer", False):
            return None
    return total


def judge(cli: str, trial: Trial) -> tuple[str, str]:
    """The trial's outcome, and what to say of it."""
    done = subprocess.run(
        [cli, "model", "-", "--json"], input=trial.text, capture_output=True, text=True, check=False
    )
    if done.returncode not in (0, 2):
        return "wrong", f"status {done.returncode}"
    answer = json.loads(done.stdout) if done.returncode == 0 else None
    if answer and answer["guessed"]:
        return "guessed", answer["architecture"].get("unknown_keys") or ""
    model = build(trial.config) if trial.config else None
    if model is None:
        return "not built", ""
    if answer is None:
        return "refused", " ".join((done.stderr or done.stdout).split())[:200]
    sizes = answer["architecture"]
    built = sum(parameter.numel() for parameter in model.parameters())
    counted = answer["parameters"] + sizes["vision_parameters"]
    if abs(counted - built) > TOLERANCE * built:
        return "wrong", f"{counted:,.0f} parameters for {built:,}"
    values = cached_values(model)
    cache = answer["kv_bytes_per_token"] - sizes["indexer_bytes"]
    if values is not None and abs(cache - 2 * values) > TOLERANCE * 2 * values:
        return "wrong", f"{cache:,.0f} bytes of cache a token for {2 * values:,}"
    return ("exact" if counted == built else "within 0.5%"), ""


def tally(cli: str, trials: Iterator[Trial], verbose: bool) -> list[str]:
    outcomes = []
    for trial in trials:
        outcome, remark = judge(cli, trial)
        outcomes.append(outcome)
        if outcome == "wrong" or (verbose and (remark or outcome == "not built")):
            print(f"{outcome}: {remark}: {trial.name}", flush=True)
    return outcomes


def report(title: str, outcomes: list[str]) -> None:
    counts = collections.Counter(outcomes)
    kinds = ("exact", "within 0.5%", "guessed", "refused", "wrong", "not built")
    print(f"{title} ({len(outcomes)}): " + ", ".join(f"{counts[kind]} {kind}" for kind in kinds))


def main() -> int:
    data = Path(os.environ.get("LOADLINE_DATA_DIR", "../shared/data")) / "model-configs"
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cli")
    parser.add_argument("--variations", type=int, default=4, help="for each type")
    parser.add_argument("--only", nargs="*", metavar="TYPE")
    parser.add_argument("--configs", nargs="*", type=Path, default=[data], metavar="FOLDER")
    parser.add_argument("--verbose", action="store_true", help="also say why a config is a guess")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    transformers.logging.set_verbosity(transformers.logging.CRITICAL)

    outcomes: dict[str, list[str]] = collections.defaultdict(list)
    for model_type in (
        sorted({*TEXT_TYPES, *VISION_TYPES}) if options.only is None else options.only
    ):
        found = tally(options.cli, trials_of(model_type, options.variations), options.verbose)
        outcomes["Multimodal defaults" if model_type in VISION_TYPES else "Text defaults"] += found[
            :1
        ]
        outcomes["Variations"] += found[1:]
    for folder in options.configs:
        if not folder.is_dir():
            print(f"{folder} is not there, so its real configs are left out")
        outcomes["Real configs"] += tally(options.cli, real_trials(folder), options.verbose)

    print(f"transformers {transformers.__version__}")
    for title, found in outcomes.items():
        report(title, found)
    everything = [outcome for found in outcomes.values() for outcome in found]
    # A program that refused or guessed everything would never be wrong.
    compared = everything.count("exact") + everything.count("within 0.5%")
    return 1 if "wrong" in everything or 3 * compared < len(everything) else 0


if __name__ == "__main__":
    sys.exit(main())
