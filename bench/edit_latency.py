"""Times spry-lsp from an edit to its diagnostics, beside one compilation of the same shader, and watches its memory.

Run it from the root as a module: python3 -m bench.edit_latency SHADER --flags='...'. It needs Linux.
"""

import argparse
import resource
import shlex
import statistics
import subprocess
import sys
import time
from pathlib import Path

from tests.lsp.client import BUILD, ERROR, Client

ROUNDS, ROUND_SIZE = 10, 10
MOST_RATIO, MOST_GROWTH = 1.5, 1.05


def processor_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_compilation(shader: Path, flags: list[str]) -> float:
    """Processor time for unoptimised SPIR-V, with the cost of starting the command spread over a round."""
    before = processor_seconds_of_children()
    command = [str(BUILD / "spry"), *flags, "-w", "-fsyntax-only", *[shader.name] * ROUND_SIZE]
    subprocess.run(command, cwd=shader.parent, check=True)
    return (processor_seconds_of_children() - before) / ROUND_SIZE


class Typist:
    """Replaces a line at the top of the shader, each time with a new one, so that the server's cache is no help."""

    def __init__(self, client: Client, shader: Path) -> None:
        self.client, self.shader, self.count = client, shader, 0
        self.line = int(shader.read_text(errors="replace").startswith("#version"))
        if any(item["severity"] == ERROR for item in client.open(shader)):
            sys.exit(f"{shader} has errors")
        self.replace_lines(0, "\n")

    def replace_lines(self, count: int, text: str) -> None:
        span = {"start": {"line": self.line, "character": 0}, "end": {"line": self.line + count, "character": 0}}
        self.client.change(self.shader, {"range": span, "text": text})

    def time_edit(self, is_broken: bool = False) -> float:
        """Time by the clock."""
        self.count += 1
        member = "x: f32" if self.shader.suffix == ".wgsl" else "float x;"
        start = time.perf_counter()
        self.replace_lines(1, f"struct Typed{self.count} {{ {'= ' * is_broken}{member} }};\n")
        return time.perf_counter() - start


def compare_times(typist: Typist, flags: list[str]) -> bool:
    """The verdict goes by processor time, which a busy machine does not stretch."""
    compilations, edits, waits = [], [], []
    for _ in range(ROUNDS):
        compilations.append(time_compilation(typist.shader, flags))
        before = typist.client.processor_seconds()
        waits += [typist.time_edit() for _ in range(ROUND_SIZE)]
        edits.append((typist.client.processor_seconds() - before) / ROUND_SIZE)
    compilation, edit = statistics.median(compilations), statistics.median(edits)
    print(f"one compilation        {compilation * 1000:6.1f} ms")
    print(f"edit to diagnostics    {edit * 1000:6.1f} ms, {edit / compilation:.2f} times as long")
    print(f"  by the clock         {statistics.median(waits) * 1000:6.1f} ms")
    return edit <= compilation * MOST_RATIO


def watch_memory(typist: Typist, edits: int) -> bool:
    sizes = []
    for tenth in range(1, 11):
        for number in range(edits // 10):
            typist.time_edit(is_broken=number % 2 == 1)
        typist.client.ask("completion", typist.shader)
        sizes.append(typist.client.resident_kilobytes())
        print(f"after {edits // 10 * tenth:6,} edits    {sizes[-1]:7,} KB")
    return sizes[-1] <= sizes[1] * MOST_GROWTH


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shader", type=Path, help="that no manifest lists")
    parser.add_argument("--flags", default="", help="whose paths start from the shader's folder")
    parser.add_argument("--edits", type=int, default=10_000, help="to watch the memory over")
    options = parser.parse_args()
    shader, flags = options.shader.resolve(), shlex.split(options.flags)
    with Client(shader.parent, {"flags": flags}) as client:
        typist = Typist(client, shader)
        is_quick = compare_times(typist, flags)
        is_flat = watch_memory(typist, options.edits)
    return int(not (is_quick and is_flat))


if __name__ == "__main__":
    sys.exit(main())
