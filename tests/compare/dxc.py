"""DXC, through the COM interfaces of the libdxcompiler that SPRY_DXCOMPILER names."""

import ctypes
import os
from ctypes import POINTER, byref, c_char_p, c_int32, c_size_t, c_uint32, c_void_p, c_wchar_p
from typing import Any
from uuid import UUID

from .jobs import CLANG_ERROR, Job, Outcome, Status, refusal

COMPILER_CLASS = UUID("73e22d93-e6ce-47f3-b5bf-f0664f39c1b0").bytes_le
COMPILER3_INTERFACE = UUID("228b4687-5a6a-4730-900c-9702b2203f54").bytes_le
OPERATION_RESULT_INTERFACE = UUID("cedb484a-d4e9-445a-b991-ca21ca157dc2").bytes_le
UTF8 = 65001
# Places in the interfaces' tables of methods.
RELEASE = 2
COMPILE = 3
GET_STATUS, GET_RESULT, GET_ERROR_BUFFER = 3, 4, 5
GET_BUFFER_POINTER, GET_BUFFER_SIZE = 3, 4


class Buffer(ctypes.Structure):
    _fields_ = (("text", c_char_p), ("size", c_size_t), ("encoding", c_uint32))


def call_method(instance: c_void_p, place: int, *arguments: object, result: type = c_int32) -> Any:
    table = ctypes.cast(instance, POINTER(POINTER(c_void_p)))[0]
    return ctypes.CFUNCTYPE(result, c_void_p)(table[place])(instance, *arguments)


def take_blob(owner: c_void_p, getter: int) -> bytes:
    blob = c_void_p()
    call_method(owner, getter, byref(blob))
    if not blob:
        return b""
    start = call_method(blob, GET_BUFFER_POINTER, result=c_void_p)
    contents = ctypes.string_at(start, call_method(blob, GET_BUFFER_SIZE, result=c_size_t))
    call_method(blob, RELEASE)
    return contents


def dxc_flags(job: Job) -> list[str]:
    return ["-spirv", f"-fspv-target-env={job.target}", *job.flags]


class Dxc:
    def __init__(self) -> None:
        library = ctypes.CDLL(os.environ.get("SPRY_DXCOMPILER", "libdxcompiler.so"))
        self._compiler = c_void_p()
        library.DxcCreateInstance(COMPILER_CLASS, COMPILER3_INTERFACE, byref(self._compiler))

    def __call__(self, job: Job) -> Outcome:
        text = job.text.encode()
        flags = dxc_flags(job)
        source, arguments = Buffer(text, len(text), UTF8), (c_wchar_p * len(flags))(*flags)
        done, status = c_void_p(), c_int32()
        no_includes = None
        call_method(
            self._compiler,
            COMPILE,
            *(byref(source), arguments, len(flags), no_includes, OPERATION_RESULT_INTERFACE, byref(done)),
        )
        if not done:
            return Outcome(Status.CRASHED)
        call_method(done, GET_STATUS, byref(status))
        output = take_blob(done, GET_ERROR_BUFFER if status.value else GET_RESULT)
        call_method(done, RELEASE)
        if not status.value:
            return Outcome(Status.ACCEPTED, module=output)
        messages = output.decode(errors="replace")
        # DXC validates its own modules. One that fails says nothing about the source.
        is_own_fault = any(
            sign in messages for sign in ("SPIR-V is invalid", "failed to legalize", "failed to optimize")
        )
        return Outcome(Status.CRASHED) if is_own_fault else refusal(CLANG_ERROR, messages)
