"""Debug information, read back as a debugger would."""

import re
import unittest

from tests.harness.tools import validator_release

from .case import CommandTest

SHADER = """#version 450
#include "twice.h"
struct Light { vec3 colour; float power[2]; };
layout(binding = 0) buffer Data { Light light; float result; } data;
void main()
{
    float sum = 0.0;
    for (int i = 0; i < 2; i++) {
        float part = twice(data.light.power[i]);
        sum += SQUARE(part);
    }
    data.result = sum;
}
"""

TWICE = """#define SQUARE(x) ((x) * (x))
float twice(float given)
{
    return SQUARE(given) / given + given;
}
"""


class Listing:
    """A module's instructions, with strings and constants in place of their ids."""

    def __init__(self, text):
        self.values = dict(re.findall(r'(?s)(%\w+) = OpString "((?:\\.|[^"\\])*)"', text))
        self.values |= {name: int(value) for name, value in re.findall(r"(%\w+) = OpConstant %uint (\d+)", text)}
        self.instructions, self.definitions = [], {}
        for result, words in re.findall(r"(?m)^ *(?:(%\w+) = )?(Op\w+.*)", re.sub(r'(?s)"(\\.|[^"\\])*"', "_", text)):
            words = words.split()[3:] if "Debug" in words else words.split()
            self.instructions.append([int(word) if word.isdigit() else self.values.get(word, word) for word in words])
            self.definitions[result] = self.instructions[-1]

    def all(self, name):
        return [words[1:] for words in self.instructions if words[0] == name]

    def latest(self, marker, opcode):
        """The operands of the marker that is in force at the first use of an opcode."""
        before = self.instructions[: [words[0] for words in self.instructions].index(opcode)]
        return next(words[1:] for words in reversed(before) if words[0] == marker)

    def scope_path(self, scope):
        kind, *operands = self.definitions[scope]
        return [operands[0]] if kind == "DebugFunction" else [*self.scope_path(operands[3]), operands[1]]


class DebugTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("b.comp", SHADER)
        self.write("twice.h", TWICE)

    def compile(self, *arguments):
        self.spry(*arguments)
        return Listing(self.listing("a.spv"))

    def test_lines_and_source(self):
        for flags in ([], ["-O"]):
            with self.subTest(flags=flags):
                module = self.compile("-g", *flags, "b.comp")
                self.assertEqual(module.latest("OpLine", "OpIAdd")[:2], ["b.comp", 8])
                self.assertEqual(module.latest("OpLine", "OpFDiv")[:2], ["twice.h", 4])
                self.assertEqual([source[2] for source in module.all("OpSource")], ["b.comp", "twice.h"])
                self.assertIn(TWICE, self.listing("a.spv"))

    def test_line_directives_name_other_files(self):
        self.write("c.comp", '#version 450\nshared int n;\n#line 70 "made.template"\nvoid main() { n *= n; }\n')
        self.assertEqual(self.compile("-g", "c.comp").latest("OpLine", "OpIMul")[:2], ["made.template", 70])
        self.assertEqual(self.compile("-gVS", "c.comp").latest("DebugLine", "OpIMul")[1], 70)

    def test_only_gvs_embeds_the_text(self):
        self.assertEqual(self.compile("-gV", "b.comp").all("DebugSource"), [["b.comp"], ["twice.h"]])
        self.assertIn(["twice.h", TWICE], self.compile("-gVS", "b.comp").all("DebugSource"))

    def test_a_long_text_is_continued_between_characters(self):
        text = f"#version 450\n// {'é' * 100_000}\nvoid main() {{}}\n"
        self.write("c.comp", text)
        module = self.compile("-gVS", "c.comp")
        pieces = [operands[-1] for operands in module.all("DebugSource") + module.all("DebugSourceContinued")]
        self.assertEqual("".join(pieces), text)
        self.assertEqual(len(self.compile("-g", "c.comp").all("OpSourceContinued")), 3)

    def test_variables_have_their_scopes(self):
        module = self.compile("-gV", "b.comp")
        scopes = {local[0]: module.scope_path(local[5]) for local in module.all("DebugLocalVariable")}
        self.assertEqual(scopes, {"given": ["twice"], "sum": ["main"], "i": ["main", 8], "part": ["main", 8, 8]})
        self.assertEqual(module.scope_path(module.latest("DebugScope", "OpFunctionCall")[0]), ["main", 8, 8])
        self.assertEqual((len(module.all("DebugDeclare")), len(module.all("DebugValue"))), (3, 1))
        self.assertEqual(module.all("DebugInlinedAt"), [])

    def test_types_have_their_members(self):
        module = self.compile("-gV", "b.comp")
        composites = {
            c[0]: [module.definitions[member][1] for member in c[9:]] for c in module.all("DebugTypeComposite")
        }
        self.assertEqual(composites, {"Light": ["colour", "power"], "Data": ["light", "result"]})
        self.assertEqual([variable[0] for variable in module.all("DebugGlobalVariable")], ["data"])

    def test_inlined_code_keeps_its_function(self):
        module = self.compile("-gV", "-O", "b.comp")
        scope, inlined_at = module.latest("DebugScope", "OpFDiv")
        self.assertEqual((module.scope_path(scope), module.definitions[inlined_at][1]), (["twice"], 9))

    def values_of(self, module, name):
        """For each DebugValue of a variable: the opcode that makes the value, or the number, and any indices."""
        found = [value for value in module.all("DebugValue") if module.definitions[value[0]][1] == name]
        return [(module.definitions.get(value[1], [value[1]])[0], *value[3:]) for value in found]

    def test_optimised_variables_keep_their_values(self):
        module = self.compile("-gVS", "-O", "b.comp")
        self.assertEqual(self.values_of(module, "sum"), [("OpConstant",), ("OpPhi",), ("OpFAdd",)])
        self.assertEqual(self.values_of(module, "given"), [("OpLoad",)])
        self.assertEqual(self.values_of(module, "part"), [("OpFAdd",)])

    def test_members_keep_theirs_and_a_value_that_is_gone_is_undefined(self):
        self.write(
            "c.comp",
            "#version 450\nshared int n;\nstruct Pair { int used, unused; };\n"
            "void main() { Pair p; p.used = n + 1; p.unused = n * n; n = p.used; }\n",
        )
        self.assertEqual(self.values_of(self.compile("-gV", "-O", "c.comp"), "p"), [("OpIAdd", 0), ("OpUndef", 1)])

    def test_the_code_is_the_same_as_without(self):
        def code(*flags):
            body = self.compile("-O", *flags, "b.comp").instructions
            return [words[0] for words in body[body.index(["OpLabel"]) :] if words[0].startswith("Op")]

        self.assertEqual(code("-gVS"), code())

    @unittest.skipIf(validator_release() < (2024, 1), "an older spirv-val lets a pointer lead only to a number")
    def test_constants_and_references(self):
        self.write(
            "c.comp",
            "#version 450\n#extension GL_EXT_buffer_reference : require\nconst uint steps = 7;\n"
            "layout(buffer_reference) buffer Node { Node next; uint value; };\n"
            "layout(push_constant) uniform Start { Node first; };\nvoid main() { first.next.value = steps; }\n",
        )
        module = self.compile("-gV", "-O", "c.comp")
        self.assertIn(("steps", 7), [(variable[0], variable[7]) for variable in module.all("DebugGlobalVariable")])
        node = module.definitions[module.all("DebugTypePointer")[-1][0]]
        self.assertEqual([module.definitions[member][1] for member in node[10:]], ["next", "value"])

    def test_the_other_languages(self):
        self.write("c.wgsl", "var<workgroup> n: i32;\n@compute @workgroup_size(1) fn f() {\nlet v = n * n; n = v; }")
        self.write("c.comp.hlsl", "groupshared int n;\n[numthreads(1, 1, 1)] void main() {\nint v = n * n; n = v; }")
        for source in ("c.wgsl", "c.comp.hlsl"):
            with self.subTest(source=source):
                module = self.compile("-gVS", source)
                self.assertEqual(module.latest("DebugLine", "OpIMul")[1], 3)
                self.assertIn("v", [local[0] for local in module.all("DebugLocalVariable")])
