"""Each feature of spry-lsp, as an editor asks for it. In a source, `$` marks the cursor."""

import tempfile
import unittest
from pathlib import Path

from tests.lsp.client import ERROR, HINT, Client, RefusedError, edited, text_in

GLSL = """#version 450
struct Light { vec3 direction; float power; };
layout(binding = 0) uniform Scene { float time; Light sun; } scene;
const int count = 2 * 3;
// How bright it is.
float shade(Light light, vec3 normal) { return dot(light.direction, normal); }
void main() {
    float early = 1.0;
    BODY
    float late = 2.0;
}
"""
HLSL = """struct Light { float3 direction; float power; };
struct Scene { float time; Light sun; }; ConstantBuffer<Scene> scene; Texture2D image;
static const int count = 2 * 3;
// How bright it is.
float shade(Light light, float3 normal) { return dot(light.direction, normal); }
void main() {
    float early = 1.0;
    BODY
    float late = 2.0;
}
"""
WGSL = """struct Light { direction: vec3f, power: f32 }
struct Scene { time: f32, sun: Light } @group(0) @binding(0) var<uniform> scene: Scene;
const count = 2 * 3;
// How bright it is.
fn shade(light: Light, normal: vec3f) -> f32 { return dot(light.direction, normal); }
@fragment fn main() {
    var early = 1.0;
    BODY
    var late = 2.0;
}
"""
LANGUAGES = {"a.frag": GLSL, "a.frag.hlsl": HLSL, "a.wgsl": WGSL}


class ServerTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="spry é "))).resolve()
        self.client = self.enterContext(Client(self.folder))

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def open(self, name, text):
        """The file need not exist."""
        self.path, self.cursor, self.text = self.folder / name, max(text.find("$"), 0), text.replace("$", "")
        if self.path in self.client.texts:
            self.client.close(self.path)
        self.diagnostics = self.client.open(self.path, self.text)

    def in_each_language(self, body, check):
        for name, text in LANGUAGES.items():
            with self.subTest(name=name, body=body):
                self.open(name, text.replace("BODY", body))
                check()

    def ask(self, method, **more):
        return self.client.ask(method, self.path, self.cursor, **more)

    def marked(self, severity=ERROR):
        return [text_in(self.text, item["range"]) for item in self.diagnostics if item["severity"] == severity]

    def hover(self):
        return self.ask("hover")["contents"]["value"]

    def completions(self):
        return {item["label"] for item in self.ask("completion")}


class DiagnosticsTest(ServerTest):
    def test_sound_code_has_none(self):
        self.in_each_language("", lambda: self.assertEqual(self.diagnostics, []))

    def test_checking_goes_on_after_a_syntax_error(self):
        self.in_each_language("early = ;\nearly = absent;", lambda: self.assertEqual(self.marked(), [";", "absent"]))

    def test_columns_count_utf16_units(self):
        self.in_each_language("/* é😀 */ early = absent;", lambda: self.assertEqual(self.marked(), ["absent"]))

    def test_edits_are_checked_unsaved(self):
        self.write("a.frag", "not what the editor holds")
        self.open("a.frag", GLSL.replace("BODY", "/* 😀 */ early = $absent;").replace("\n", "\r\n"))
        self.assertEqual(self.client.replace(self.path, self.cursor, self.cursor + len("absent"), "scene.time"), [])

    def test_line_directives_move_nothing(self):
        self.open("a.frag", GLSL.replace("BODY", "\n#line 100\nearly = absent;"))
        self.assertEqual(self.marked(), ["absent"])

    def test_inactive_regions_fade(self):
        self.open("a.frag", "#version 450\n#if 0\none\ntwo\n#endif\nvoid main() {}\n")
        self.assertEqual(self.marked(HINT), ["one\ntwo"])

    def test_unlisted_files_need_no_flags(self):
        sources = {
            "gl.frag": "#version 120\nuniform vec4 tint;\nvoid main() { gl_FragColor = tint; }",
            "nameless.glsl": "#version 450\nlayout(local_size_x = 8) in;\nvoid main() { barrier(); }",
            "two.hlsl": "float4 VS() : SV_Position { return 0; }\nfloat4 PS() : SV_Target { return 1; }",
            "open.wgsl": "override size: u32;\n@compute @workgroup_size(size) fn main() {}",
        }
        for name, text in sources.items():
            self.open(name, text)
            self.assertEqual(self.diagnostics, [], name)

    def apply_quick_fix(self):
        (action,) = self.ask("codeAction", range=self.diagnostics[0]["range"], context={"diagnostics": []})
        fixed = edited(self.text, action["edit"]["changes"][self.path.as_uri()])
        self.assertEqual(self.client.change(self.path, {"text": fixed}), [], fixed)

    def test_quick_fixes_mend_the_source(self):
        for body in ("early = scene.tmie;", "early = eraly;", "early = 2.0\n early = 3.0;"):
            self.in_each_language(body, self.apply_quick_fix)
        for name, body in (
            ("a.frag", "early = lerp(0.0, 1.0, early);"),
            ("a.frag", "early = subgroupAdd(early);"),
            ("a.frag.hlsl", "float3x3 m = 1; float3 v = m * scene.sun.direction;"),
            ("a.wgsl", "early = early > 1 ? 2.0 : 3.0;"),
        ):
            with self.subTest(body=body):
                self.open(name, LANGUAGES[name].replace("BODY", body))
                self.apply_quick_fix()


class ProjectTest(ServerTest):
    def setUp(self):
        super().setUp()
        self.write("shaders.txt", "flags: -Ilib\nsrc/a.glsl -fshader-stage=vert -DSIZE={2,3}\nsrc/b.vert -DSIZE=4\n")
        self.shader = "#version 450\nfloat before;\n#include <tint.h>\nvoid main() { gl_Position.x = ti$nt(); }\n"
        self.header = "float tint() { return before * SIZE; }\n"
        self.write("src/a.glsl", self.shader.replace("$", ""))
        self.write("src/b.vert", self.shader.replace("$", ""))
        self.write("lib/tint.h", self.header)

    def test_flags_come_from_the_manifest(self):
        self.open("src/a.glsl", self.shader)
        self.assertEqual(self.diagnostics, [])
        self.assertEqual(self.ask("definition")[0]["uri"], (self.folder / "lib/tint.h").as_uri())

    def test_a_header_is_checked_through_its_includer(self):
        self.open("lib/tint.h", self.header + "float other() { return absent; }\n")
        self.assertEqual(self.marked(), ["absent"])

    def test_an_unsaved_header_reaches_its_includer(self):
        self.open("lib/tint.h", self.header)
        self.open("src/a.glsl", self.shader)
        self.client.change(self.folder / "lib/tint.h", {"text": ""})
        self.ask("hover")  # The answer follows all the diagnostics
        self.diagnostics = self.client.diagnostics[self.path.as_uri()]
        self.assertEqual(self.marked(), ["tint"])

    def test_rename_reaches_every_includer(self):
        self.open("src/a.glsl", self.shader)
        changed = {uri.rsplit("/", 1)[1] for uri in self.ask("rename", newName="hue")["changes"]}
        self.assertEqual(changed, {"a.glsl", "b.vert", "tint.h"})

    def test_wrong_flags_are_reported(self):
        self.write("shaders.txt", "src/b.vert --nonsense\n")
        self.open("src/b.vert", self.shader)
        self.assertTrue(self.diagnostics)


class NavigationTest(ServerTest):
    def test_hover(self):
        for body, pattern in (
            ("early = sh$ade(scene.sun, scene.sun.direction);", r"(?s)shade\(.*light.*normal.*How bright it is"),
            ("early = scene.sun.po$wer;", r"(?si)power.*offset 12"),
            ("if (co$unt > 1) {}", r"(?s)count.*6"),
            ("early = d$ot(scene.sun.direction, scene.sun.direction);", r"dot\(.*3"),
        ):
            self.in_each_language(body, lambda pattern=pattern: self.assertRegex(self.hover(), pattern))

    def test_references(self):
        def check():
            self.assertEqual(len(self.ask("references", context={"includeDeclaration": True})), 3)
            self.assertEqual(len(self.ask("references", context={"includeDeclaration": False})), 2)

        self.in_each_language("early = scene.sun.dire$ction.x;", check)

    def test_outline(self):
        def check():
            outline = {
                item["name"]: [child["name"] for child in item["children"]] for item in self.ask("documentSymbol")
            }
            self.assertEqual(outline["Light"], ["direction", "power"])
            self.assertLessEqual({"scene", "count", "shade", "main"}, outline.keys())

        self.in_each_language("", check)

    def test_rename_refuses_to_change_a_meaning(self):
        def check():
            for name in ("scene", "late", "return", "two words"):
                self.assertRaises(RefusedError, self.ask, "rename", newName=name)

        self.in_each_language("ear$ly = scene.time;", check)


class AssistanceTest(ServerTest):
    def test_names_in_scope(self):
        def check():
            self.assertLessEqual({"early", "scene", "shade", "Light", "normalize"}, self.completions())
            self.assertFalse({"late", "normal", "power"} & self.completions())

        self.in_each_language("early = $", check)
        self.in_each_language("ea$", check)

    def test_members(self):
        for body in ("scene.sun.$", "early = shade(scene.sun.p$", "if (scene.sun.$) {}"):
            self.in_each_language(body, lambda: self.assertEqual(self.completions(), {"direction", "power"}))
        self.in_each_language("scene.sun.direction.$", lambda: self.assertLessEqual({"x", "b"}, self.completions()))

    def test_methods(self):
        self.open("a.frag.hlsl", HLSL.replace("BODY", "image.$"))
        self.assertLessEqual({"Sample", "Load"}, self.completions())

    def test_signature_help(self):
        def check():
            answer = self.ask("signatureHelp")
            self.assertIn("shade(", answer["signatures"][answer["activeSignature"]]["label"])
            self.assertEqual(answer["activeParameter"], 1)

        self.in_each_language("early = shade(Light(max(1, 2), 3), $", check)
        self.in_each_language("early = clamp($", lambda: self.assertTrue(self.ask("signatureHelp")["signatures"]))


class ProtocolTest(ServerTest):
    def test_mistakes_are_answered(self):
        self.assertRaises(RefusedError, self.client.request, "textDocument/unheardOf", {})
        self.assertRaises(RefusedError, self.client.request, "textDocument/hover", None)
        self.client.send(b"{not JSON")
        self.assertEqual(self.client.receive()["error"]["code"], -32700)
