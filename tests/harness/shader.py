"""A test shader, and the `// key: value` comments that say what is expected of it."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
INCLUDED_SUFFIXES = {".h", ".hlsli", ".conf"}
COMMON_KEYS = {"command", "flags", "needs", "validate"}
TOOLS = {"mesa", "spirv-val"}
KEY = r"// ([a-z][a-z-]*)(?:@(\S+))?:(?: |$)"
DIRECTIVE = re.compile(rf"{KEY}(.*?)\s*(?={KEY}|$)")


class TestFailure(Exception):
    """The reason that a test does not pass."""


class TestSkipped(Exception):
    """The reason that a test could not be run to its end."""


def find_shaders(root: Path) -> list[Path]:
    paths = sorted(root.rglob("*")) if root.is_dir() else [root]
    return [path for path in paths if not path.is_dir() and path.suffix not in INCLUDED_SUFFIXES]


def release_in(text: str) -> tuple[int, int]:
    """The first two numbers of the first version in the text."""
    found = re.search(r"(\d+)\.(\d+)", text)
    if not found:
        raise TestFailure(f"no version in '{text}'")
    return int(found[1]), int(found[2])


@dataclass(frozen=True)
class Directive:
    key: str
    place: str  # what follows an @ in the key
    value: str
    line: int


class Shader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.directives = [
            Directive(found[1], found[2] or "", found[3].strip(), number)
            for number, line in enumerate(path.read_bytes().splitlines(), start=1)
            for found in DIRECTIVE.finditer(line.decode(errors="replace"))
        ]
        self._needs = dict(word.split("=") for word in self.words("needs"))

    def allow_only(self, keys: set[str]) -> None:
        for directive in self.directives:
            if directive.key not in keys | COMMON_KEYS:
                raise TestFailure(f"line {directive.line}: this kind of test has no directive '{directive.key}'")
        if self._needs.keys() - TOOLS:
            raise TestFailure(f"a test can need only a release of {' or '.join(sorted(TOOLS))}")

    def all(self, *keys: str) -> list[Directive]:
        return [directive for directive in self.directives if directive.key in keys]

    def words(self, key: str) -> list[str]:
        """The words of every directive with this key, in order, split as a shell would."""
        return [word for directive in self.all(key) for word in shlex.split(directive.value)]

    def word(self, key: str, default: str) -> str:
        return " ".join(self.words(key)) or default

    def accepts(self, tool: str, release: tuple[int, int]) -> bool:
        return release >= release_in(self._needs.get(tool, "0.0"))

    def skip_unless_it_accepts(self, tool: str, release: tuple[int, int]) -> None:
        if not self.accepts(tool, release):
            raise TestSkipped(f"needs {tool} {self._needs[tool]}")
