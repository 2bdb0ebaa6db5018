"""Times the layout search, beside the analytical model of llm-analysis in the same run.

usage: search_benchmark.py LOADLINE_CLI    with llm-analysis installed
"""

import json
import logging
import sys
import tempfile
import time
from pathlib import Path

from site_benchmark import measured

JOBS = {
    "Qwen3-235B on 256 GB300": {
        "model": "Qwen3-235B-A22B",
        "gpu": "GB300",
        "num_gpus": 256,
        "global_batch": 8192,
        "precision": "mxfp8",
        "options": ["comm_overlap", "fused_loss", "balanced_routing"],
    },
    "Llama 70B on 1,024 H100": {
        "model": "Llama-3.1-70B",
        "gpu": "H100",
        "num_gpus": 1024,
        "global_batch": 2048,
    },
}


def peer_rate():
    """Layouts a second, for a dense 70B model on 1,024 H100s."""
    from llm_analysis import analysis, config

    logging.disable()
    model = config.ModelConfig("70b", 80, 64, 8192, 128256, num_key_value_heads=8, max_seq_len=8192)
    gpu = config.get_gpu_config_by_name("h100-sxm-80gb")
    dtype = config.get_dtype_config_by_name("w16a16e16")
    layouts = [(tp, pp) for tp in (4, 8) for pp in (8, 16)] * 250
    start = time.perf_counter()
    for tp, pp in layouts:
        split = config.ParallelismConfig(tp_size=tp, pp_size=pp, dp_size=1024 // tp // pp)
        analysis.LLMAnalysis(model, gpu, dtype, split).training(
            batch_size_per_gpu=1,
            global_batch_size=2048,
            seq_len=4096,
            activation_recomputation=analysis.ActivationRecomputation.FULL,
        )
    return len(layouts) / (time.perf_counter() - start)


def main(cli):
    with tempfile.TemporaryDirectory() as folder:
        request = Path(folder, "request.json")
        for name, job in JOBS.items():
            request.write_text(json.dumps(job))
            for threads in (1, 2):
                command = (cli, "search", request, "--json", "--threads", threads)
                runs = sorted((measured(*command) for _ in range(5)), key=lambda run: run[1])
                answer, seconds, megabytes = runs[2]
                count = answer["evaluated"]
                print(f"{name}, {threads} threads: {count:,} layouts in {seconds:.3f} s,", end=" ")
                print(f"{count / seconds:,.0f} a second, {megabytes:.0f} MB")
    print(f"llm-analysis, 1 thread: {peer_rate():,.0f} a second")


if __name__ == "__main__":
    main(*sys.argv[1:])
