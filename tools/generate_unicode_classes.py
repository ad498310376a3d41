#!/usr/bin/env python3
"""Writes src/wgsl/parse/unicode.gen.h: which code points may start or continue a WGSL identifier.

Python's own identifiers are defined by the same two properties, XID_Start and XID_Continue, so its database is the
source. WGSL fixes the version of Unicode, which is the one that Python 3.11 has.
"""

import argparse
import sys
import textwrap
import unicodedata
from itertools import groupby
from pathlib import Path

TARGET = Path(__file__).resolve().parent.parent / "src/wgsl/parse/unicode.gen.h"
UNICODE_VERSION = "14.0.0"


def class_of(code_point: int) -> int:
    """Matches IdentifierClass in src/wgsl/parse/unicode.h."""
    return chr(code_point).isidentifier() + f"a{chr(code_point)}".isidentifier()


def table_text() -> str:
    runs = groupby(range(0x80, sys.maxunicode + 1), class_of)
    words = " ".join(f"0x{next(run) << 2 | kind:X}," for kind, run in runs)
    return (
        f"/* Generated from Unicode {UNICODE_VERSION} by tools/generate_unicode_classes.py. */\n"
        "/* clang-format off */\n"
        "/* The first code point of each run, shifted left by two bits, and the run's IdentifierClass. */\n"
        f"static const uint32_t identifier_runs[] = {{\n{textwrap.indent(textwrap.fill(words, 116), '    ')}\n}};\n"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if the table is stale, and write nothing")
    is_check = parser.parse_args().check

    if unicodedata.unidata_version != UNICODE_VERSION:
        sys.exit(f"this Python has Unicode {unicodedata.unidata_version}, and WGSL needs {UNICODE_VERSION}")
    if not is_check:
        TARGET.write_text(table_text())
    elif TARGET.read_text() != table_text():
        sys.exit(f"{TARGET} is stale: run tools/generate_unicode_classes.py")
    return 0


if __name__ == "__main__":
    sys.exit(main())
