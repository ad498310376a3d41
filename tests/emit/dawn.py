"""Dawn on lavapipe, in a Node process that stays running."""

import json
import subprocess
from array import array
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tests.compare.jobs import REFERENCE
from tests.harness.shader import TestFailure

from .translation import BoundBuffer, Buffers, Translation

ANSWER = "answer: "  # Dawn prints warnings of its own in between


class Dawn:
    def __init__(self) -> None:
        self._node = subprocess.Popen(
            ["node", Path(__file__).with_suffix(".mjs")],
            cwd=REFERENCE / "checkers",
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )

    def _ask(self, **request: object) -> Any:
        assert self._node.stdin and self._node.stdout
        print(json.dumps(request), file=self._node.stdin, flush=True)
        for line in self._node.stdout:
            if line.startswith(ANSWER):
                answer = json.loads(line.removeprefix(ANSWER))
                if "error" in answer:
                    raise TestFailure(f"Dawn refuses it: {answer['error'].splitlines()[0]}")
                return answer["result"]
        raise ChildProcessError("Dawn has stopped, or the npm package 'webgpu' is not installed")

    def dispatch(
        self, text: str, buffers: list[BoundBuffer], groups: list[int], constants: dict[int, float]
    ) -> Buffers:
        results = self._ask(text=text, buffers=[asdict(each) for each in buffers], groups=groups, constants=constants)
        return {int(origin): words for origin, words in results.items()}

    def draw(self, stages: list[Translation], constants: bytes, texels: bytes, size: int) -> bytes:
        described = [asdict(stage) for stage in stages]
        words = self._ask(stages=described, constants=list(constants), texels=list(texels), size=size)
        return array("I", words).tobytes()
