"""The commands under test: each language goes through the one that stands in for its reference."""

import subprocess
import tempfile
from pathlib import Path

from ..harness.tools import BUILD, HANG_SECONDS, SANITIZER_REPORT
from .dxc import dxc_flags
from .jobs import CLANG_ERROR, GLSLANG_ERROR, NO_TARGET, OPENGL, Error, Job, Outcome, Status, refusal


def suffix_of(job: Job) -> str:
    return job.stage if job.language == "glsl" else job.language


def command_for(job: Job, source: str, module: str, optimizes: bool = False) -> list[str]:
    if job.language == "hlsl":
        return ["spry-dxc", *dxc_flags(job), source, "-Fo", module]
    output = [*(["-O"] if optimizes else []), source, "-o", module]
    if job.language == "wgsl":
        return ["spry", f"--target-env={job.target}", *output]
    if job.target == NO_TARGET:
        return ["spry-glslang", source]
    client = ["-G"] if job.target == OPENGL else ["--target-env", job.target]
    return ["spry-glslang", *client, "--amb", "--aml", *output]


class Spry:
    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory()

    def __call__(self, job: Job, optimizes: bool = False) -> Outcome:
        source, module = Path(self._folder.name, f"a.{suffix_of(job)}"), Path(self._folder.name, "a.spv")
        source.write_bytes(job.text.encode())
        module.unlink(missing_ok=True)
        name, *arguments = command_for(job, str(source), str(module), optimizes)
        try:
            done = subprocess.run(
                [str(BUILD / name), *arguments],
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                timeout=HANG_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            return Outcome(Status.CRASHED, (Error(0, "it does not finish"),))
        output = done.stdout.decode(errors="replace")
        if not 0 <= done.returncode < 100 or SANITIZER_REPORT.search(output):
            last_line = output.strip().rpartition("\n")[2]
            return Outcome(Status.CRASHED, (Error(0, f"status {done.returncode}: {last_line}"),))
        if done.returncode:
            return refusal(GLSLANG_ERROR if job.language == "glsl" else CLANG_ERROR, output)
        return Outcome(Status.ACCEPTED, module=module.read_bytes() if module.exists() else b"")
