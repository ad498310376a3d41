"""No output of `spry` replaces another of the same run."""

from .case import EMPTY, CommandTest


class DestinationsTest(CommandTest):
    def test_two_inputs_of_one_name(self):
        self.write("other/a.vert", EMPTY)
        self.write("a.vert.glsl", EMPTY)
        self.assert_refused("spry", ["-c", "a.vert", "other/a.vert"], "would both be written to 'a.vert.spv'")
        self.assert_refused("spry", ["-S", "a.vert", "a.vert.glsl"], "would both be written to 'a.vert.spvasm'")

    def test_a_rule_and_its_module(self):
        self.write("other/keep", "")
        (self.folder / "link").symlink_to("out")
        for rule in ("out", "./out", "other/../out", "link"):
            self.assert_refused("spry", ["a.vert", "-MD", "-MF", rule, "-o", "out"], "would both be written")

    def test_streams_can_be_shared(self):
        self.spry("a.vert", "-MD", "-MF", "/dev/null", "-o", "/dev/null")
        self.assertEqual(self.files(), {"a.vert"})
