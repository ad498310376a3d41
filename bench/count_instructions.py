"""Counts the machine instructions that a compilation takes, and fails if any count has grown.

Unlike a time, a count is the same on a busy machine. The recorded ones are for a Release build by gcc for x86-64.
"""

import argparse
import json
import platform
import re
import subprocess
import sys
import tempfile
from pathlib import Path

FOLDER = Path(__file__).parent
RECORD = FOLDER / "instruction_counts.json"
TOLERANCE = 1.10
REPEATED = re.compile(r"^// repeated\n(.*?)^// end\n", re.MULTILINE | re.DOTALL)
COPIES = 250


def expanded(text: str) -> str:
    """A large shader is kept as one copy of its headers, in which NN stands for the copy's number."""
    return REPEATED.sub(lambda part: "".join(part[1].replace("NN", str(n)) for n in range(COPIES)), text)


def count_instructions(compiler: Path, shader: Path, level: str) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        profile = Path(scratch, "profile")
        source = Path(scratch, shader.name)
        source.write_text(expanded(shader.read_text()))
        callgrind = ["valgrind", "--quiet", "--tool=callgrind", "--toggle-collect=context_run_in"]
        command = [str(compiler), level, str(source), "-o", f"{scratch}/module"]
        subprocess.run([*callgrind, f"--callgrind-out-file={profile}", *command], check=True)
        total = re.search(r"^totals: ([1-9]\d*)", profile.read_text(), re.MULTILINE)
    if not total:
        sys.exit(f"{compiler} has no symbol context_run_in to count within")
    return int(total[1])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("compiler", type=Path, help="the spry command")
    parser.add_argument("--record", action="store_true", help="take these counts as the ones to keep to")
    options = parser.parse_args()
    if platform.machine() != "x86_64":
        print("skipped: the recorded counts are for x86-64")
        return 0

    counts = {
        f"{shader.name} {level}": count_instructions(options.compiler, shader, level)
        for shader in sorted((FOLDER / "shaders").iterdir())
        for level in ("-O0", "-O")
    }
    if options.record:
        RECORD.write_text(json.dumps(counts, indent=4) + "\n")
    recorded: dict[str, int] = json.loads(RECORD.read_text())
    for name, count in counts.items():
        print(f"{name:24}{count:12,}{count / recorded[name] - 1:+8.1%}")
    return int(any(count > TOLERANCE * recorded[name] for name, count in counts.items()))


if __name__ == "__main__":
    sys.exit(main())
