"""One compilation, and what a compiler makes of it."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

REFERENCE = Path(os.environ.get("SPRY_REFERENCE", Path.home() / ".cache/spry-reference"))
# In the order that glslang numbers them.
STAGES = "vert tesc tese geom frag comp rgen rint rahit rchit rmiss rcall task mesh".split()  # noqa: SIM905
OPENGL = "opengl4.5"
NO_TARGET = "none"  # GLSL that is only checked


@dataclass(frozen=True)
class Job:
    language: str
    origin: str  # the file that the text came from, and what was done to it
    text: str
    target: str
    stage: str = ""  # of GLSL
    flags: tuple[str, ...] = ()  # DXC's
    changed_lines: tuple[int, ...] = ()

    def without_lines(self, numbers: set[int]) -> "Job":
        lines = self.text.split("\n")
        return replace(self, text="\n".join("" if n in numbers else line for n, line in enumerate(lines, start=1)))


class Status(Enum):
    ACCEPTED = "accepted"
    REFUSED = "refused"
    CRASHED = "crashed"


@dataclass(frozen=True)
class Error:
    line: int  # 0 if it has none
    message: str


@dataclass(frozen=True)
class Outcome:
    status: Status
    errors: tuple[Error, ...] = ()
    module: bytes = b""

    @property
    def first_error(self) -> Error:
        return self.errors[0] if self.errors else Error(0, "no message")


Compiler = Callable[[Job], Outcome]


GLSLANG_ERROR = re.compile(
    r"^ERROR: (?!\d+ compilation errors)(?:[^:\n]*:(?P<line>\d+): )?(?P<message>.*(?:\nGL_\w+)*)", re.M
)
CLANG_ERROR = re.compile(r"^(?:[^:\n]*:(?P<line>\d+):\d+:? |[^:\n]*: )?(?:fatal )?error: (?P<message>.*)", re.M)


def refusal(pattern: re.Pattern[str], output: str) -> Outcome:
    errors = [Error(int(found["line"] or 0), " ".join(found["message"].split())) for found in pattern.finditer(output)]
    return Outcome(Status.REFUSED, tuple(errors) or (Error(0, output.strip().partition("\n")[0]),))
