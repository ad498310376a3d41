#!/usr/bin/env python3
"""Writes a hash index beside each table of names under src/, so that the library builds nothing at run time.

A table is a .def file in a folder called `tables`. Its rows are macro calls that start in the first column, with a
name as their first argument. NAME.def gives NAME.gen.h, which defines the NameIndex LANGUAGE_NAME_index.
"""

import argparse
import re
import struct
import sys
from collections.abc import Iterable
from pathlib import Path

SOURCES = Path(__file__).resolve().parent.parent / "src"
ROW = re.compile(r'^[A-Z][A-Z0-9_]*\(\s*(?:"(\w+)"|(GL_\w+))?', re.MULTILINE)
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
INCLUDE = re.compile(r'^#include "(.*)"', re.MULTILINE)
COLUMNS = 120


def slot_of(name: str, mask: int) -> int:
    """Matches name_hash_step in src/base/name.h."""
    odd, words = 0x9E3779B97F4A7C15, 1 << 64
    padded = name.encode() + bytes(16 - len(name) % 16)
    value = 0
    for low, high in struct.iter_unpack("<QQ", padded):
        total = ((low ^ value) * odd + high) % words
        value = (total ^ total >> 32) * odd % words >> 32
    return value & mask


def table_text(table: Path) -> str:
    """A long table can be in parts, which it includes."""
    return INCLUDE.sub(lambda found: table_text(SOURCES / found[1]), COMMENT.sub("", table.read_text()))


def wrapped(items: Iterable[str]) -> str:
    lines = ["   "]
    for item in items:
        if len(lines[-1]) + len(item) >= COLUMNS:
            lines.append("   ")
        lines[-1] += f" {item}"
    return "\n".join(lines)


def numbers(name: str, values: list[int]) -> str:
    return f"static const uint16_t {name}[] = {{\n{wrapped(f'{value},' for value in values)}\n}};\n"


def index_text(table: Path, names: list[str]) -> str:
    rows: dict[str, list[int]] = {}
    for row, name in enumerate(names, 1):
        rows.setdefault(name, []).append(row)

    slots = [0] * (1 << (2 * len(rows)).bit_length())
    spelling_at, next_row = [0] * (len(names) + 1), [0] * (len(names) + 1)
    offset = 0
    for name, own in rows.items():
        at = slot_of(name, len(slots) - 1)
        while slots[at]:
            at = (at + 1) % len(slots)
        slots[at] = own[0]
        for row, following in zip(own, [*own[1:], 0], strict=True):
            spelling_at[row], next_row[row] = offset, following
        offset += len(name) + 1

    # A structure of strings, because one long literal is more than some compilers take.
    prefix = f"{table.parent.parent.name}_{table.stem}"
    fields = wrapped(f"char n{i}[{len(name) + 1}];" for i, name in enumerate(rows))
    spellings = wrapped(f'"{name}",' for name in rows)
    return (
        f"/* Generated from {table.name} by tools/generate_name_indexes.py. */\n/* clang-format off */\n"
        f"static const struct {{\n{fields}\n}} {prefix}_spellings = {{\n{spellings}\n}};\n"
        f"{numbers(f'{prefix}_spelling_at', spelling_at)}{numbers(f'{prefix}_next_row', next_row)}"
        f"{numbers(f'{prefix}_slots', slots)}"
        f"static const NameIndex {prefix}_index = {{\n    (const char *)&{prefix}_spellings, {prefix}_spelling_at,\n"
        f"    {prefix}_next_row, {prefix}_slots, {len(slots) - 1},\n}};\n"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if an index is stale, and write nothing")
    is_check = parser.parse_args().check

    stale = False
    for table in sorted(SOURCES.glob("*/tables/*.def")):
        names = [quoted or bare for quoted, bare in ROW.findall(table_text(table))]
        if not all(names):
            sys.exit(f"{table}: row {names.index('') + 1} does not start with a name")
        target, text = table.with_suffix(".gen.h"), index_text(table, names)
        if target.exists() and target.read_text() == text:
            continue
        if is_check:
            print(f"{target} is stale: run tools/generate_name_indexes.py", file=sys.stderr)
            stale = True
        else:
            target.write_text(text)
    return int(stale)


if __name__ == "__main__":
    sys.exit(main())
