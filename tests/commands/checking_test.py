"""What a linter needs of spry, and the hints that name files or entry points."""

from tests.commands.case import BROKEN, EMPTY, CommandTest, text


class SyntaxOnlyTest(CommandTest):
    def test_writes_nothing(self):
        self.write("b.frag", EMPTY)
        self.assertEqual(self.spry("-fsyntax-only", "a.vert", "b.frag").stdout, b"")
        self.assertEqual(self.files(), {"a.vert", "b.frag"})

    def test_reports_every_input(self):
        self.write("b.frag", BROKEN)
        self.write("c.frag", BROKEN)
        errors = text(self.spry("-fsyntax-only", "b.frag", "c.frag", status=1).stderr)
        self.assertRegex(errors, r"(?s)b\.frag:2:15: error.*c\.frag:2:15: error")

    def test_name_of_standard_input_gives_language_stage_and_folder(self):
        self.write("lib/tint.hlsli", "static const float4 tint = 1;\n")
        source = b'#include "tint.hlsli"\nfloat4 main() : SV_Target { return tint + absent; }\n'
        done = self.spry("-fsyntax-only", "-fstdin-name=lib/new.ps.hlsl", "-", input=source, status=1)
        self.assertRegex(text(done.stderr), r"^lib/new\.ps\.hlsl:2:43: error: .*'absent'")


class HintTest(CommandTest):
    def test_missing_include_lists_the_folders(self):
        self.write("src/b.frag", '#version 450\n#include "absent.h"\n')
        self.assert_refused("spry", ["-Ione", "-Itwo", "src/b.frag"], "in 'src/', 'one', 'two'")

    def test_missing_entry_point_lists_the_candidates(self):
        self.write("b.frag", "#version 450\nvoid Paint() {}\n")
        self.write("b.ps.hlsl", "float4 Paint() : SV_Target { return 1; }\n")
        self.write("b.wgsl", "@fragment fn Paint() {}\n")
        for arguments in (["b.frag"], ["b.ps.hlsl"], ["-fentry-point=main", "b.wgsl"]):
            self.assert_refused("spry", arguments, "'Paint'")
