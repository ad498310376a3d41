"""Dawn on lavapipe, in a Node process that stays running."""

from array import array
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tests.compare.node import NodeScript
from tests.harness.shader import TestFailure

from .translation import BoundBuffer, Buffers, Translation


class Dawn:
    def __init__(self) -> None:
        self._script = NodeScript(Path(__file__).with_suffix(".mjs"))

    def _ask(self, **request: object) -> Any:
        answer = self._script.ask(request)
        if "error" in answer:
            raise TestFailure(f"Dawn refuses it: {answer['error'].splitlines()[0]}")
        return answer["result"]

    def dispatch(
        self, text: str, buffers: list[BoundBuffer], groups: list[int], constants: dict[int, float]
    ) -> Buffers:
        results = self._ask(text=text, buffers=[asdict(each) for each in buffers], groups=groups, constants=constants)
        return {int(origin): words for origin, words in results.items()}

    def draw(self, stages: list[Translation], constants: bytes, texels: bytes, size: int) -> bytes:
        described = [asdict(stage) for stage in stages]
        words = self._ask(stages=described, constants=list(constants), texels=list(texels), size=size)
        return array("I", words).tobytes()
