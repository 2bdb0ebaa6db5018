"""Checks the command line where there is no Qt Test, as on a GPU server.

usage: command_line.py LOADLINE_CLI
"""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
EXAMPLES = sorted((SOURCE / "resources/examples").glob("*.loadline"))
PROGRAM = sys.argv.pop(1)


def run(*arguments, request=None):
    return subprocess.run(
        [PROGRAM, *map(str, arguments)],
        input=None if request is None else json.dumps(request),
        capture_output=True,
        text=True,
    )


def answer(*arguments, request=None):
    done = run(*arguments, "--json", request=request)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


class CommandLine(unittest.TestCase):
    def test_a_model_has_its_published_size(self):
        self.assertEqual(answer("model", "Llama-3.1-8B-Instruct")["parameters"], 8_030_261_248)

    def test_memory_verdicts(self):
        # 70.6 billion 16-bit weights take 131 GiB.
        requests = [
            {"model": "Llama-3.1-70B-Instruct", "gpu": "H100", "num_gpus": n} for n in (1, 4)
        ]
        verdicts = [one["verdict"] for one in answer("serve", "-", request=requests)]
        self.assertEqual(verdicts, ["does_not_fit", "fits"])

    def test_a_search_is_the_same_on_any_number_of_threads(self):
        request = {"model": "Qwen3-8B", "gpu": "H100", "num_gpus": 16}
        one, three = (answer("search", "-", "--threads", n, request=request) for n in (1, 3))
        self.assertGreater(one["evaluated"], 100)
        self.assertEqual(one, three)

    def test_trials_are_the_same_on_any_number_of_threads(self):
        hour = SOURCE / "resources/examples/reference-hour.loadline"
        one, three = (
            answer("simulate", hour, "--trials", 20, "--device", "cpu", "--threads", n)
            for n in (1, 3)
        )
        self.assertEqual(one["trials"], 20)
        self.assertEqual(one, three)

    def test_bad_input_names_its_place(self):
        done = run("train", "-", request={"model": "Qwen3-8B", "gpu": "H100", "num_gpus": -1})
        self.assertEqual(done.returncode, 2)
        self.assertIn("num_gpus", done.stderr)

    def test_every_example_is_saved_whole_and_answered(self):
        self.assertTrue(EXAMPLES)
        for example in EXAMPLES:
            with self.subTest(example.name), tempfile.TemporaryDirectory() as folder:
                copy = Path(folder, "copy.loadline")
                answer("import", example, "-o", copy)
                saved = json.loads(example.read_text())
                self.assertEqual(json.loads(copy.read_text()), saved)
                answers = answer("run", copy, "--device", "cpu")
                for key in answers.keys() - {"overview"}:
                    self.assertEqual(len(answers[key]), len(saved.get(key, [])), key)


if __name__ == "__main__":
    unittest.main()
