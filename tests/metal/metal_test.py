"""The stand-in for Metal's library refuses mistakes, and takes what spry writes."""

import re
import struct
import unittest
from pathlib import Path

from tests.emit.translation import Refused, translate
from tests.harness.shader import Shader, TestFailure

from .stand_in import Dispatch, check, run

HERE = Path(__file__).parent
START = "#include <metal_stdlib>\nusing namespace metal;\n"
VERSIONS = ["2.0", "2.1", "2.2", "2.3", "2.4", "3.0", "3.1", "3.2"]


def written(source, stage, target, *flags):
    return translate(source.encode(), target, [f"-fshader-stage={stage}", "--target-env=vulkan1.2", *flags])


def places(translation):
    return {each["name"]: each["binding"] for each in translation.reflection["resources"]}


class StandInTest(unittest.TestCase):
    def test_it_refuses_each_mistake(self):
        for mistake in (HERE / "mistakes.metal").read_text().split("\n\n")[1:]:
            reason = mistake.splitlines()[0].removeprefix("// ")
            with self.subTest(mistake), self.assertRaisesRegex(TestFailure, re.escape(reason)):
                check(START + mistake)

    def test_it_refuses_what_a_version_lacks(self):
        text = START + "float total(float a) { return simd_sum(a); }"
        check(text, "msl2.1")
        self.assertRaisesRegex(TestFailure, "needs Metal 2.3", check, text, "msl2.1-ios")

    def results(self, statements):
        head = "kernel void k(device int* out [[buffer(0)]], uint i [[thread_index_in_threadgroup]])"
        memory = run(f"{START}{head} {{ {statements} }}", Dispatch(bytes(16), {0: 0}, (1, 1, 1), (4, 1, 1)))
        return struct.unpack("4i", memory)

    def test_threads_see_each_other_only_after_a_barrier(self):
        swap = "threadgroup int kept[4]; kept[i] = i + 1; {} out[i] = kept[3 - i];"
        self.assertEqual(self.results(swap.format("threadgroup_barrier(mem_flags::mem_threadgroup);")), (4, 3, 2, 1))
        self.assertEqual(self.results(swap.format("")), (0, 0, 2, 1))

    def test_lanes_part_and_meet_again(self):
        self.assertEqual(self.results("if (i > 0) out[i] = simd_sum(1); out[i] += simd_sum(10);"), (40, 43, 43, 43))

    def test_a_signed_overflow_stops_the_kernel(self):
        self.assertRaisesRegex(TestFailure, "ended with status", self.results, "out[i] = int(i) + 2147483647;")


class ShaderTest(unittest.TestCase):
    """`first` has the oldest targets that can express a shader, and `check` patterns of its text in the newest."""

    def check_shader(self, shader):
        source, stage = shader.path.read_text(), shader.path.suffix[1:]
        text = written(source, stage, "msl3.2").text
        check(text)
        for each in shader.all("check", "check-not"):
            self.assertEqual(bool(re.search(each.value, text, re.M)), each.key == "check", f"{each.value}\n{text}")
        check(written(source, stage, "msl3.2", "-O", "--argument-buffers").text)
        for target in shader.words("first"):
            check(written(source, stage, target).text, target)
            for older in VERSIONS[: VERSIONS.index(target[3:6])][-1:]:
                with self.assertRaisesRegex(Refused, f"needs MSL {target[3:6]}"):
                    written(source, stage, f"msl{older}{target[6:]}")

    def test_each_shader(self):
        for path in sorted((HERE / "shaders").iterdir()):
            with self.subTest(path.name):
                self.check_shader(Shader(path))


class ResourceTest(unittest.TestCase):
    SOURCE = """#version 450
        layout(binding = 2) uniform Near { vec4 tint; };
        layout(binding = 40) buffer Far { vec4 all[]; };
        layout(set = 1, binding = 1) uniform sampler2D maps[2];
        layout(set = 1, binding = 5) uniform texture2D last;
        layout(push_constant) uniform Pushed { vec2 uv; };
        layout(local_size_x = 8, local_size_y_id = 3) in;
        void main() { all[all.length() - 1] = tint * textureLod(maps[1], uv, 0) * texelFetch(last, ivec2(0), 0); }
    """.replace("450", "450\n#extension GL_EXT_samplerless_texture_functions : require")

    def written(self, *flags):
        translation = written(self.SOURCE, "comp", "msl3.0", *flags)
        check(translation.text, "msl3.0")
        return translation

    def test_set_0_keeps_its_bindings_and_the_rest_take_what_is_free(self):
        translation = self.written()
        buffers = {"Near": 2, "Far": 0, "Pushed": 1, "spry_buffer_sizes": 3}
        self.assertEqual(places(translation), buffers | {"maps": 0, "last": 2, "maps_sampler": 0})
        self.assertIn("spry_buffer_sizes[0] / 16u", translation.text)
        self.assertEqual(translation.reflection["workgroup_size"], [8, 1, 1])
        self.assertEqual(translation.reflection["workgroup_size_ids"], [None, 3, None])

    def test_the_caller_chooses_indices(self):
        translation = self.written("--place=Far=2", "--place=maps_sampler=7", "--place=spry_buffer_sizes=30")
        self.assertLessEqual({"Far": 2, "Near": 0, "maps_sampler": 7}.items(), places(translation).items())
        self.assertIn("spry_buffer_sizes [[buffer(30)]]", translation.text)
        self.assertIn("spry_buffer_sizes[2]", translation.text)
        for flags in (["--place=Far=31"], ["--place=maps=3", "--place=last=4"]):
            self.assertRaisesRegex(TestFailure, "the index chosen", self.written, *flags)

    def test_each_set_is_an_argument_buffer(self):
        translation = self.written("--argument-buffers", "--place=last=0:3")
        holders = {each["name"]: each.get("argument_buffer") for each in translation.reflection["resources"]}
        self.assertLessEqual({"last": "set0", "maps": "set1", "Pushed": None}.items(), holders.items())
        ids = {"Near": 2, "last": 3, "Far": 40, "maps": 1, "maps_sampler": 3}
        self.assertEqual(places(translation), ids | {"set0": 0, "set1": 1, "Pushed": 2, "spry_buffer_sizes": 3})
        self.assertIn("constant void* spry_padding4 [[id(4)]] [36];", translation.text)

    def test_what_metal_lacks_is_named(self):
        for stage, source, feature in [
            ("geom", "layout(points) in; layout(points, max_vertices = 1) out; void main() {}", "stage Geometry"),
            ("tesc", "layout(vertices = 3) out; void main() {}", "stage TessellationControl"),
            ("vert", "layout(location = 0) in double x; void main() { gl_Position.x = float(x); }", "64"),
            ("vert", "void main() { gl_Position.x = gl_DrawID; }", "DrawIndex"),
            ("vert", "void main() { gl_CullDistance[0] = 1; }", "CullDistance"),
            ("comp", "uniform sampler2D s[17]; shared vec4 v; void main() { v = texture(s[0], v.xy); }", "16 samplers"),
        ]:
            source = source.replace("uniform", "layout(binding = 0) uniform")
            self.assertRaisesRegex(Refused, feature, written, f"#version 460\n{source}", stage, "msl3.2")
