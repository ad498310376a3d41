"""Mutates shaders, and compares what spry and the language's reference make of each mutant."""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from random import Random

from ..harness.shader import TESTS
from ..harness.tools import BUILD
from .comparison import REFERENCES, Comparison, Kind
from .corpus import TARGETS, Shader, faulty_lines, find_shaders
from .jobs import Job
from .mutation import mutate, without_comments
from .report import Report

MUTANTS_OF_A_SHADER = 10
SHARE_CHANGED_TWICE = 0.2
ACCEPTANCE = (Kind.REFUSED, Kind.ACCEPTED)


def valid_job(comparison: Comparison, shader: Shader, random: Random) -> Job | None:
    """For the first of the shuffled targets at which little of the shader has to be emptied."""
    targets = TARGETS[shader.language]
    for target in random.sample(targets, len(targets)):
        job = shader.job(target)
        job = replace(job, text=without_comments(job.text))
        lines = faulty_lines(comparison.reference, job)
        if lines is not None and 3 * len(lines) <= job.text.count("\n"):
            return job.without_lines(lines)
    return None


def mutants_of(
    comparison: Comparison, folders: list[list[Shader]], options: argparse.Namespace, originals: Report
) -> Iterator[Job]:
    """A shader about which the compilers differ already is reported once, and not mutated."""
    for number in count():
        random = Random(f"{options.seed}/{number}")
        shader, donor = (random.choice(random.choice(folders)) for _ in range(2))
        job = valid_job(comparison, shader, random)
        if not job:
            continue
        if difference := comparison.compare(job):
            originals.add(difference)
            continue
        donor_text = without_comments(donor.job(job.target).text)
        for _ in range(options.walk or MUTANTS_OF_A_SHADER):
            mutant = mutate(job, donor_text, random)
            if mutant and random.random() < SHARE_CHANGED_TWICE:
                mutant = mutate(mutant, donor_text, random)
            if not mutant:
                continue
            yield mutant
            if options.walk and comparison.agreed_to_accept:
                job = replace(mutant, origin=job.origin, changed_lines=())


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 -m tests.compare.mutants", description=__doc__)
    parser.add_argument("language", choices=REFERENCES)
    parser.add_argument("folders", nargs="*", type=Path, help="drawn from equally (default: the project's tests)")
    parser.add_argument("--count", type=int, default=500, help="of mutants (default: %(default)s)")
    parser.add_argument(
        "--walk", type=int, metavar="STEPS", help="mutate each shader so often, keeping every valid change"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--interpret",
        type=float,
        default=0.1,
        metavar="SHARE",
        help="of mutants whose behaviour is compared (default: %(default)s)",
    )
    parser.add_argument(
        "--tolerate",
        type=float,
        default=0.5,
        metavar="PERCENT",
        help="of mutants on which acceptance may differ (default: %(default)s)",
    )
    parser.add_argument("--out", type=Path, help="where mutants/ and originals/ are replaced by the differences")
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    roots = options.folders or [TESTS / kind / options.language for kind in ("run", "listing")]
    folders = [find_shaders(options.language, root) for root in roots]
    if not all(folders):
        sys.exit(f"each folder must hold some {options.language.upper()}")
    out = options.out or BUILD / "compare" / options.language
    report, originals = Report(out / "mutants"), Report(out / "originals")
    comparison = Comparison(options.language)
    lottery = Random(options.seed)
    for mutant in islice(mutants_of(comparison, folders, options, originals), options.count):
        report.add(comparison.compare(mutant, interprets=lottery.random() < options.interpret))
    report.write()
    originals.write()

    unexplained = 100 * report.count(*ACCEPTANCE) / options.count
    explained = 100 * report.count_explained(*ACCEPTANCE) / options.count
    print(f"originals: {originals.summary()}")
    print(f"{options.count} mutants: {report.summary()}")
    print(f"acceptance differs on {unexplained + explained:.2f}%, and without an explanation on {unexplained:.2f}%")
    print(
        f"{comparison.interpreted} pairs of modules were interpreted"
        if comparison.has_interpreter
        else "behaviour was not compared: the judge is missing"
    )
    faults = report.count(Kind.CRASH, Kind.INVALID, Kind.BEHAVIOUR) + originals.count(Kind.CRASH, Kind.INVALID)
    return int(faults > 0 or unexplained > options.tolerate)


if __name__ == "__main__":
    sys.exit(main())
