"""No output of `spry` replaces another of the same run."""

from .case import EMPTY, NULL_DEVICE, CommandTest, posix_only


class DestinationsTest(CommandTest):
    def test_two_inputs_of_one_name(self):
        self.write("other/a.vert", EMPTY)
        self.write("a.vert.glsl", EMPTY)
        self.assert_refused("spry", ["-c", "a.vert", "other/a.vert"], "would both be written to 'a.vert.spv'")
        self.assert_refused("spry", ["-S", "a.vert", "a.vert.glsl"], "would both be written to 'a.vert.spvasm'")

    def test_a_rule_and_its_module(self):
        self.write("other/keep", "")
        for rule in ("out", "./out", "other/../out"):
            self.assert_refused("spry", ["a.vert", "-MD", "-MF", rule, "-o", "out"], "would both be written")

    @posix_only
    def test_a_rule_that_is_a_link_to_its_module(self):
        (self.folder / "link").symlink_to("out")
        self.assert_refused("spry", ["a.vert", "-MD", "-MF", "link", "-o", "out"], "would both be written")

    def test_streams_can_be_shared(self):
        self.spry("a.vert", "-MD", "-MF", NULL_DEVICE, "-o", NULL_DEVICE)
        self.assertEqual(self.files(), {"a.vert"})
