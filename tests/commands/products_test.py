"""The libraries as a linker sees them, and the examples."""

import math
import os
import re
import struct
import subprocess
import unittest
import zlib
from pathlib import Path

from tests.harness.tools import BUILD, IS_WINDOWS

from .case import CommandTest, text

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"

NO_LEAK_CHECK = {"ASAN_OPTIONS": "detect_leaks=0"}  # the driver keeps memory until the process ends


def read_png(data):
    """The rows of an 8-bit RGBA picture."""
    (width,) = struct.unpack_from(">I", data, 16)
    packed, at = b"", 8
    while at < len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        packed += data[at + 8 : at + 8 + size] if kind == b"IDAT" else b""
        at += size + 12
    filtered, rows = zlib.decompress(packed), [bytes(4 * width)]
    for start in range(0, len(filtered), 4 * width + 1):
        row = bytearray(filtered[start + 1 : start + 1 + 4 * width])
        for x, up in enumerate(rows[-1]):
            left, corner = (row[x - 4], rows[-1][x - 4]) if x >= 4 else (0, 0)
            paeth = min((left, up, corner), key=lambda near, guess=left + up - corner: abs(guess - near))
            row[x] = (row[x] + (0, left, up, (left + up) // 2, paeth)[filtered[start]]) % 256
        rows.append(row)
    return rows[1:]


def output_of(*command):
    return subprocess.check_output(command, text=True)


@unittest.skipIf(IS_WINDOWS, "tests/platforms checks the DLLs")
class LibraryTest(unittest.TestCase):
    def setUp(self):
        self.dependencies = [
            line for line in output_of("objdump", "-p", BUILD / "libspry.so").splitlines() if "NEEDED" in line
        ]
        if "__asan" in output_of("nm", "--dynamic", BUILD / "libspry.so"):
            self.skipTest("a sanitizer adds its own symbols and libraries")

    def test_only_the_api_is_visible(self):
        for flag, library in (("--dynamic", "libspry.so"), ("--extern-only", "libspry.a")):
            symbols = output_of("nm", flag, "--defined-only", "--format=just-symbols", BUILD / library).split()
            self.assertIn("spry_compile", symbols)
            self.assertEqual([symbol for symbol in symbols if not symbol.startswith("spry_")], [])

    def test_the_stand_ins_show_only_their_own_interfaces(self):
        for name, library, c_headers in (
            ("shaderc", "libshaderc.so.1", "*.h"),
            ("glslang", "libglslang.so.16", "*_c*.h"),
        ):
            path = BUILD / "compat" / library
            symbols = output_of("nm", "--dynamic", "--defined-only", "--format=just-symbols", path).split()
            headers = "".join(header.read_text() for header in (ROOT / "compat/include" / name).rglob(c_headers))
            self.assertEqual(set(symbols), set(re.findall(rf"\b({name}_\w+)\(", headers)))

    def test_only_libc_and_libm_are_needed(self):
        for line in self.dependencies:
            self.assertRegex(line, r"NEEDED +(libc|libm|ld-linux\S*)\.so")


class LimitOrderTest(CommandTest):
    def test_the_stand_ins_list_the_limits_in_spry_s_order(self):
        names = [line.split()[0].replace("_", "").lower() for line in text(self.glslang("-c").stdout).splitlines()]
        shaderc = re.findall(r"shaderc_limit_(\w+)", (ROOT / "compat/include/shaderc/shaderc.h").read_text())
        header = (ROOT / "compat/include/glslang/Include/glslang_c_interface.h").read_text()
        glslang = re.findall(r"int (m[ai][xn]_\w+);", header) + re.findall(r"bool (\w+(?:loops|indexing));", header)
        self.assertEqual([name.replace("_", "") for name in glslang], names)
        self.assertEqual([name.replace("_", "") for name in shaderc], [name for name in names if name[0] == "m"])


@unittest.skipUnless((BUILD / "examples").exists(), "a build for another machine has no examples")
class ExampleTest(CommandTest):
    def test_the_shader(self):
        self.spry(EXAMPLES / "vignette.frag")
        self.assertIn("OpImageSampleImplicitLod", self.listing("a.spv"))

    def test_the_program(self):
        self.assertIn("OpConstant %float 0.5", text(self.run_command("examples/embed").stdout))

    def render(self, shader):
        """The picture's rows of pixels."""
        self.run_command("examples/render", EXAMPLES / shader, "out.png", "1.5", env=os.environ | NO_LEAK_CHECK)
        return read_png(self.read("out.png"))

    def test_each_language_renders_the_rings(self):
        radius = math.hypot(200.5 / 256 - 0.5, 40.5 / 256 - 0.5)
        wanted = [255 * (0.5 + 0.5 * math.cos(40 * radius - 1.5 + phase)) for phase in (0, 2, 4)] + [255]
        for shader in ("rings.frag", "rings.hlsl", "rings.wgsl"):
            with self.subTest(shader=shader):
                for got, exact in zip(self.render(shader)[40][4 * 200 :], wanted, strict=False):
                    self.assertAlmostEqual(got, exact, delta=2)

    def test_a_texture_is_supplied(self):
        shader = self.write(
            "b.frag",
            "#version 450\nlayout(set = 2, binding = 5) uniform sampler2D t;\nlayout(location = 0) in vec2 uv;\n"
            "layout(location = 0) out vec4 c;\nvoid main() { c = texture(t, uv); }\n",
        )
        row = self.render(shader)[0]
        self.assertEqual((row[0], row[4 * 32]), (0xFF, 0x40))
