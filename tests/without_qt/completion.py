"""Presses Tab in real shells.

usage: completion.py LOADLINE_CLI
"""

import os
import pty
import re
import select
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(sys.argv.pop(1))
# What is typed, and the words that Tab makes of it.
CASES = {
    "capa": ["capacity"],
    "--json traf": ["--json", "traffic"],
    "simulate --hos": ["simulate", "--hosting"],
    "simulate --controller o": ["simulate", "--controller", "ofo"],
    "launch --for=ax": ["launch", "--for=axolotl"],
    "model qwen3-32": ["model", "Qwen3-32B"],
    "import --gpu h20 --gpu l40s": ["import", "--gpu", "h20", "--gpu", "L40S"],
    r"import --gpu RTX\ 409": ["import", "--gpu", "RTX 4090"],
    "train my": ["train", "my request.json"],
    "train --project my": ["train", "--project", "my request.json"],
    "completion z": ["completion", "zsh"],
}


def offers(*words):
    done = subprocess.run([PROGRAM, "__complete", *words], capture_output=True, text=True)
    return [line.partition("\t")[0] for line in done.stdout.splitlines()]


class Shell:
    def __init__(self, command, folder):
        self.id, self.terminal = pty.fork()
        if self.id == 0:
            os.chdir(folder)
            path = f"{PROGRAM.parent}:{os.environ['PATH']}"
            os.execvpe(command[0], command, {"PATH": path, "HOME": folder, "TERM": "dumb"})

    def enter(self, keys):
        """Types a line, and returns the words that it prints in angle brackets before END."""
        os.write(self.terminal, keys.encode() + b"\r")
        seen = b""
        while b"<END>" not in seen:
            if not select.select([self.terminal], [], [], 30)[0]:
                raise TimeoutError(seen.decode())
            seen += os.read(self.terminal, 4096)
        return re.findall(r"<([^<>%]+)>", seen.decode())[:-1]

    def close(self):
        os.kill(self.id, signal.SIGKILL)
        os.waitpid(self.id, 0)
        os.close(self.terminal)


class Completion(unittest.TestCase):
    def check(self, command, set_up):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "my request.json").touch()
            shell = Shell(command, folder)
            try:
                shell.enter(f"{set_up}; printf '<%s>' END")
                for typed, words in CASES.items():
                    # After Tab, Ctrl+A and Ctrl+E make the line print its own words.
                    printed = shell.enter(f"loadline-cli {typed}\t\x01printf '<%s>' \x05 END")
                    self.assertEqual(printed, ["loadline-cli", *words])
            finally:
                shell.close()

    def test_bash(self):
        self.check(["bash", "--norc"], "source <(loadline-cli completion bash)")

    def test_zsh(self):
        set_up = "autoload compinit; compinit -u; source <(loadline-cli completion zsh)"
        self.check(["zsh", "-f", "-o", "emacs"], set_up)

    def test_zsh_from_its_folder(self):
        set_up = "loadline-cli completion zsh >_loadline-cli; fpath+=$PWD; autoload compinit"
        self.check(["zsh", "-f", "-o", "emacs"], set_up + "; compinit -u")

    def test_fish(self):
        self.check(["fish", "--no-config"], "loadline-cli completion fish | source")

    def test_every_command_and_option_of_the_help_is_offered(self):
        def help_of(*command):
            return subprocess.check_output([PROGRAM, *command, "--help"], text=True)

        commands = re.findall(r"^  ([a-z]+) ", help_of(), re.M)
        self.assertEqual(offers(""), commands)
        for command in commands:
            options = re.findall(r"^  (?:-\w,)?(--[\w-]+)", help_of(command), re.M)
            self.assertCountEqual(offers(command, "--"), options)


if __name__ == "__main__":
    unittest.main()
