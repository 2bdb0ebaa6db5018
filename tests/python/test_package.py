"""Checks an installed `loadline` package against the command line of the same source.

usage: test_package.py LOADLINE_CLI
"""

import concurrent.futures
import datetime
import inspect
import json
import os
import random
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
import unittest
import warnings
from pathlib import Path

import loadline
import numpy
import pandas

SOURCE = Path(__file__).resolve().parents[2]
EXAMPLES = SOURCE / "resources/examples"
PROGRAM = sys.argv.pop(1)
INSTALLED = Path(sys.executable).with_name("loadline-cli")

JOB = {"model": "Qwen3-8B", "gpu": "H100", "num_gpus": 8}
LOAD = {"model": "Qwen3-8B", "prompt_tokens": 512, "output_tokens": 64, "request_rate": 20}
REQUESTS = {
    "serve": {"model": "Qwen3-32B", "gpu": "H100", "num_gpus": 2},
    "traffic": LOAD | {"gpu": "H100", "num_requests": 200, "trials": 2},
    "capacity": LOAD | {"gpus": ["L40S"], "slo": {"ttft_p99_s": 1}, "trials": 1},
    "train": JOB,
    "search": JOB,
    "compare": {"model": "Qwen3-4B", "gpus": ["H100"], "task": "lora", "examples": 1000},
    "rl": {"model": "Qwen2.5-3B-Instruct"},
    "forecast": {
        "step": list(range(100, 3000, 100)),
        "loss": [2 + 5 * step**-0.4 for step in range(100, 3000, 100)],
        "lr_knots": [[0, 3e-4], [10000, 3e-5]],
        "at_step": 10000,
    },
    "schedule": {
        "gpus": 8,
        "gpu_mtbf_hours": 3000,
        "jobs": [{"name": "main", "num_gpus": 8, "hours": 60}],
    },
}
ENDLESS = LOAD | {"gpu": "H100", "num_requests": 1_000_000, "trials": 1000}


def run(*arguments, request=None, program=PROGRAM):
    return subprocess.run(
        [program, *map(str, arguments)], input=json.dumps(request), capture_output=True, text=True
    )


def answer(*arguments, request=None):
    return json.loads(run(*arguments, "--json", request=request).stdout)


class Package(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        warnings.simplefilter("ignore", loadline.InputWarning)
        folder = tempfile.TemporaryDirectory(prefix="größe ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def test_it_is_installed_with_its_types(self):
        package = Path(loadline.__file__).parent
        self.assertTrue(package.is_relative_to(sys.prefix))
        self.assertTrue((package / "py.typed").exists() and (package / "_engine.pyi").exists())
        self.assertEqual(f"loadline-cli {loadline.__version__}\n", run("--version").stdout)

    def test_each_command_that_takes_a_request_has_a_function(self):
        commands = re.findall(r"^  ([a-z]+) ", run("--help").stdout, re.M)
        taking = {name for name in commands if "REQUEST" in run(name, "--help").stdout}
        self.assertEqual(taking, {*REQUESTS, "launch"})
        for name in taking:
            self.assertIn("keys", inspect.signature(getattr(loadline, name)).parameters)

    def test_requests_get_the_command_lines_answers(self):
        for name, request in REQUESTS.items():
            with self.subTest(name):
                got = getattr(loadline, name)(**request)
                self.assertIs(type(got), dict)
                self.assertEqual(got, answer(name, "-", request=request))

    def test_options_and_files_get_the_command_lines_answers(self):
        def example(name):
            return EXAMPLES / f"{name}.loadline"

        config, log = SOURCE / "resources/samples/llama-8b", SOURCE / "resources/samples/pilot.log"
        hour, feeder = example("reference-hour"), SOURCE / "resources/feeders/ieee13.dss"
        fleet, lora = example("five-model-fleet"), example("lora-8b")
        for got, *arguments in (
            (loadline.search(JOB, top=3, threads=1), "search", "-", "--top", 3),
            (loadline.train(JOB, project=lora), "train", "-", "--project", lora),
            (loadline.model(config), "model", config),
            (loadline.catalog(), "catalog"),
            (loadline.recipes(), "recipes"),
            (loadline.run(lora, device="cpu"), "run", lora),
            (loadline.schedule(example("grant")), "schedule", example("grant")),
            (loadline.fleet(fleet, power_cap_kw=900), "fleet", fleet, "--power-cap-kw", 900),
            (loadline.feeder(feeder, taps={"reg1a": 3}), "feeder", feeder, "--tap", "reg1a=3"),
            (loadline.simulate(hour, trials=4, seed=0), "simulate", hour, "--trials=4", "--seed=0"),
            (loadline.loss(log, target=1.5), "loss", log, "--target", 1.5),
        ):
            with self.subTest(arguments[0]):
                self.assertEqual(got, answer(*arguments, request=JOB))

    def test_any_text_and_number_comes_back_as_json_gives_it(self):
        letters, draw = 'a \\"/\b\f\n\r\t\x01\x1f\x7f:,{}[]uü模😀', random.Random(1)
        jobs = [
            {"name": f"{n}{''.join(draw.choices(letters, k=20))}.\\", "num_gpus": 1, "hours": 2**n}
            for n in range(-3, 12)
        ]
        request = {"gpus": 8, "jobs": jobs, "price_per_hour": 1e-7, "trials": 2}
        # Unlike ==, repr tells 1 from 1.0 and True.
        self.assertEqual(
            repr(loadline.schedule(request)), repr(answer("schedule", "-", request=request))
        )

    def test_cures_can_be_left_out(self):
        whole, short = (loadline.train(JOB, seq_len=65536, cures=c) for c in (True, False))
        self.assertTrue(whole["cures"])
        self.assertEqual(short, whole | {"cures": None})
        self.assertRaisesRegex(loadline.InputError, "cures", loadline.train, JOB, cures="some")

    def test_launch_files_are_read_back(self):
        written = loadline.launch(JOB, task="lora", lora_rank=32, tool="trl", output=self.folder)
        read = loadline.request(*written["files"])
        self.assertEqual(read, answer("request", *written["files"]))
        self.assertEqual(read["request"]["lora_rank"], 32)

    def test_the_installed_command_line_is_the_same(self):
        for arguments in (["--help"], ["train", "-"], ["train", "none.json"], ["__complete", "se"]):
            ours, built = (run(*arguments, request=JOB, program=p) for p in (INSTALLED, PROGRAM))
            self.assertEqual(
                (ours.returncode, ours.stdout, ours.stderr),
                (built.returncode, built.stdout, built.stderr),
            )

    def test_bad_input_has_the_command_lines_message(self):
        for wrong in ({"num_gpus": -1}, {"gpu": "H1000"}, {"tp": 3}, {"seq_len": [1, 2]}):
            with self.subTest(wrong), self.assertRaises(loadline.InputError) as raised:
                loadline.train(JOB, **wrong)
            message = answer("train", "-", request=JOB | wrong)["error"]
            self.assertEqual(str(raised.exception), message.replace("standard input", "request"))
        self.assertRaisesRegex(loadline.InputError, "--top", loadline.search, JOB, top=0)
        self.assertRaisesRegex(loadline.InputError, "^--help", loadline.run, "--help")
        self.assertRaisesRegex(loadline.InputError, "not a path", loadline.run, 3)
        self.assertRaisesRegex(loadline.InputError, "not a request", loadline.train, [JOB])

    def test_an_unknown_key_warns_at_the_callers_line(self):
        with self.assertWarnsRegex(loadline.InputWarning, "seq_lenn.*seq_len") as warned:
            self.assertEqual(loadline.train(JOB, seq_lenn=1), loadline.train(JOB))
        self.assertEqual(warned.filename, __file__)

    def test_numpy_pandas_and_paths_are_taken(self):
        config = SOURCE / "resources/samples/llama-8b/config.json"
        self.assertEqual(
            loadline.serve(
                model=config,
                gpu=numpy.str_("H100"),
                num_gpus=numpy.int32(2),
                gpu_memory_utilization=numpy.float32(0.75),
                batch_sizes=numpy.arange(1, 4),
            ),
            loadline.serve(
                model=str(config),
                gpu="H100",
                num_gpus=2,
                gpu_memory_utilization=0.75,
                batch_sizes=[1, 2, 3],
            ),
        )
        row = pandas.DataFrame([JOB | {"packing": True}]).iloc[0]
        self.assertEqual(loadline.train(row), loadline.train(JOB, packing=True))
        trace = {"arrival_s": [0, 0.5], "prompt_tokens": [9, 90], "output_tokens": [5, 50]}
        self.assertEqual(
            loadline.traffic(JOB, requests=pandas.DataFrame(trace)),
            loadline.traffic(JOB, requests=trace),
        )
        plan = REQUESTS["schedule"]
        self.assertEqual(
            loadline.schedule(
                plan, jobs=pandas.DataFrame(plan["jobs"]), start=datetime.date(2027, 1, 4)
            ),
            loadline.schedule(plan, start="2027-01-04"),
        )

    def test_values_that_json_lacks_name_their_place(self):
        circle = []
        circle.append(circle)
        for value in (float("nan"), numpy.inf, pandas.NA, pandas.NaT, 1j, b"8", {8}, object()):
            with self.assertRaisesRegex(loadline.InputError, r"^request, gpus\[1\]\.price: "):
                loadline.compare(gpus=["H100", {"price": value}])
        self.assertRaisesRegex(loadline.InputError, "gpus: .*itself", loadline.compare, gpus=circle)

    def test_frames(self):
        found = loadline.search(JOB, top=5)
        table = loadline.frame(found)
        self.assertEqual(list(table["tp"]), [layout["tp"] for layout in found["layouts"]])
        self.assertEqual(
            list(table.loc[0, ["step_time_s.low", "step_time_s.high"]]),
            found["layouts"][0]["ranges"]["step_time_s"],
        )
        sweep = loadline.frame(loadline.train(JOB, seq_len=n) for n in (1024, 2048))
        self.assertEqual(list(sweep["seq_len"]), [1024, 2048])
        self.assertEqual(sweep["time_s.matrix"].dtype, float)
        served = [loadline.serve(JOB, batch_sizes=[1, 8])] * 2
        self.assertEqual(list(loadline.frame(served, "points")["answer"]), [0, 0, 1, 1])
        self.assertRaisesRegex(loadline.InputError, "layouts", loadline.frame, found, "layout")
        for name, request in REQUESTS.items():
            self.assertFalse(loadline.frame(getattr(loadline, name)(request)).empty, name)

    def test_pandas_is_optional(self):
        script = (
            "import sys; sys.modules.update(pandas=None, numpy=None); import loadline;"
            f"loadline.frame(loadline.train({JOB}))"
        )
        self.assertIn("pip install pandas", run("-c", script, program=sys.executable).stderr)

    def test_threads_get_their_own_answers(self):
        lengths = range(512, 2560, 32)

        def ask(length):
            return loadline.train(JOB, seq_len=length), loadline.search(JOB, seq_len=length, tp=8)

        with concurrent.futures.ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(ask, lengths)), list(map(ask, lengths)))

    def interrupt(self, call, delay):
        """Presses Ctrl+C from a Python thread, which can only run if the GIL is released."""
        self.addCleanup(signal.signal, signal.SIGINT, signal.getsignal(signal.SIGINT))
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with self.assertRaises(KeyboardInterrupt):
            threading.Timer(delay, os.kill, (os.getpid(), signal.SIGINT)).start()
            while True:
                call()

    def test_ctrl_c_cancels_hours_of_work(self):
        signal.alarm(120)
        self.addCleanup(signal.alarm, 0)
        self.interrupt(lambda: loadline.traffic(ENDLESS, device="cpu"), 0.3)
        hour = EXAMPLES / "reference-hour.loadline"
        self.interrupt(lambda: loadline.simulate(hour, trials=1_000_000, device="cpu"), 0.3)

    def test_ctrl_c_at_any_moment_does_no_harm(self):
        moments = random.Random(1)
        calls = [lambda n=n, r=r: getattr(loadline, n)(r) for n, r in REQUESTS.items()]
        calls += [lambda p=p: loadline.run(p) for p in sorted(EXAMPLES.iterdir())]
        before = loadline.search(JOB)
        for call in calls:
            self.interrupt(call, moments.uniform(0.001, 0.15))
        self.assertEqual(loadline.search(JOB), before)

    def test_ctrl_c_ends_the_installed_command_line(self):
        request = self.folder / "request.json"
        request.write_text(json.dumps(ENDLESS))
        with subprocess.Popen(
            [INSTALLED, "traffic", request],
            stderr=subprocess.DEVNULL,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process:
            try:
                time.sleep(1)
                process.send_signal(signal.SIGINT)
                self.assertEqual(process.wait(60), -signal.SIGINT)
            finally:
                process.kill()

    def test_the_manuals_examples_run(self):
        blocks = re.findall(r"```python\n(.*?)```", (SOURCE / "docs/python.md").read_text(), re.S)
        self.assertTrue(blocks)
        (self.folder / "resources").symlink_to(SOURCE / "resources")
        done = subprocess.run(
            [sys.executable, "-c", "\n".join(blocks)], cwd=self.folder, capture_output=True
        )
        self.assertEqual((done.returncode, done.stderr.decode()), (0, ""))


if __name__ == "__main__":
    unittest.main()
