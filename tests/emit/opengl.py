"""Mesa's OpenGL ES, with no window."""

import ctypes
from array import array
from ctypes import byref, c_char_p, c_int, c_ssize_t, c_uint, c_void_p

from tests.harness.shader import TestFailure

from .translation import BoundBuffer, Buffers, Translation

EGL_PLATFORM_SURFACELESS, EGL_OPENGL_ES_API, EGL_CONTEXT_MAJOR_VERSION, EGL_NONE = 0x31DD, 0x30A0, 0x3098, 0x3038
COMPUTE_SHADER, VERTEX_SHADER, FRAGMENT_SHADER, LINK_STATUS = 0x91B9, 0x8B31, 0x8B30, 0x8B82
UNIFORM_BUFFER, STORAGE_BUFFER, DYNAMIC_COPY, MAP_READ, ALL_BARRIERS = 0x8A11, 0x90D2, 0x88EA, 1, 0xFFFFFFFF
TEXTURE_2D, TEXTURE0, MIN_FILTER, MAG_FILTER, NEAREST = 0x0DE1, 0x84C0, 0x2801, 0x2800, 0x2600
FRAMEBUFFER, COLOR_ATTACHMENT0, RGBA, UNSIGNED_BYTE, FLOAT, TRIANGLES = 0x8D40, 0x8CE0, 0x1908, 0x1401, 0x1406, 4


class OpenGl:
    def __init__(self) -> None:
        egl = ctypes.CDLL("libEGL.so.1")
        egl.eglGetPlatformDisplay.restype = egl.eglCreateContext.restype = c_void_p
        display = c_void_p(egl.eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS, None, None))
        egl.eglInitialize(display, None, None)
        egl.eglBindAPI(EGL_OPENGL_ES_API)
        context = egl.eglCreateContext(display, None, None, (c_int * 3)(EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE))
        if not context or not egl.eglMakeCurrent(display, None, None, c_void_p(context)):
            raise OSError("Mesa gives no OpenGL ES context")
        self._gl = ctypes.CDLL("libGLESv2.so.2")
        self._gl.glMapBufferRange.restype = c_void_p

    def _use_program(self, sources: dict[int, str]) -> int:
        gl, log, is_linked = self._gl, ctypes.create_string_buffer(4096), c_int()
        program: int = gl.glCreateProgram()
        messages = b""
        for stage, text in sources.items():
            shader = gl.glCreateShader(stage)
            gl.glShaderSource(shader, 1, byref(c_char_p(text.encode())), None)
            gl.glCompileShader(shader)
            gl.glGetShaderInfoLog(shader, len(log), None, log)
            messages += log.value
            gl.glAttachShader(program, shader)
            gl.glDeleteShader(shader)
        gl.glLinkProgram(program)
        gl.glGetProgramiv(program, LINK_STATUS, byref(is_linked))
        if not is_linked:
            gl.glGetProgramInfoLog(program, len(log), None, log)
            errors = [line for line in (messages + log.value).decode().splitlines() if "error" in line]
            raise TestFailure(f"Mesa refuses it: {errors[:1]}")
        gl.glUseProgram(program)
        gl.glDeleteProgram(program)
        return program

    def _bind(self, target: int, binding: int, data: bytes) -> c_uint:
        name = c_uint()
        self._gl.glGenBuffers(1, byref(name))
        self._gl.glBindBufferBase(target, binding, name)
        self._gl.glBufferData(target, c_ssize_t(len(data)), data, DYNAMIC_COPY)
        return name

    def dispatch(self, text: str, buffers: list[BoundBuffer], groups: list[int]) -> Buffers:
        gl = self._gl
        self._use_program({COMPUTE_SHADER: text})
        names = [
            self._bind(
                UNIFORM_BUFFER if each.is_uniform else STORAGE_BUFFER, each.binding, array("I", each.words).tobytes()
            )
            for each in buffers
        ]
        gl.glDispatchCompute(*groups)
        gl.glMemoryBarrier(c_uint(ALL_BARRIERS))
        results = {}
        for buffer, name in zip(buffers, names, strict=True):
            if not buffer.is_uniform:
                size = 4 * len(buffer.words)
                gl.glBindBuffer(STORAGE_BUFFER, name)
                address = gl.glMapBufferRange(STORAGE_BUFFER, c_ssize_t(0), c_ssize_t(size), MAP_READ)
                results[buffer.origin] = array("I", ctypes.string_at(address, size)).tolist()
            gl.glDeleteBuffers(1, byref(name))
        return results

    def _texture(self, unit: int, size: int, texels: bytes | None) -> c_uint:
        gl, name = self._gl, c_uint()
        gl.glGenTextures(1, byref(name))
        gl.glActiveTexture(TEXTURE0 + unit)
        gl.glBindTexture(TEXTURE_2D, name)
        gl.glTexImage2D(TEXTURE_2D, 0, RGBA, size, size, 0, RGBA, UNSIGNED_BYTE, texels)
        gl.glTexParameteri(TEXTURE_2D, MIN_FILTER, NEAREST)
        gl.glTexParameteri(TEXTURE_2D, MAG_FILTER, NEAREST)
        return name

    def draw(self, stages: list[Translation], constants: bytes, texels: bytes, size: int) -> bytes:
        """One triangle, with a texture of two by two texels. Resources are bound by name, as ES 2 and 3.0 need."""
        gl, framebuffer, pixels = self._gl, c_uint(), ctypes.create_string_buffer(4 * size * size)
        program = self._use_program({VERTEX_SHADER: stages[0].text, FRAGMENT_SHADER: stages[1].text})
        gl.glGenFramebuffers(1, byref(framebuffer))
        gl.glBindFramebuffer(FRAMEBUFFER, framebuffer)
        gl.glFramebufferTexture2D(
            FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, self._texture(0, size, bytes(len(pixels))), 0
        )
        for resource in (resource for stage in stages for resource in stage.reflection["resources"]):
            name, binding = resource["name"].encode(), resource["binding"]
            if resource["kind"] == "combined_sampler":
                self._texture(binding, 2, texels)
                gl.glUniform1i(gl.glGetUniformLocation(program, name), binding)
            elif stages[0].text.startswith("#version 100"):
                gl.glUniform4fv(gl.glGetUniformLocation(program, name + b".tint"), 1, constants)
            else:
                self._bind(UNIFORM_BUFFER, binding, constants)
                gl.glUniformBlockBinding(program, gl.glGetUniformBlockIndex(program, name), binding)
        corners = array("f", [0, 0, 2, 0, 0, 2]).tobytes()
        for port in (port for port in stages[0].reflection["ports"] if not port["is_output"]):
            location = gl.glGetAttribLocation(program, port["name"].encode())
            gl.glVertexAttribPointer(location, 2, FLOAT, False, 0, corners)
            gl.glEnableVertexAttribArray(location)
        gl.glViewport(0, 0, size, size)
        gl.glDrawArrays(TRIANGLES, 0, 3)
        gl.glReadPixels(0, 0, size, size, RGBA, UNSIGNED_BYTE, pixels)
        return pixels.raw
