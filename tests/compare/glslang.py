"""glslang, through its C interface. One process builds each table of builtins only once."""

import ctypes
from ctypes import c_char_p, c_int, c_size_t, c_void_p
from typing import Any

from .jobs import GLSLANG_ERROR, NO_TARGET, OPENGL, REFERENCE, STAGES, Job, Outcome, Status, refusal

SOURCE_GLSL = NO_PROFILE = TARGET_SPIRV = CLIENT_VULKAN = 1
CLIENT_OPENGL = 2
SPIRV_RULES, VULKAN_RULES, CASCADING_ERRORS = 1 << 3, 1 << 4, 1 << 7
AUTO_MAP_BINDINGS_AND_LOCATIONS = 3
SPIRV_MINOR_VERSIONS = {"vulkan1.0": 0, "vulkan1.1": 3, "vulkan1.2": 5, "vulkan1.3": 6, "vulkan1.4": 6, OPENGL: 0}


class Input(ctypes.Structure):
    _fields_ = (
        ("language", c_int),
        ("stage", c_int),
        ("client", c_int),
        ("client_version", c_int),
        ("target_language", c_int),
        ("target_language_version", c_int),
        ("code", c_char_p),
        ("default_version", c_int),
        ("default_profile", c_int),
        ("force_default_version_and_profile", c_int),
        ("forward_compatible", c_int),
        ("messages", c_int),
        ("resource", c_void_p),
        ("callbacks", c_void_p * 4),
    )


class Glslang:
    def __init__(self) -> None:
        self._library = ctypes.CDLL(str(REFERENCE / "lib/libglslang.so"))
        limits = ctypes.CDLL(str(REFERENCE / "lib/libglslang-default-resource-limits.so"))
        limits.glslang_default_resource.restype = c_void_p
        self._limits = limits.glslang_default_resource()
        self._call("initialize_process")

    def _call(self, name: str, *arguments: object, result: type = c_int) -> Any:
        function = getattr(self._library, f"glslang_{name}")
        function.restype = result
        return function(*arguments)

    def _input(self, job: Job) -> Input:
        given = Input(language=SOURCE_GLSL, stage=STAGES.index(job.stage), code=job.text.encode())
        given.default_version, given.default_profile = 100, NO_PROFILE
        given.resource, given.messages = self._limits, CASCADING_ERRORS
        if job.target == NO_TARGET:
            return given
        given.target_language = TARGET_SPIRV
        given.target_language_version = 1 << 16 | SPIRV_MINOR_VERSIONS[job.target] << 8
        given.messages |= SPIRV_RULES
        if job.target == OPENGL:
            given.client, given.client_version = CLIENT_OPENGL, 450
        else:
            given.client, given.client_version = CLIENT_VULKAN, 1 << 22 | int(job.target[-1]) << 12
            given.messages |= VULKAN_RULES
        return given

    def _log(self, owner: str, handle: c_void_p) -> str:
        log: bytes = self._call(f"{owner}_get_info_log", handle, result=c_char_p)
        return log.decode(errors="replace")

    def _link(self, program: c_void_p, given: Input) -> Outcome:
        if not self._call("program_link", program, given.messages) or not self._call("program_map_io", program):
            return refusal(GLSLANG_ERROR, self._log("program", program))
        self._call("program_SPIRV_generate", program, given.stage)
        words = self._call("program_SPIRV_get_ptr", program, result=c_void_p)
        count = self._call("program_SPIRV_get_size", program, result=c_size_t)
        return Outcome(Status.ACCEPTED, module=ctypes.string_at(words, 4 * count))

    def __call__(self, job: Job) -> Outcome:
        given = self._input(job)
        shader = c_void_p(self._call("shader_create", ctypes.byref(given), result=c_void_p))
        program = c_void_p(self._call("program_create", result=c_void_p))
        try:
            if job.target != NO_TARGET:
                self._call("shader_set_options", shader, AUTO_MAP_BINDINGS_AND_LOCATIONS)
            # The parser preprocesses too, and so sees what the command would.
            self._call("shader_set_preprocessed_code", shader, given.code)
            is_parsed = self._call("shader_parse", shader, ctypes.byref(given))
            if not is_parsed or GLSLANG_ERROR.search(self._log("shader", shader)):
                return refusal(GLSLANG_ERROR, self._log("shader", shader))
            if job.target == NO_TARGET:
                return Outcome(Status.ACCEPTED)
            self._call("program_add_shader", program, shader)
            return self._link(program, given)
        finally:
            self._call("program_delete", program)
            self._call("shader_delete", shader)
