"""spirv-val, through the C interface of SPIRV-Tools."""

import ctypes
import os
from ctypes import POINTER, byref, c_char_p, c_size_t, c_void_p
from pathlib import Path

from .jobs import OPENGL, REFERENCE, Job

ENVIRONMENTS = {"vulkan1.0": 1, OPENGL: 9, "vulkan1.1": 18, "vulkan1.2": 23, "vulkan1.3": 25, "vulkan1.4": 26}
# The validator's options for the device features that a word in a source or among its flags asks for.
FEATURES = {
    "ScalarBlockLayout": ("scalar_block_layout", "-fvk-use-scalar-layout", "-fvk-use-dx-layout"),
    "WorkgroupScalarBlockLayout": ("scalar_block_layout",),
    "AllowOffsetTextureOperand": ("texture_offset_non_const", "NV_gpu_shader5"),
    "AllowLocalSizeId": ("",),
}


class Binary(ctypes.Structure):
    _fields_ = (("words", c_char_p), ("count", c_size_t))


class Diagnostic(ctypes.Structure):
    _fields_ = (("position", c_size_t * 3), ("message", c_char_p))


def features_of(job: Job) -> tuple[str, ...]:
    words = job.text + " ".join(job.flags)
    features = [feature for feature, signs in FEATURES.items() if any(sign in words for sign in signs)]
    if job.language == "hlsl":
        features.append("RelaxBlockLayout")
    if job.language == "wgsl" and job.target >= "vulkan1.2":
        features.append("UniformBufferStandardLayout")
    return tuple(features)


class Validator:
    def __init__(self) -> None:
        prefix = Path(os.environ.get("SPRY_SPIRV_TOOLS", REFERENCE))
        self._library = ctypes.CDLL(str(prefix / "lib/libSPIRV-Tools-shared.so"))
        self._library.spvContextCreate.restype = self._library.spvValidatorOptionsCreate.restype = c_void_p
        self._contexts = {name: c_void_p(self._library.spvContextCreate(n)) for name, n in ENVIRONMENTS.items()}

    def __call__(self, question: tuple[bytes, str, tuple[str, ...]]) -> str:
        """Takes a module, its target and its features. Returns what is wrong with it, or nothing."""
        module, target, features = question
        options = c_void_p(self._library.spvValidatorOptionsCreate())
        for feature in features:
            getattr(self._library, f"spvValidatorOptionsSet{feature}")(options, True)
        diagnostic = POINTER(Diagnostic)()
        binary = Binary(module, len(module) // 4)
        failed = self._library.spvValidateWithOptions(self._contexts[target], options, byref(binary), byref(diagnostic))
        message: str = diagnostic[0].message.decode(errors="replace") if diagnostic else "invalid"
        self._library.spvDiagnosticDestroy(diagnostic)
        self._library.spvValidatorOptionsDestroy(options)
        return " ".join(message.split()) if failed else ""
