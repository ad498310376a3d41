"""What optimising does to the size of a module."""

from .case import CommandTest


def emulator(cases: int, registers: int) -> str:
    """A switch in a loop, each case of which changes one of many variables."""
    names = [f"r{i}" for i in range(registers)]
    arms = (f"case {i}: {names[i % registers]} += {names[i * 7 % registers]} + {i}u; break;" for i in range(cases))
    return f"""#version 450
        layout(binding = 0) buffer Program {{ uint result; uint code[]; }};
        void main() {{
            uint {", ".join(f"{name} = 0u" for name in names)};
            for (int pc = 0; pc < code.length(); pc++)
                switch (code[pc]) {{ {" ".join(arms)} }}
            result = {" + ".join(names)};
        }}"""


class SizeTest(CommandTest):
    def size(self, *flags):
        self.spry(*flags, "big.comp")
        return len(self.module("a.spv"))

    def test_a_switch_in_a_loop_does_not_become_a_sea_of_phis(self):
        self.write("big.comp", emulator(500, 100))
        plain = self.size("-g0")
        self.assertLessEqual(self.size("-Os"), plain)
        self.assertLessEqual(self.size("-O"), 2 * plain)
