"""From a module, through MSL on the CPU, to the words that it leaves in its buffers."""

from array import array
from collections.abc import Sequence
from typing import Any

from tests.emit.translation import UNIFORM_BYTES, Buffers, Refused, Translation, translate
from tests.harness.device import BINDING_COUNT, Job, borrowed_device

from .stand_in import MEMORY_ADDRESS, Dispatch, run

Resource = dict[str, Any]
ALIGNMENT, TABLE_BYTES = 256, 4096


class Memory:
    """The job's buffers one after another, and then what Metal needs besides."""

    def __init__(self, job: Job) -> None:
        self.bytes = bytearray()
        self.words = [job.buffers.get(binding) or [0] for binding in range(BINDING_COUNT)]
        self.starts = [self.add(words, UNIFORM_BYTES) for words in self.words]
        self.pushed = self.add(job.push_constants, TABLE_BYTES)

    def add(self, words: Sequence[int], least_bytes: int) -> int:
        start = len(self.bytes)
        self.bytes += array("I", words).tobytes().ljust(least_bytes, b"\0")
        self.bytes += bytes(-len(self.bytes) % ALIGNMENT)
        return start

    def put(self, offset: int, value: int, size: int) -> None:
        self.bytes[offset : offset + size] = value.to_bytes(size, "little")

    def move_addresses(self) -> None:
        """The job has addresses in lavapipe's buffers among its words."""
        with borrowed_device() as device:
            buffers = sorted(zip(device.addresses, self.starts, strict=True), reverse=True)
        for at in range(0, len(self.bytes), 4):
            address = int.from_bytes(self.bytes[at : at + 8], "little")
            old, start = next((each for each in buffers if each[0] <= address), (0, 0))
            if old and address - old < UNIFORM_BYTES:
                self.put(at, MEMORY_ADDRESS + start + address - old, 8)

    def buffers_in(self, after: bytes) -> Buffers:
        return {
            binding: array("I", after[start : start + 4 * len(self.words[binding])]).tolist()
            for binding, start in enumerate(self.starts)
        }


def bind(resources: list[Resource], memory: Memory) -> dict[int, int]:
    """Does what the reflection asks of an application. Returns where the buffer at each index starts."""
    tables = {
        each["name"]: memory.add([], TABLE_BYTES)
        for each in resources
        if each["kind"] in ("argument_buffer", "buffer_sizes")
    }
    offsets = {}
    for each in resources:
        origin = each["origin"]["binding"]
        if each["name"] in tables:
            start = tables[each["name"]]
        elif each["kind"] in ("uniform_buffer", "storage_buffer", "push_constants"):
            start = memory.pushed if each["kind"] == "push_constants" else memory.starts[origin]
        else:
            raise Refused("textures, which the stand-in cannot run")
        if "argument_buffer" in each:
            memory.put(tables[each["argument_buffer"]] + 8 * each["binding"], MEMORY_ADDRESS + start, 8)
        else:
            offsets[each["binding"]] = start
        if "size_index" in each:
            memory.put(tables["spry_buffer_sizes"] + 4 * each["size_index"], 4 * len(memory.words[origin]), 4)
    return offsets


def specialized(translation: Translation, constants: dict[int, int]) -> tuple[str, list[int]]:
    """The text with its macros, and the size of the threadgroup. A macro gives an integer."""
    macros = "".join(f"#define SPRY_CONSTANT_{spec_id} {word}u\n" for spec_id, word in constants.items())
    sizes, ids = translation.reflection["workgroup_size"], translation.reflection["workgroup_size_ids"]
    if 0 in sizes:
        raise Refused("a workgroup whose size is computed, which this route does not follow")
    return macros + translation.text, [constants.get(spec_id, size) for size, spec_id in zip(sizes, ids, strict=True)]


def through_msl(job: Job, target: str = "msl3.2", flags: Sequence[str] = ()) -> Buffers:
    translation = translate(job.module, target, ["-x", "spirv", f"-fentry-point={job.entry}", *flags])
    constants = dict(zip(job.specialization[::2], job.specialization[1::2], strict=True))
    memory = Memory(job)
    if "reinterpret_cast" in translation.text:
        memory.move_addresses()
    offsets = bind(translation.reflection["resources"], memory)
    text, threads = specialized(translation, constants)
    return memory.buffers_in(run(text, Dispatch(bytes(memory.bytes), offsets, job.groups, threads, constants), target))
