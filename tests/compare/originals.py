"""Compares spry with the language's reference on shaders as they are written. A shader with errors is split: it must
compile with those lines emptied, and each of them must be refused by itself."""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ..harness.tools import BUILD
from .comparison import REFERENCES, Comparison, Kind
from .corpus import TARGETS, faulty_lines, find_shaders
from .jobs import Compiler, Job, Status
from .report import Report


def split(reference: Compiler, job: Job) -> Iterator[Job]:
    lines = faulty_lines(reference, job)
    yield job.without_lines(lines or set())
    for line in sorted(lines or ()):
        yield replace(job.without_lines(set(lines or ()) - {line}), changed_lines=(line,))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tests.compare.originals", description=__doc__)
    parser.add_argument("language", choices=REFERENCES)
    parser.add_argument("paths", nargs="+", type=Path, help="files and folders")
    parser.add_argument("--target", action="append", help="one of those to try (default: all)")
    parser.add_argument("--interpret", action="store_true", help="also compare behaviour")
    parser.add_argument("--out", type=Path, help="where originals/ is replaced by the differences")
    options = parser.parse_args()
    report = Report((options.out or BUILD / "compare" / options.language) / "originals")
    comparison = Comparison(options.language)
    shaders = [shader for path in options.paths for shader in find_shaders(options.language, path)]
    total = 0
    for job in (shader.job(target) for shader in shaders for target in options.target or TARGETS[options.language]):
        for part in split(comparison.reference, job):
            total += 1
            difference = comparison.compare(part, options.interpret)
            report.add(difference)
            if not part.changed_lines and (difference or comparison.spry(part).status is not Status.ACCEPTED):
                break  # the other parts would repeat it
    report.write()
    print(f"{total} cases from {len(shaders)} shaders: {report.summary()}")
    return int(report.count(*Kind) > report.count(Kind.LINE))


if __name__ == "__main__":
    sys.exit(main())
