"""A Node script that uses Dawn and stays running, with a line of JSON for each question and each answer."""

import json
import subprocess
from pathlib import Path
from typing import Any

from .jobs import REFERENCE

ANSWER = "answer: "  # Dawn prints warnings of its own in between


class NodeScript:
    def __init__(self, script: Path) -> None:
        self._name = script.name
        self._node = subprocess.Popen(
            ["node", script],
            cwd=REFERENCE / "checkers",
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            errors="replace",
        )

    def ask(self, question: object) -> Any:
        assert self._node.stdin and self._node.stdout
        print(json.dumps(question), file=self._node.stdin, flush=True)
        for line in self._node.stdout:
            if line.startswith(ANSWER):
                return json.loads(line.removeprefix(ANSWER))
        raise ChildProcessError(f"{self._name} has stopped, or the npm package 'webgpu' is not installed")
