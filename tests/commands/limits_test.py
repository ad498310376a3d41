"""Sources too large or too odd to keep as files get an error that names the limit."""

from .case import EMPTY, CommandTest


def numbered(pattern, count):
    return ", ".join(pattern.format(number) for number in range(count))


class LimitTest(CommandTest):
    def assert_source_refused(self, name, source, reason):
        self.write(name, source)
        self.assert_refused("spry", [name], reason)

    def test_parameters_of_a_macro(self):
        source = f"{EMPTY}#define WIDE({numbered('p{}', 257)})\n"
        self.assert_source_refused("a.vert", source, "the macro exceeds the limit of 256 parameters")

    def test_inclusions(self):
        self.write("empty.h", "")
        self.write("many.h", '#include "empty.h"\n' * 256)
        self.assert_source_refused("a.vert.hlsl", '#include "many.h"\n' * 256, "more than the limit of 65536 times")

    def test_nested_code(self):
        for name, start in [
            ("a.vert", "#version 450\nvoid main()"),
            ("a.vert.hlsl", "void main()"),
            ("a.wgsl", "fn f()"),
        ]:
            self.assert_source_refused(name, start + "{" * 300 + "}" * 300, "nested beyond the limit of")

    def test_nesting_within_the_limit_fits_the_stack(self):
        """Windows gives a program 1 MB."""
        depth = 240
        for name, start in [
            ("a.comp", "#version 450\nlayout(binding = 0) buffer B { int o[1]; };\nvoid main()"),
            ("a.comp.hlsl", "RWStructuredBuffer<int> o;\n[numthreads(1, 1, 1)] void main()"),
            (
                "a.wgsl",
                "@group(0) @binding(0) var<storage, read_write> o: array<i32>;\n@compute @workgroup_size(1) fn f()",
            ),
        ]:
            calls = "o[0] = " + "abs(" * depth + "o[0]" + ")" * depth + ";"
            indices = "o[0] = " + "o[" * (depth // 3) + "0" + "]" * (depth // 3) + ";"
            branches = "if (o[0] > 0) { o[0]--; " * (depth // 4) + "}" * (depth // 4)
            self.write(name, f"{start} {{ {calls} {indices} {branches} }}")
            self.spry(name, "-O")
            self.module("a.spv")

    def test_parameters_in_wgsl(self):
        source = f"fn wide({numbered('p{}: u32', 256)}) {{}}"
        self.assert_source_refused("a.wgsl", source, "'wide' has more than the limit of 255 parameters")

    def test_elements_in_wgsl(self):
        source = f"const many = array({numbered('{}', 65533)});"
        self.assert_source_refused("a.wgsl", source, "more than SPIR-V's limit of 65532 elements")

    def test_null_character_in_wgsl(self):
        self.assert_source_refused("a.wgsl", "const a = 1;\0 const b = 2;", "WGSL cannot contain a null character")
