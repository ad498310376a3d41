"""What is particular to Windows: its paths, its console and its DLLs."""

import fcntl
import os
import pty
import re
import struct
import subprocess
import termios
import unittest
import zipfile
from pathlib import Path

from tests.commands.case import BROKEN, CommandTest, as_commands_write, text
from tests.harness.tools import BUILD, HANG_SECONDS, IS_WINDOWS, command_line

ROOT = Path(__file__).resolve().parents[2]
NAME = "é日本🙂"
SYSTEM_DLLS = {"kernel32.dll", "msvcrt.dll", "ntdll.dll", "ole32.dll", "ucrtbase.dll"}
INCLUDER = '#version 450\n#extension GL_GOOGLE_include_directive : require\n#include "lib\\{}.h"\n'


def setUpModule():
    if not IS_WINDOWS:
        raise unittest.SkipTest("the build is not for Windows")


class PathTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.expected = self.spry("a.vert", "-o", "-").stdout
        self.root = as_commands_write(self.folder.resolve())

    def test_unicode_in_every_command(self):
        self.write(f"{NAME}/{NAME}.vert", INCLUDER.format(NAME))
        self.write(f"{NAME}/{NAME}.hlsl", f'#include "{NAME}.hlsli"\n')
        self.write(f"{NAME}/{NAME}.hlsli", "[numthreads(1, 1, 1)] void main() {}\n")
        self.write(f"{NAME} 2/lib/{NAME}.h", "void main() {}\n")
        self.spry(f"{NAME}\\{NAME}.vert", f"-I{NAME} 2", "-o", f"{NAME}\\{NAME}.1")
        self.glslang("-V", f"{NAME}\\{NAME}.vert", f"-I{NAME} 2", "-o", f"{NAME}\\{NAME}.2")
        self.run_command("spry-dxc", "/spirv", "/Tcs_6_0", f"{NAME}\\{NAME}.hlsl", "/Fo", f"{NAME}\\{NAME}.3")
        for number in "123":
            self.module(f"{NAME}/{NAME}.{number}")
        self.assertIn(f"cannot read '{NAME}.frag': No such", text(self.spry(f"{NAME}.frag", status=1).stderr))

    def test_each_form_of_path(self):
        for number, folder in enumerate([".\\", "Z:", f"{self.root}\\", f"{self.root[2:]}/", f"\\\\?\\{self.root}\\"]):
            with self.subTest(folder=folder):
                for _ in ("new", "replaced"):
                    self.spry(f"{folder}a.vert", "-o", f"{folder}{number}.spv")
                self.assertEqual(self.read(f"{number}.spv"), self.expected)
        self.spry("-c", "Z:a.vert")
        self.assertEqual(self.read("a.vert.spv"), self.expected)

    def test_one_file_under_several_names(self):
        self.write("lib/x.h", "#pragma once\nincluded\n")
        self.write(
            "b.vert", f'#version 450\n#include "lib/x.h"\n#include "LIB\\X.H"\n#include "{self.root}\\lib\\x.h"\n'
        )
        self.assertEqual(text(self.spry("-E", "b.vert").stdout).count("included"), 1)
        self.assert_refused("spry", ["a.vert", "-o", f"{self.root}\\A.VERT"], "also an input")
        self.assert_refused("spry", ["a.vert", "-o", "out", "-MD", "-MF", f"{self.root}/OUT"], "would both be written")

    def test_a_directory_is_not_a_source(self):
        self.write("b.vert/keep", "")
        self.assert_refused("spry", ["b.vert"], "cannot read 'b.vert': Is a directory")

    def test_the_null_device(self):
        for name in ("nul", "NUL:", "\\\\.\\NUL"):
            self.spry("a.vert", "-o", name)
        self.assertEqual(self.files(), {"a.vert"})

    def test_a_rule_keeps_drives_and_backslashes(self):
        self.write("my src/b.vert", INCLUDER.format(NAME))
        self.write(f"my src/lib/{NAME}.h", "void main() {}\n")
        self.spry(f"{self.root}\\my src\\b.vert", "-MD", "-o", f"{self.root}\\b.spv")
        source = f"{self.root}\\my\\ src\\"
        self.assertEqual(text(self.read("b.spv.d")), f"{self.root}\\b.spv: {source}b.vert {source}lib/{NAME}.h\n")

    def test_a_response_file_is_quoted_as_a_command_line_is(self):
        self.write("O'Brien/b.vert", "#version 450\n#include <x.h>\n#include <y.h>\nTEXT\n")
        self.write("one/x.h", "first\n")
        self.write(f"{NAME} 2/y.h", "second\n")
        arguments = ["-E", "-Ione\\", f"-I{self.root}\\{NAME} 2\\", '-DTEXT="a b"', "O'Brien\\b.vert"]
        self.write(NAME, subprocess.list2cmdline(arguments).encode("utf-16"))
        self.assertRegex(text(self.spry(f"@{NAME}").stdout), '(?s)first.*second.*"a b"')

    def test_building(self):
        self.write(f"{NAME}/sub/b.vert", INCLUDER.format(NAME))
        self.write(f"{NAME}/m.txt", f"sub\\b.vert -I..\\inc\r\n..\\a.vert\r\n{self.root}\\a.vert -o deep\\c.spv\r\n")
        arguments = ["build", f"{self.root}\\{NAME}\\m.txt", "-o", f"{self.root}\\out\\{NAME}"]
        for header, summary in (("", b"3 compiled"), ("", b"0 compiled"), ("\n", b"1 compiled")):
            self.write(f"inc/lib/{NAME}.h", "void main() {}\n" + header)
            self.assertIn(summary, self.spry(*arguments).stdout)
        for name in ("sub/b.vert.spv", "a.vert.spv", "deep/c.spv"):
            self.module(f"out/{NAME}/{name}")


class StreamTest(CommandTest):
    def test_every_byte_passes_through(self):
        source = "#version 450\nlayout(location = 0) out uint o;\nvoid main() { o = 0x0A0D1A0Au; }\n"
        module = self.spry("-fshader-stage=vert", "-", "-o", "-", input=source.encode()).stdout
        self.assertIn(b"\n\x1a\r\n", module)
        self.assertIn(b" %d\n" % 0x0A0D1A0A, self.spry("dis", "-", input=module).stdout)

    def on_a_console(self, *arguments, **environment):
        """What Wine's console sends to a terminal."""
        screen, terminal = pty.openpty()
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 40, 200, 0, 0))
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
        environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | environment
        command = [*command_line("spry"), *arguments]
        subprocess.run(command, cwd=self.folder, env=environment, timeout=HANG_SECONDS, check=False, **streams)
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        return text(os.read(screen, 1 << 16))

    def test_a_console_gets_colour_and_unicode(self):
        self.write("é日本.vert", BROKEN)
        shown = self.on_a_console("é日本.vert")
        self.assertIn("é日本.vert:2:15:", shown)
        self.assertIn("\x1b[1;31merror:", shown)
        self.assertNotIn("[1;31m", self.on_a_console("é日本.vert", NO_COLOR="1"))


def declared(prefix, folder, pattern="*.h"):
    headers = "".join(path.read_text() for path in (ROOT / folder).rglob(pattern))
    return set(re.findall(rf"\b({prefix}\w+)\(", headers))


@unittest.skipUnless((BUILD / "libspry.a").exists(), "only mingw-w64 builds every library here")
class LibraryTest(CommandTest):
    def test_each_dll_exports_its_interface_and_needs_only_the_system(self):
        for name, interface in {
            "spry.dll": declared("spry_", "include"),
            "compat/shaderc_shared.dll": declared("shaderc_", "compat/include/shaderc"),
            "compat/glslang.dll": declared("glslang_", "compat/include/glslang", "*_c*.h"),
            "compat/glslang-default-resource-limits.dll": declared(
                "glslang_", "compat/include/glslang/Public", "*_c.h"
            ),
            "compat/dxcompiler.dll": {"DxcCreateInstance", "DxcCreateInstance2"},
        }.items():
            with self.subTest(name=name):
                tables = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", BUILD / name], text=True)
                self.assertEqual(set(re.findall(r"^\t\[ *\d+\] (\S+)$", tables, re.M)), interface)
                needed = set(re.findall(r"dll name: (\S+)", tables.lower()))
                self.assertLessEqual(needed, SYSTEM_DLLS)

    def test_the_zip_works_where_it_is_unpacked(self):
        subprocess.run(
            ["cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder], check=True, capture_output=True
        )
        (archive,) = self.folder.glob("*.zip")
        with zipfile.ZipFile(archive) as package:
            package.extractall(self.folder)
        prefix = self.folder / archive.stem
        for name in ("bin/spry.dll", "include/spry/spry.h", "lib/spry/compat/bin/dxcompiler.dll"):
            self.assertTrue((prefix / name).exists(), name)
        for program in ("bin/spry", "lib/spry/compat/bin/glslc"):
            self.assertEqual(self.run_command(prefix / program, "a.vert", "-o", "-").stdout[:4], b"\x03\x02\x23\x07")
