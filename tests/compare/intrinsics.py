"""Calls each of DXC's intrinsics and methods with arguments of many types, and compares acceptance, the result's type
and its value."""

import argparse
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from ..harness.tools import BUILD
from .comparison import Comparison, Kind
from .jobs import Job
from .report import Report

SHARE_OF_STRAY_TYPES = 0.1
REALS = ["float", "float", "half", "min16float"]
INTEGERS = ["int", "uint", "int16_t", "uint16_t", "int64_t", "uint64_t"]
NUMBERS = [*REALS, *INTEGERS, "double"]
# What DXC's table calls each set of elements. Any other name is an element's own.
ELEMENTS = {
    "any": [*NUMBERS, "bool"],
    "numeric": NUMBERS,
    "numeric16_only": ["half", "int16_t", "uint16_t"],
    "numeric32": ["float", "int", "uint"],
    "numeric32_only": ["float", "int", "uint"],
    "float_like": REALS,
    "any_float": [*REALS, "double"],
    "float32_only": ["float"],
    "double_only": ["double"],
    "any_int": INTEGERS,
    "any_int32": ["int", "uint"],
    "int32_only": ["int", "uint"],
    "any_int64": ["int64_t", "uint64_t"],
    "int64_only": ["int64_t", "uint64_t"],
    "any_int16or32": ["int", "uint", "int16_t", "uint16_t"],
    "sint16or32_only": ["int", "int16_t"],
    "uint_only": ["uint"],
    "u64": ["uint64_t"],
    "p32i8": ["int8_t4_packed"],
    "p32u8": ["uint8_t4_packed"],
}
SAMPLERS = {"sampler": "plain", "any_sampler": "plain", "sampler_cmp": "comparing"}
TEXELS = ["float4", "float2", "float", "int4", "uint"]

SHADER = """
struct Inputs {{ {inputs}float unused; }};
StructuredBuffer<Inputs> inputs;
RWStructuredBuffer<double> results;
SamplerState plain;
SamplerComparisonState comparing;
{declarations}
static uint count;
template <typename T> struct Parts {{
    static void put(T x) {{ results[count++] = x; results[count++] = (T)0.5 + (T)2 + sizeof(T) * 4; }}
}};
template <typename T, int N> struct Parts<vector<T, N> > {{
    static void put(vector<T, N> x) {{ for (int i = 0; i < N; i++) Parts<T>::put(x[i]); }}
}};
template <typename T, int R, int C> struct Parts<matrix<T, R, C> > {{
    static void put(matrix<T, R, C> x) {{ for (int i = 0; i < R; i++) Parts<vector<T, C> >::put(x[i]); }}
}};
template <typename T> void put(T x) {{ Parts<T>::put(x); }}
void main() {{
    Inputs given = inputs[0];
    {statements}
}}
"""


@dataclass(frozen=True)
class Signature:
    receiver: str  # empty for a function
    name: str
    has_result: bool
    parameters: list[str]


def receiver_of(namespace: str) -> str | None:
    """None for what needs a stage or a set-up of its own, such as ray queries."""
    if namespace == "Intrinsics":
        return ""
    found = re.fullmatch(
        r"((?:RW)?(?:Texture[123C]\w+|Buffer|ByteAddressBuffer)|VkSampledTexture\w+)Methods", namespace
    )
    return found and found[1].replace("CUBE", "Cube").replace("ArrayMS", "MSArray").replace("Vk", "vk::")


def read_signatures(table: Path) -> Iterator[Signature]:
    receiver = None
    for line in table.read_text().splitlines():
        if found := re.match(r"namespace (\w+)", line):
            receiver = receiver_of(found[1])
        elif receiver is not None and (found := re.match(r"([^/]*?)\[\[.*\]\]\s*(\w+)\((.*)\)", line)):
            parameters = re.findall(r"\b(?:in|out|inout|ref) (?:[^,<]|<[^>]*>)*", found[3])
            yield Signature(receiver, found[2], found[1].strip() != "void", parameters)


class Caller:
    """Writes one call."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.types: list[str] = []
        self.sizes: dict[str, str] = {}

    def _size(self, name: str) -> str:
        return name if name.isdigit() else self.sizes.setdefault(name, self.random.choice("234"))

    def _shape(self, written: str | None) -> str:
        if written == "":
            return self.sizes.setdefault("", self.random.choice(["", "", "2", "3", "4", "2x2", "3x2", "1", "1x3"]))
        sizes = "x".join(self._size(name.strip()) for name in written.split(",")) if written else ""
        return "" if sizes == "1" else sizes

    def _type(self, written: str) -> str | None:
        if self.random.random() < SHARE_OF_STRAY_TYPES:
            return self.random.choice(ELEMENTS["any"]) + self.random.choice(["", "", "2", "3", "4", "2x2"])
        if found := re.fullmatch(r"\$type(\d)", written):
            return self.types[int(found[1]) - 1]
        found = re.fullmatch(r"(\w+)(?:<(.*)>)?", written)
        if not found or found[1] not in (*ELEMENTS, *ELEMENTS["any"], "float16_t"):
            return None
        return self.random.choice(ELEMENTS.get(found[1], [found[1]])) + self._shape(found[2])

    def shader(self, signature: Signature) -> str | None:
        inputs, declarations, before, arguments, after = "", "", "", [], ""
        for index, parameter in enumerate(signature.parameters):
            direction, *words, name = re.sub(r"\$match<[^>]*>", "", parameter).split()
            written = "".join(words)
            chosen = written if written in SAMPLERS else self._type(written)
            if not chosen:
                return None
            self.types.append(chosen)
            if chosen in SAMPLERS:
                arguments.append(SAMPLERS[chosen])
            elif direction == "ref":
                declarations += f"RWStructuredBuffer<{chosen}> places;"
                arguments.append("places[0]")
            elif direction != "in":
                before += f"{chosen} a{index}; "
                arguments.append(f"a{index}")
                after += f" put(a{index});" if name != "status" else ""
            elif re.fullmatch(r"o\d?", name):  # an offset, which has to be constant
                arguments.append(f"({chosen})1")
            else:
                inputs += f"{'row_major ' if re.search(r'[1-4]x', chosen) else ''}{chosen} a{index}; "
                arguments.append(f"given.a{index}")
        call = f"{'object.' if signature.receiver else ''}{signature.name}({', '.join(arguments)})"
        if signature.receiver:
            texel = "" if "Byte" in signature.receiver else f"<{self.random.choice(TEXELS)}>"
            declarations += f"{signature.receiver}{texel} object;"
        statements = f"{before}{f'put({call})' if signature.has_result else call};{after}"
        return SHADER.format(inputs=inputs, declarations=declarations, statements=statements)


def calls_of(signature: Signature, count: int, random: Random) -> Iterator[Job]:
    flags = ("-T", "ps_6_8", "-enable-16bit-types")
    for text in {Caller(random).shader(signature): None for _ in range(count)}:
        if text:
            lines = text.count("\n")
            shown = (2, 7, lines - 1)
            yield Job("hlsl", f"{signature.receiver} {signature.name}", text, "vulkan1.3", "", flags, shown)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tests.compare.intrinsics", description=__doc__)
    parser.add_argument("table", type=Path, help="utils/hct/gen_intrin_main.txt of DXC's source")
    parser.add_argument("--calls", type=int, default=4, help="of each signature (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", default="", metavar="PATTERN", help="of the names to call")
    options = parser.parse_args()
    report = Report(BUILD / "compare/hlsl/intrinsics")
    comparison = Comparison("hlsl")
    random = Random(options.seed)
    total = 0
    for signature in read_signatures(options.table):
        if re.search(options.only, f"{signature.receiver} {signature.name}"):
            for job in calls_of(signature, options.calls, random):
                total += 1
                report.add(comparison.compare(job, interprets=True))
    report.write()
    print(f"{total} calls, {comparison.interpreted} of them interpreted: {report.summary()}")
    return int(report.count(*Kind) > report.count(Kind.LINE))


if __name__ == "__main__":
    sys.exit(main())
