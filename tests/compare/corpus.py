"""Finds shaders in folders, and makes each into a job that its reference accepts."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .jobs import NO_TARGET, OPENGL, STAGES, Compiler, Job, Status

MOST_BYTES = 40_000
MOST_ROUNDS = 12  # of emptying the lines that have errors
TARGETS = {
    "glsl": ["vulkan1.0", "vulkan1.1", "vulkan1.2", "vulkan1.3", OPENGL, NO_TARGET],
    "hlsl": ["vulkan1.1", "vulkan1.3"],
    "wgsl": ["vulkan1.0", "vulkan1.1", "vulkan1.3"],
}
PROFILES = {
    "vert": "vs",
    "tesc": "hs",
    "tese": "ds",
    "geom": "gs",
    "frag": "ps",
    "comp": "cs",
    "task": "as",
    "mesh": "ms",
}


@dataclass(frozen=True)
class Shader:
    language: str
    path: Path
    stage: str = ""
    flags: tuple[str, ...] = ()

    def job(self, target: str) -> Job:
        text = self.path.read_text(errors="replace").replace("\0", " ")
        return Job(self.language, str(self.path), text, target, self.stage, self.flags)


def listed_hlsl(folder: Path) -> Iterator[Shader]:
    """A suite of the judge's gives each file's flags."""
    for case in map(json.loads, (folder / "cases.jsonl").read_text().splitlines()):
        if case["tool"] == "spry-dxc":
            flags = tuple(flag for flag in case["args"] if not re.match(r"-spirv$|-fspv-target-env", flag))
            yield Shader("hlsl", folder / "files" / case["files"][0], flags=flags)


def named_shader(path: Path) -> Shader | None:
    words = path.name.split(".")
    stage = next((word for word in reversed(words[1:]) if word in STAGES), "")
    if words[-1] == "wgsl":
        return Shader("wgsl", path)
    if not stage:
        return None
    if "hlsl" in (words[0], words[-1]):
        return Shader("hlsl", path, flags=("-T", f"{PROFILES.get(stage, 'lib')}_6_8"))
    return Shader("glsl", path, stage) if words[-1] in (stage, "glsl") else None


def find_shaders(language: str, root: Path) -> list[Shader]:
    if language == "hlsl" and (root / "cases.jsonl").exists():
        shaders = list(listed_hlsl(root))
    else:
        paths = sorted(root.rglob("*")) if root.is_dir() else [root]
        shaders = [shader for path in paths if path.is_file() and (shader := named_shader(path))]
    return [shader for shader in shaders if shader.language == language and shader.path.stat().st_size <= MOST_BYTES]


def faulty_lines(reference: Compiler, job: Job) -> set[int] | None:
    """The lines to empty so that the reference accepts the job; None if that cannot be done."""
    emptied: set[int] = set()
    for _ in range(MOST_ROUNDS):
        outcome = reference(job.without_lines(emptied))
        if outcome.status is Status.ACCEPTED:
            return emptied
        lines = {error.line for error in outcome.errors if error.line}
        if lines <= emptied:
            return None
        emptied |= lines
    return None
