"""The ways from a module, through written source, to the words that it leaves in its buffers."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from tests.compare import jobs
from tests.compare.dxc import Dxc
from tests.harness.device import BINDING_COUNT, UNIFORM_BINDING, Job, borrowed_device
from tests.harness.run import as_float
from tests.harness.shader import TestFailure
from tests.metal.route import through_msl

from .dawn import Dawn
from .opengl import OpenGl
from .translation import Buffers, Refused, Translation, bound_buffers, run_spry, translate

opengl, dawn, dxc = cache(OpenGl), cache(Dawn), cache(Dxc)


def translate_job(job: Job, target: str) -> Translation:
    return translate(job.module, target, ["-x", "spirv", f"-fentry-point={job.entry}"])


def specialized(job: Job, translation: Translation, declaration: str) -> dict[int, float]:
    """The job's constants as numbers. `declaration` is a pattern, with the id to fill in, that finds the type."""
    words = dict(zip(job.specialization[::2], job.specialization[1::2], strict=True))
    numbers: dict[int, float] = {}
    for spec_id, word in words.items():
        if found := re.search(declaration.format(spec_id), translation.text):
            is_negative = found[1] in ("int", "i32") and word >> 31
            numbers[spec_id] = as_float(word) if found[1].startswith("f") else word - (is_negative << 32)
    return numbers


def macros(job: Job, translation: Translation) -> list[str]:
    numbers = specialized(job, translation, r"(\w+)\(SPRY_CONSTANT_{}\)")
    return [f"#define SPRY_CONSTANT_{spec_id} {value}" for spec_id, value in numbers.items()]


def on_lavapipe(job: Job) -> Buffers:
    with borrowed_device() as device:
        return dict(enumerate(device.run(job)))


def through_vulkan_glsl(job: Job) -> Buffers:
    text = translate_job(job, "vulkan-glsl").text
    with borrowed_device() as device:
        target = device.newest_target
    module = run_spry(text.encode(), ["-fshader-stage=comp", f"--target-env={target}", "-fallow-binding-conflicts"])
    return on_lavapipe(replace(job, module=module, entry="main"))


def through_own_wgsl(job: Job) -> Buffers:
    translation = translate_job(job, "wgsl")
    moved = [each for each in bound_buffers(translation, job) if each.binding != each.origin]
    if moved or any(
        each["kind"] == "uniform_buffer" and each["binding"] != UNIFORM_BINDING
        for each in translation.reflection["resources"]
    ):
        raise Refused("a buffer has moved, which this route does not follow")
    module = run_spry(translation.text.encode(), ["-x", "wgsl", "--target-env=vulkan1.1"])
    return on_lavapipe(replace(job, module=module, entry=translation.reflection["entry_point"]))


def through_mesa(job: Job) -> Buffers:
    translation = translate_job(job, "essl310")
    if "GL_KHR_shader_subgroup" in translation.text:
        raise Refused("subgroup operations, which not every Mesa has")
    version, rest = translation.text.split("\n", 1)
    text = "\n".join([version, *macros(job, translation), rest])
    return opengl().dispatch(text, bound_buffers(translation, job), list(job.groups))


def through_dawn(job: Job) -> Buffers:
    translation = translate_job(job, "wgsl")
    numbers = specialized(job, translation, r"@id\({}\) override \w+: (\w+)")
    return dawn().dispatch(translation.text, bound_buffers(translation, job), list(job.groups), numbers)


def compile_with_spry(text: str, target: str, flags: list[str]) -> bytes:
    return run_spry(text.encode(), ["-x", "hlsl", "-fshader-stage=comp", f"--target-env={target}", *flags])


def compile_with_dxc(text: str, target: str, flags: list[str]) -> bytes:
    outcome = dxc()(jobs.Job("hlsl", "written", text, target, flags=("-T", "cs_6_6", "-Od", *flags)))
    if outcome.status is jobs.Status.CRASHED or "unimplemented" in outcome.first_error.message:
        raise Refused(f"DXC can make no SPIR-V of it: {outcome.first_error.message}")
    if outcome.status is jobs.Status.REFUSED:
        raise TestFailure(f"DXC refuses it: {outcome.first_error.message}")
    return outcome.module


def through_hlsl(model: str, compiler: Callable[[str, str, list[str]], bytes], job: Job) -> Buffers:
    """The device has one uniform buffer, so any other constant buffer becomes a tbuffer at a binding that is free."""
    translation = translate_job(job, model)
    text, resources = "\n".join([*macros(job, translation), translation.text]), translation.reflection["resources"]
    supplied = {"push_constants": job.push_constants, "workgroup_count": job.groups}
    bindings = [each["binding"] for each in resources if each["kind"] not in supplied]
    if bindings != [each["origin"]["binding"] for each in resources if each["kind"] not in supplied]:
        raise Refused("a buffer has moved, which this route does not follow")
    free = sorted(set(range(BINDING_COUNT)) - {UNIFORM_BINDING, *bindings})
    buffers = dict(job.buffers)
    for each in (each for each in resources if each["kind"] in supplied):
        bindings.append(free.pop())
        buffers[bindings[-1]] = [*supplied[each["kind"]], 0, 0, 0]
        text = re.sub(rf"cbuffer ({each['name']}) : register\(b\d+", rf"tbuffer \1 : register(t{bindings[-1]}", text)
    with borrowed_device() as device:
        target = min(device.newest_target, "vulkan1.3")
    language = ["-HV", "2018"] if model < "hlsl6" else ["-enable-16bit-types"]
    module = compiler(text, target, [*language, "-fvk-use-dx-layout"])
    results = on_lavapipe(replace(job, module=module, buffers=buffers, entry="main", specialization=()))
    return {each["binding"]: results[each["binding"]] for each in resources if each["kind"] == "storage_buffer"}


ROUTES: dict[str, Callable[[Job], Buffers]] = {
    "vulkan-glsl": through_vulkan_glsl,
    "wgsl": through_own_wgsl,
    "hlsl5": partial(through_hlsl, "hlsl5.1", compile_with_spry),
    "hlsl6": partial(through_hlsl, "hlsl6.6", compile_with_spry),
    "dxc": partial(through_hlsl, "hlsl6.6", compile_with_dxc),
    "mesa": through_mesa,
    "dawn": through_dawn,
    "msl": through_msl,
    "msl-arguments": partial(through_msl, flags=["--argument-buffers"]),
    "msl2.3": partial(through_msl, target="msl2.3"),
}
