"""Tint, in a Node process that stays running. It says only whether it takes a source."""

from pathlib import Path

from .jobs import CLANG_ERROR, Job, Outcome, Status, refusal
from .node import NodeScript


class Tint:
    def __init__(self) -> None:
        self._script = NodeScript(Path(__file__).with_suffix(".mjs"))
        self(Job("wgsl", "a check that Tint is installed", "", "vulkan1.0"))

    def __call__(self, job: Job) -> Outcome:
        messages = self._script.ask(job.text).removeprefix("Error while parsing WGSL: ")
        return refusal(CLANG_ERROR, messages) if messages else Outcome(Status.ACCEPTED)
