"""Checks MSL with the stand-in for Metal's library. A module is first written as MSL by spry."""

import argparse
import random
import re
import sys
from collections import Counter
from pathlib import Path

from tests.emit.translation import Refused, translate
from tests.harness.shader import TestFailure

from .stand_in import check


def programs_in(path: Path, options: argparse.Namespace) -> list[str]:
    if path.suffix == ".spv":
        return [translate(path.read_bytes(), options.target, ["-x", "spirv", *options.flag]).text]
    # Tint's files have a program for each entry point, and its warnings before any of them.
    return re.findall(r"^#include <metal_stdlib>.*?(?=^//\n// \w+\n//\n|\Z)", path.read_text(), flags=re.M | re.S) or [
        path.read_text()
    ]


def outcome(path: Path, options: argparse.Namespace) -> str:
    try:
        for program in programs_in(path, options):
            check(program, options.target)
    except Refused as refusal:
        print(f"refused {path}: {refusal}")
        return "refused by spry"
    except TestFailure as failure:
        print(f"FAIL {path}: {str(failure).splitlines()[0]}", flush=True)
        return "failed"
    return "passed"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tests.metal", description=__doc__, fromfile_prefix_chars="@")
    parser.add_argument("paths", nargs="+", type=Path, help="MSL, modules named *.spv, or folders")
    parser.add_argument("--glob", default="*", help="the files to take from a folder")
    parser.add_argument("--target", default="msl3.2")
    parser.add_argument("--flag", action="append", default=[], help="for spry, as in --flag=-O")
    parser.add_argument("--sample", type=int, metavar="COUNT", help="take only so many files, at random")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--at-least", type=float, default=100, metavar="PERCENT")
    options = parser.parse_args()
    paths = [path for root in options.paths for path in (sorted(root.rglob(options.glob)) if root.is_dir() else [root])]
    paths = [path for path in paths if path.is_file() and not path.read_bytes().startswith(b"SKIP")]
    if options.sample:
        paths = random.Random(options.seed).sample(paths, options.sample)
    tally = Counter(outcome(path, options) for path in paths)
    print(", ".join(f"{count} {kind}" for kind, count in tally.most_common()))
    return int(not paths or 100 * tally["passed"] < options.at_least * len(paths))


if __name__ == "__main__":
    sys.exit(main())
