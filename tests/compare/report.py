"""Groups differences by their cause, and writes examples of each."""

import re
import shlex
import shutil
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from .comparison import Difference, Kind
from .spry import command_for, suffix_of

EXPLANATIONS = Path(__file__).with_name("explained.txt")
EXAMPLES_KEPT = 3


@dataclass(frozen=True)
class Explanation:
    language: str
    kind: Kind
    pattern: re.Pattern[str]


def read_explanations() -> list[Explanation]:
    lines = [line for line in EXPLANATIONS.read_text().splitlines() if line[:1].isalpha()]
    rows = [line.split(maxsplit=2) for line in lines]
    return [Explanation(language, Kind(kind), re.compile(pattern)) for language, kind, pattern in rows]


def cause_of(message: str) -> str:
    """The message without the names and numbers that vary from one shader to the next."""
    message = re.sub(r"^'[^ ]*' *: *|(?<=: )%.*| %\w+ = .*", "", message)
    return re.sub(r"'[^']*'|\"[^\"]*\"|%\w+|-?\b\d[\w.]*", "_", message)[:110]


def quoted_lines(difference: Difference) -> list[str]:
    lines = difference.job.text.split("\n")
    numbers = dict.fromkeys(n for n in (difference.line, *difference.job.changed_lines) if 0 < n <= len(lines))
    return [f"{number}: {' '.join(lines[number - 1].split())[:160]}" for number in numbers]


def subject_of(difference: Difference) -> str:
    """What the message quotes first, and the version of GLSL."""
    found = re.search(r"'([^']*)'", difference.message)
    version = re.search(r"#\s*version (\d+)", difference.job.text)
    return f"{found[1] if found else ''}{f'@{version[1]}' if version else ''}"


class Report:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.unexplained: list[Difference] = []
        self.explained: list[Difference] = []
        self._explanations = read_explanations()

    def _is_explained(self, difference: Difference) -> bool:
        evidence = "\n".join([difference.message, *quoted_lines(difference), difference.job.text])
        return any(
            (known.language, known.kind) == (difference.job.language, difference.kind)
            and known.pattern.search(evidence)
            for known in self._explanations
        )

    def add(self, difference: Difference | None) -> None:
        if difference:
            (self.explained if self._is_explained(difference) else self.unexplained).append(difference)

    def count(self, *kinds: Kind) -> int:
        return sum(difference.kind in kinds for difference in self.unexplained)

    def count_explained(self, *kinds: Kind) -> int:
        return sum(difference.kind in kinds for difference in self.explained)

    def _write_example(self, difference: Difference, name: str) -> list[str]:
        job = difference.job
        source = self.folder / f"{name}.{suffix_of(job)}"
        source.write_bytes(job.text.encode())
        command = shlex.join(command_for(job, source.name, "a.spv"))
        version = re.search(r"#\s*version.*", job.text)
        heading = f"  {command}  # {job.origin}{f', {version[0].strip()}' if version else ''}"
        return [heading, *(f"    {line}" for line in (difference.message[:300], *quoted_lines(difference)))]

    def write(self) -> None:
        """Fills the folder with KIND.txt for each kind, commonest cause first, and with the examples that it names."""
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        for kind in Kind:
            groups: dict[str, list[Difference]] = defaultdict(list)
            for difference in self.unexplained:
                if difference.kind is kind:
                    groups[cause_of(difference.message)].append(difference)
            lines = []
            for rank, (cause, group) in enumerate(sorted(groups.items(), key=lambda item: -len(item[1]))):
                lines.append(f"{len(group)} x {cause}")
                lines += ["  of: " + ", ".join(sorted(set(map(subject_of, group))))]
                for index, difference in enumerate(sorted(group, key=lambda d: len(d.job.text))[:EXAMPLES_KEPT]):
                    lines += self._write_example(difference, f"{kind.value}{rank}-{index}")
            if lines:
                (self.folder / f"{kind.value}.txt").write_text("\n".join(lines) + "\n")

    def summary(self) -> str:
        counts = [f"{self.count(kind)} {kind.value}" for kind in Kind]
        return f"{', '.join(counts)}, and {len(self.explained)} explained; see {self.folder}"
