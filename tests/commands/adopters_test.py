"""The command lines of real projects, run under the old names, with the output that each project parses."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from tests.harness.tools import BUILD, IS_WINDOWS

from .case import BROKEN, EMPTY, WARNED, CommandTest, text

INCLUDING = '#version 450\n#extension GL_GOOGLE_include_directive : require\n#include "lib.h"\nvoid main() {}\n'
BARE = "#pragma shader_stage(compute)\nlayout(local_size_x = 8) in;\nvoid main() {}\n"


class AdopterTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("lib.h", "const int size = 4;\n")
        self.write("in.comp", INCLUDING)

    def run_line(self, line, *more, **options):
        command, *arguments = line.split()
        return self.run_command(f"compat/bin/{command}", *arguments, *more, **options)

    def write_words(self, name, numbers):
        self.write(name, b"".join(int(word, 16).to_bytes(4, "little") for word in re.findall(r"0x\w{8}", numbers)))

    def test_ggml_needs_silence_and_its_output_in_the_depfile(self):
        line = (
            "glslc -fshader-stage=compute --target-env=vulkan1.2 in.comp -o out.spv -O -MD -MF out.d -g -DA_TYPE=float"
        )
        self.assertEqual(self.run_line(line).stderr, b"")
        self.module("out.spv", "vulkan1.2")
        self.assertEqual(self.read("out.d"), b"out.spv: in.comp lib.h\n")

    def test_ggml_probes_extensions_by_their_message(self):
        self.write("probe.comp", "#version 460\n#extension GL_EXT_not_yet_invented : require\nvoid main() {}\n")
        done = self.run_line("glslc -o - -fshader-stage=compute --target-env=vulkan1.3 probe.comp", status=1)
        self.assertIn(b"extension not supported: GL_EXT_not_yet_invented", done.stderr)

    @unittest.skipIf(IS_WINDOWS, "this machine's CMake seeks no .exe")
    def test_cmake_finds_the_programs_by_name(self):
        programs = BUILD / "compat/bin"
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "CMakeLists.txt").write_text(
                "cmake_minimum_required(VERSION 3.21)\nproject(game C)\nfind_package(Vulkan)\n"
                'message(STATUS "found ${Vulkan_GLSLC_EXECUTABLE} ${Vulkan_GLSLANG_VALIDATOR_EXECUTABLE}")\n'
            )
            command = ["cmake", "-S", folder, "-B", f"{folder}/build", f"-DCMAKE_PROGRAM_PATH={programs}"]
            output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        self.assertIn(f"found {programs}/glslc {programs}/glslangValidator", output)

    def test_ffmpeg_tells_the_tools_apart(self):
        self.run_line("glslang -v")
        self.assertRegex(text(self.run_line("glslc -v", status=1).stderr), r"^glslc: error: .*'-v'")

    def test_ffmpeg_with_glslang(self):
        self.write("scale.comp.glsl", BARE)
        for flags in ("-Os", "-Od -gVS"):
            self.run_line(
                f"glslang -V --target-env spirv1.6 --glsl-version 460 {flags} --depfile d -o o scale.comp.glsl"
            )
            self.assertIn("LocalSize 8 1 1", self.listing("o", "vulkan1.3"))
            self.assertEqual(self.read("d"), b"o: scale.comp.glsl\n")

    def test_ffmpeg_with_glslc(self):
        self.write("scale.comp.glsl", BARE)
        for flags in ("-O", "-Os", "-O0 -g"):
            self.run_line(
                f"glslc --target-env=vulkan1.4 --target-spv=spv1.6 -std=460 {flags} -MD -MF d -MT t -o o",
                "scale.comp.glsl",
            )
            self.assertIn("; Version: 1.6", self.listing("o", "vulkan1.4"))
            self.assertEqual(self.read("d"), b"t: scale.comp.glsl\n")

    def test_mesa_reads_the_version(self):
        version = text(self.run_line("glslangValidator --quiet --version").stdout).split(":")[2].split()[0]
        self.assertGreaterEqual([int(part) for part in version.split(".")], [11, 3, 0])

    def test_mesa_takes_numbers(self):
        self.write("src/build.comp", '#version 460\n#include "lib.h"\nvoid main() {}\n')
        line = "glslangValidator -V -I. --target-env spirv1.5 -x -o out.h src/build.comp -g --quiet --depfile out.d"
        done = self.run_line(line, "-P#extension GL_GOOGLE_include_directive : require")
        self.assertEqual((done.stdout, done.stderr), (b"", b""))
        self.assertRegex(text(self.read("out.h")), r"\A\t//.*\n(\t0x\w{8}(,0x\w{8})*,\n)+\t0x\w{8}(,0x\w{8})*\n\Z")
        self.write_words("out.spv", text(self.read("out.h")))
        self.assertIn("; Version: 1.5", self.listing("out.spv", "vulkan1.2"))

    def test_dxvk_takes_a_header(self):
        self.run_line("glslang --quiet --target-env vulkan1.3 --vn blit --depfile out.d in.comp -o out.h -gVS")
        self.assertRegex(text(self.read("out.h")), r"#pragma once\nconst uint32_t blit\[\] = \{\n[^}]+\w\n\};\n\Z")
        self.write_words("out.spv", text(self.read("out.h")))
        self.assertIn("DebugSource", self.listing("out.spv", "vulkan1.3"))
        self.assertEqual(self.read("out.d"), b"out.h: in.comp lib.h\n")

    def test_vkrunner_links_files_into_one_stage(self):
        self.write("first", "#version 450\nvec4 red();\nlayout(location = 0) out vec4 c;\nvoid main() { c = red(); }\n")
        self.write("second", "#version 450\nvec4 red() { return vec4(1, 0, 0, 1); }\n")
        self.run_line("glslangValidator -V --target-env vulkan1.0 -S frag -o out.spv first second")
        self.assertIn("OpReturnValue", self.listing("out.spv"))

    def test_ale_parses_a_check(self):
        self.write("b.frag", BROKEN)
        done = self.run_line("glslangValidator -C b.frag", status=2)
        self.assertRegex(text(done.stdout), r"(?m)^ERROR: 0:2: 'absent' : \S")

    def test_nvim_lint_parses_glslc(self):
        self.write("b.frag", WARNED.replace("{}", "{ absent = 1; }"))
        self.assertRegex(
            text(self.run_line("glslc -o - b.frag", status=1).stderr),
            r"\Ab.frag:2: warning: '.*' : .+\nb.frag:3: error: 'absent' : .+\n1 warning and 1 error generated.\n\Z",
        )

    def test_glslc_drops_unused_hlsl_resources_and_keeps_names(self):
        self.write("b.hlsl", "Texture2D unused; Texture2D used; float4 main() : SV_Target { return used.Load(0); }")
        self.run_line("glslc -fshader-stage=frag -fauto-bind-uniforms b.hlsl -o out.spv")
        self.assertIn('OpName %used "used"', self.listing("out.spv"))
        self.assertNotIn("unused", self.listing("out.spv"))

    def test_glslc_names_the_stage_that_fails_to_link(self):
        self.write("b.frag", EMPTY.replace("main", "other"))
        self.assertRegex(
            text(self.run_line("glslc b.frag", status=1).stderr), r"^b.frag: error: Linking fragment stage: "
        )
