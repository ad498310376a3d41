"""Gives one job to spry and to its language's reference, and says how they differ."""

import hashlib
import importlib
import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from .dxc import Dxc
from .glslang import Glslang
from .jobs import Compiler, Job, Outcome, Status
from .spry import Spry
from .tint import Tint
from .validator import Validator, features_of
from .worker import Worker

REFERENCES: dict[str, Callable[[], Compiler]] = {"glsl": Glslang, "hlsl": Dxc, "wgsl": Tint}
JUDGE = Path(os.environ.get("SPRY_JUDGE", "../shared/judge"))
# The numbers in these are the shader's own, so nothing promises a valid module.
INLINE_SPIRV = re.compile(r"\bspirv_[a-z_]+\b\s*\(|vk::(ext_|Spirv|spvexec)")


class Kind(Enum):
    CRASH = "crash"
    INVALID = "invalid"  # spry's module
    BEHAVIOUR = "behaviour"  # or interface
    REFUSED = "refused"  # by spry alone
    ACCEPTED = "accepted"  # by spry alone
    LINE = "line"  # of the first error


@dataclass(frozen=True)
class Difference:
    kind: Kind
    job: Job
    message: str
    line: int = 0


def start_interpreter() -> Callable[[tuple[bytes, bytes, bool, bool]], str]:
    sys.path.append(str(JUDGE))
    spvsame = importlib.import_module("spvsame")

    def difference(question: tuple[bytes, bytes, bool, bool]) -> str:
        reference, candidate, has_names, is_loose = question
        verdict = spvsame.compare(reference, candidate, names=has_names, loose_interface=is_loose)
        return str(verdict.reason) if verdict.status == "differs" else ""

    return difference


class Comparison:
    def __init__(self, language: str) -> None:
        self.reference: Compiler = Worker(REFERENCES[language], Outcome(Status.CRASHED)).ask
        self.spry = Spry()
        self.has_interpreter = (JUDGE / "spvsame").is_dir()
        self.interpreted = 0
        self.agreed_to_accept = False  # the latest job
        self._validator = Worker(Validator, "the validator crashed")
        self._interpreter = Worker(start_interpreter, "") if self.has_interpreter else None
        self._seen: set[bytes] = set()

    def _is_new(self, *parts: bytes) -> bool:
        """Many mutants give the same modules."""
        count = len(self._seen)
        self._seen.add(hashlib.sha256(b"/".join(parts)).digest())
        return len(self._seen) > count

    def fault_of(self, job: Job, module: bytes) -> str:
        return self._validator.ask((module, job.target, features_of(job))) if module else ""

    def _unsoundness(self, job: Job, ours: Outcome, prefix: str = "") -> Difference | None:
        if ours.status is Status.CRASHED:
            return Difference(Kind.CRASH, job, prefix + ours.first_error.message)
        fault = "" if INLINE_SPIRV.search(job.text) else self.fault_of(job, ours.module)
        return Difference(Kind.INVALID, job, prefix + fault) if fault else None

    def _behaviour(self, job: Job, wanted: bytes, got: bytes, has_names: bool = False) -> Difference | None:
        if not self._interpreter or not self._is_new(wanted, got):
            return None
        self.interpreted += 1
        reason = self._interpreter.ask((wanted, got, has_names, job.language != "glsl"))
        return Difference(Kind.BEHAVIOUR, job, reason) if reason else None

    def _of_modules(self, job: Job, theirs: Outcome, ours: Outcome, interprets: bool) -> Difference | None:
        optimized = ours  # DXC's command optimises by default
        if job.language != "hlsl" and self._is_new(ours.module):
            optimized = self.spry(job, optimizes=True)
            if optimized.status is Status.REFUSED:
                return Difference(Kind.REFUSED, job, f"with -O: {optimized.first_error.message}")
            if found := self._unsoundness(job, optimized, "with -O: "):
                return found
        if not interprets:
            return None
        # Tint gives no module, so WGSL's two are compared with each other.
        if job.language == "wgsl":
            return None if optimized is ours else self._behaviour(job, ours.module, optimized.module)
        if self.fault_of(job, theirs.module):
            return None
        found = self._behaviour(job, theirs.module, ours.module, has_names=job.language == "glsl")
        return found or self._behaviour(job, theirs.module, optimized.module)

    def compare(self, job: Job, interprets: bool = False) -> Difference | None:
        self.agreed_to_accept = False
        ours = self.spry(job)
        if found := self._unsoundness(job, ours):
            return found
        theirs = self.reference(job)
        if theirs.status is Status.CRASHED:
            return None
        if ours.status is Status.REFUSED and theirs.status is Status.REFUSED:
            wanted, got = theirs.first_error, ours.first_error
            # A parser may notice a syntax error well after its cause.
            if wanted.line in (0, got.line) or "syntax error" in wanted.message:
                return None
            return Difference(Kind.LINE, job, f"{wanted.message} <> {got.message}", wanted.line)
        if theirs.status is Status.REFUSED:
            return Difference(Kind.ACCEPTED, job, theirs.first_error.message, theirs.first_error.line)
        if ours.status is Status.REFUSED:
            # A source that gets only an invalid module from the reference is rightly refused.
            if self.fault_of(job, theirs.module):
                return None
            return Difference(Kind.REFUSED, job, ours.first_error.message, ours.first_error.line)
        found = self._of_modules(job, theirs, ours, interprets) if ours.module else None
        self.agreed_to_accept = not found
        return found
