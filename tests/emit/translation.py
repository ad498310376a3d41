"""Source that spry has written, with its reflection."""

import json
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tests.harness.device import Job
from tests.harness.shader import TestFailure
from tests.harness.tools import BUILD, HANG_SECONDS, require_no_crash

Buffers = dict[int, list[int]]  # by the binding that each has in the input
UNIFORM_BYTES = 16384  # a uniform buffer must be as long as its block, whatever the test fills


class Refused(Exception):
    """spry says that the target cannot express the shader, or the driver that it lacks a feature."""


@dataclass(frozen=True)
class Translation:
    text: str
    reflection: dict[str, Any]


@dataclass(frozen=True)
class BoundBuffer:
    origin: int
    binding: int
    is_uniform: bool
    words: list[int]


def run_spry(source: bytes, flags: Sequence[str]) -> bytes:
    command = [str(BUILD / "spry"), *flags, "-", "-o", "-"]
    done = subprocess.run(command, input=source, capture_output=True, timeout=HANG_SECONDS, check=False)
    require_no_crash(done.returncode, done.stderr.decode(errors="replace"))
    if done.returncode:
        raise TestFailure(done.stderr.decode(errors="replace"))
    return done.stdout


def translate(source: bytes, target: str, flags: Sequence[str] = ()) -> Translation:
    with tempfile.TemporaryDirectory() as scratch:
        reflection = Path(scratch, "reflection.json")
        try:
            text = run_spry(source, [f"--emit={target}", f"--emit-reflection={reflection}", *flags])
        except TestFailure as failure:
            if "cannot be written as" in str(failure):
                raise Refused(str(failure).partition("error: ")[2].splitlines()[0]) from failure
            raise
        return Translation(text.decode(), json.loads(reflection.read_text()))


def bound_buffers(translation: Translation, job: Job) -> list[BoundBuffer]:
    """The job's buffers, where the reflection says that they went."""
    buffers = []
    for resource in translation.reflection["resources"]:
        origin, is_uniform = resource["origin"]["binding"], resource["kind"] != "storage_buffer"
        words = list(job.push_constants if resource["kind"] == "push_constants" else job.buffers.get(origin) or [0])
        padding = [0] * (UNIFORM_BYTES // 4 - len(words)) if is_uniform else []
        buffers.append(BoundBuffer(origin, resource["binding"], is_uniform, words + padding))
    origins = [buffer.origin for buffer in buffers if not buffer.is_uniform]
    if len(set(origins)) < len(origins):
        raise Refused("two variables share a buffer, which these tests do not bind")
    return buffers
