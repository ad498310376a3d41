"""spry-dxc: DXC's command line."""

import re
import struct

from .case import CommandTest, text

STORE = "RWStructuredBuffer<uint> data;\n[numthreads(1, 1, 1)] void main() { data[0] = VALUE; }\n"
TRUNCATING = "float4 main(float4 p : P) : SV_Target {\n    float3 v = p;\n    return v.xyzz;\n}\n"
BOUND = """Texture2D picture : register(t1);
SamplerState filter : register(s1, space2);
cbuffer Constants : register(b1) { float scale; float3 offset; float2x3 turn; };
float bias;
float4 main(float2 uv : UV, float unread : A) : SV_Target { return picture.Sample(filter, uv) * scale + bias; }
"""
COMPUTE = ["-spirv", "-T", "cs_6_2", "a.hlsl"]
PIXEL = ["-spirv", "-T", "ps_6_0", "b.hlsl", "-Fo", "out"]


class DxcTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("a.hlsl", "#ifndef VALUE\n#define VALUE 7\n#endif\n" + STORE)

    def dxc(self, *arguments, **options):
        return self.run_command("compat/bin/dxc", *arguments, **options)

    def listed(self, *arguments):
        return text(self.dxc(*COMPUTE, *arguments).stdout)

    def test_flags_have_several_spellings(self):
        self.dxc(*COMPUTE, "-D", "VALUE=9", "-E", "main", "-Fo", "first")
        self.dxc("/nologo", "-spirv", "/Tcs_6_2", "/DVALUE=9", "-Emain", "/Fosecond", self.folder / "a.hlsl")
        self.write("flags", '-spirv -T cs_6_2\r\n-D "VALUE=9" -Vd -Qembed_debug -all_resources_bound')
        self.dxc("@flags", "a.hlsl", "/Fo", "third")
        self.assertEqual({self.module("first")}, {self.read("second"), self.read("third")})

    def test_a_flag_and_its_value_may_be_one_argument(self):
        self.assertIn("OpConstant %uint 9", self.listed("-HV 2021", "-D VALUE=9", " -O3"))

    def test_a_missing_return_is_an_error_by_default(self):
        self.write("b.hlsl", "float4 main(float x : X) : SV_Target { if (x > 0) return x; }")
        self.assertIn("[-Werror,-Wreturn-type]", text(self.dxc(*PIXEL, status=5).stderr))
        self.dxc(*PIXEL, "-Wno-return-type")

    def test_defaults(self):
        listing = self.listed("-DVALUE")
        for part in ("; Version: 1.0", "OpName %data", "OpConstant %uint 1"):
            self.assertIn(part, listing)
        self.assertNotIn("OpFunctionCall", listing)
        self.assertIn("OpFunctionCall", self.listed("-O3", "-Od"))

    def test_targets_and_names(self):
        self.assertIn("; Version: 1.4", self.listed("-fspv-target-env=vulkan1.1spirv1.4"))
        self.assertRegex(self.listed("-fspv-entrypoint-name=start"), 'OpEntryPoint .* "start"')

    def test_the_source_is_embedded_only_when_asked_for(self):
        for flags, has_source, part in (
            ("-Zi", True, "OpLine"),
            ("-Zi -fspv-debug=file", False, '"a.hlsl"'),
            ("-Zi -fspv-debug=vulkan", False, "DebugFunction"),
            ("-fspv-debug=vulkan-with-source", True, "DebugFunction"),
        ):
            listing = self.listed(*flags.split())
            self.assertEqual(("numthreads" in listing, part in listing), (has_source, True), flags)

    def test_the_header_holds_the_module(self):
        for flags, name in (([], "g_main"), (["-Vn", "code", "-Zi"], "code")):
            self.assertEqual(self.listed(*flags, "-Fo", "a.spv", "-Fh", "a.h", "-Fc", "a.txt"), "")
            header = re.fullmatch(
                rf"(?s)#if 0\r\n(.*)#endif\s+const unsigned char {name}\[\] = {{(.*)}};\r\n", text(self.read("a.h"))
            )
            self.assertNotIn("#", header[1])
            self.assertEqual(bytes(int(byte, 16) for byte in header[2].split(",")), self.module("a.spv"))
            self.assertEqual(text(self.read("a.txt")), self.listing("a.spv"))

    def test_includes_and_their_rule(self):
        self.write("src/c.hlsl", '#include "inner\\one.h"\n#include <two.h>\n' + STORE)
        self.write("src/inner/one.h", '#include "outer.h"\n')
        self.write("src/outer.h", "#define ONE 40\n")
        self.write("src/two.h", "#error an angled name is not sought here\n")
        self.write("my lib/two.h", "#define VALUE ONE + 2\n".encode("utf-16"))
        flags = ["-T", "cs_6_0", "-I", "my lib", "src/c.hlsl"]
        rule = ": src/c.hlsl \\\n src/inner/one.h \\\n src/outer.h \\\n my\\ lib/two.h\n"
        self.assertEqual(text(self.dxc(*flags, "-M").stdout), "src/c.hlsl" + rule)
        self.dxc(*flags, "-MD")
        self.assertEqual(text(self.read("src/c.d")), "src/c.hlsl" + rule)
        self.dxc(*flags, "-spirv", "-MF", "rule", "-Fo", "c.spv")
        self.assertEqual(text(self.read("rule")), "c.spv" + rule)
        self.assertIn("%uint 42", self.listing("c.spv"))
        self.assertIn("Opening file [src/outer.h]", text(self.dxc(*flags, "-P", "-Vi").stdout))
        self.assertIn("= 40 + 2;", text(self.read("src/c.i")))

    def test_warnings(self):
        self.write("b.hlsl", TRUNCATING)
        message = text(self.dxc(*PIXEL).stderr)
        self.assertRegex(message, r"^b.hlsl:2:\d+: warning: .* \[-Wconversion\]\n    float3 v = p;\n +\^\n$")
        self.assertRegex(text(self.dxc(*PIXEL, "-fdiagnostics-format=msvc").stderr), r"^b.hlsl\(2,\d+\): warning")
        self.assertEqual(self.dxc(*PIXEL, "-Fe", "log").stderr, b"")
        self.assertEqual(text(self.read("log")), message)
        for flags in ("-WX -Wno-conversion", "-WX -no-warnings", "-Wno-everything"):
            self.assertEqual(self.dxc(*PIXEL, *flags.split()).stderr, b"")
        self.assertIn("warning:", text(self.dxc(*PIXEL, "-WX", "-Wno-error=conversion").stderr))
        (self.folder / "out").unlink()
        for flags in ("-WX", "-Werror=conversion", "-WX -Wno-unused"):
            self.assertIn("[-Werror,-Wconversion]", text(self.dxc(*PIXEL, *flags.split(), status=5).stderr))
        self.assertNotIn("out", self.files())

    def test_an_ignored_initialiser_is_never_an_error(self):
        self.write("a.hlsl", "const uint VALUE = 1;\n" + STORE)
        self.assertIn("warning:", text(self.dxc(*COMPUTE, "-WX").stderr))
        self.assertEqual(self.dxc(*COMPUTE, "-Wno-vk-ignored-features").stderr, b"")

    def test_spry_takes_the_same_settings(self):
        self.write("b.hlsl", BOUND)
        flags = "-fvk-t-shift 100 0 -fvk-s-shift 200 all -fvk-bind-globals 7 3 -Zpr -fvk-stage-io-order=alpha"
        flags = [*flags.split(), "-fvk-use-gl-layout", "-fvk-use-scalar-layout", "-fspv-preserve-interface"]
        self.dxc(*PIXEL, *flags)
        for found in (self.reflection("out"), self.reflection("-fshader-stage=frag", "b.hlsl", *flags)):
            places = [(item["set"], item["binding"]) for item in found["descriptors"]]
            self.assertEqual(places, [(0, 1), (0, 101), (2, 201), (3, 7)])
            self.assertEqual([member["offset"] for member in found["structs"][0]["members"]], [0, 16, 32])
            self.assertFalse(found["structs"][0]["members"][2]["row_major"])
            self.assertEqual([item["name"] for item in found["entry_points"][0]["inputs"]], ["in.var.A", "in.var.UV"])

    def test_resources_may_share_a_binding(self):
        self.write("b.hlsl", BOUND)
        self.dxc(*PIXEL)
        self.assertEqual([item["binding"] for item in self.reflection("out")["descriptors"]], [0, 1, 1, 1])

    def test_the_bound_on_ids(self):
        self.dxc(*COMPUTE, "-Fo", "a.spv")
        (bound,) = struct.unpack_from("=I", self.read("a.spv"), 12)
        self.dxc(*COMPUTE, "-fspv-max-id", f"{bound:X}")
        self.dxc(*COMPUTE, "-fspv-max-id", f"{bound - 1:X}", status=5)

    def test_mistakes_are_refused(self):
        self.assert_refused("spry-dxc", COMPUTE[1:], "spry writes no DXIL")
        self.assert_refused("spry-dxc", ["-spirv", "a.hlsl"], "Target profile argument is missing")
        self.assert_refused("spry-dxc", COMPUTE[:-1], "input file")
        for flags, reason in (
            ("-nonsense", "Unknown argument: '-nonsense'"),
            ("-Fo", "Argument to '-Fo' is missing"),
            ("-T ms_6_4", "invalid profile"),
            ("-T cs_6_11", "invalid profile"),
            ("-T cs_6_1 -enable-16bit-types", "needs shader model 6.2"),
            ("-HV 2020", "2021 or 202x"),
            ("-fvk-b-shift -1 0", "needs a number"),
            ("-fvk-b-shift 1", "needs more values"),
            ("-fvk-bind-register t0 0 0 0 -fvk-t-shift 1 0", "cannot be used together"),
            ("-fvk-use-dx-layout -fvk-use-gl-layout", "cannot be used together"),
            ("-Fd a.pdb", "-Fd is not supported"),
            ("-Fh a.h -Vn 1st", "a name that C allows"),
            ("-Fo out -Fc ./out", "would both write"),
            ("-Fo a.hlsl", "is also an input"),
        ):
            self.assert_refused("spry-dxc", [*COMPUTE, *flags.split()], reason)
        self.dxc(*COMPUTE, "-nonsense", "-Qunused-arguments")

    def test_version_and_help(self):
        self.assertRegex(text(self.dxc("--version").stdout), r"^(libdxcompiler.so|dxcompiler.dll): 1\.\d+\(spry ")
        self.assertIn("-fvk-use-dx-layout", text(self.dxc("/?").stdout))
