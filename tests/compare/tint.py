"""Tint, in a Node process that stays running. It says only whether it takes a source."""

import json
import subprocess
from pathlib import Path

from .jobs import CLANG_ERROR, REFERENCE, Job, Outcome, Status, refusal

ANSWER = "answer: "  # Dawn prints warnings of its own in between


class Tint:
    def __init__(self) -> None:
        self._node = subprocess.Popen(
            ["node", Path(__file__).with_suffix(".mjs")],
            cwd=REFERENCE / "checkers",
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            errors="replace",
        )
        self(Job("wgsl", "a check that Tint is installed", "", "vulkan1.0"))

    def __call__(self, job: Job) -> Outcome:
        assert self._node.stdin and self._node.stdout
        print(json.dumps(job.text), file=self._node.stdin, flush=True)
        for line in self._node.stdout:
            if line.startswith(ANSWER):
                messages = json.loads(line.removeprefix(ANSWER)).removeprefix("Error while parsing WGSL: ")
                return refusal(CLANG_ERROR, messages) if messages else Outcome(Status.ACCEPTED)
        raise ChildProcessError("Tint has stopped, or the npm package 'webgpu' is not installed")
