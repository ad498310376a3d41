"""How spry shows a diagnostic."""

import json
import os
import pty

from tests.harness.tools import IS_WINDOWS

from .case import BROKEN, CommandTest, posix_only, text


class MessageTest(CommandTest):
    def report(self, line):
        """The heading, source and marker lines for the use of `absent` in a line of main."""
        self.write("b.vert", b"#version 450\nvoid main() {\n" + line + b"\n}\n")
        return self.spry("b.vert", status=1).stderr.decode().splitlines()[:3]

    def assert_excerpt(self, line, source, marker):
        self.assertEqual(self.report(line)[1:], [f"    3 | {source}", f"      | {marker}"])

    def test_json(self):
        name = ".\\q.vert" if IS_WINDOWS else 'q"\\.vert'
        self.write("q.vert" if IS_WINDOWS else name, "#version 450\nint twice;\nint twice;\n")
        self.write("c.vert", "#version 450\n")
        done = self.spry("-fdiagnostics-format=json", "-c", name, "c.vert", status=1)
        placed, unplaced = map(json.loads, done.stderr.splitlines())
        fields = [placed[key] for key in ("severity", "code", "file", "line", "column", "length")]
        self.assertEqual(fields, ["error", "declaration", name, 3, 5, 5])
        self.assertEqual([(note["severity"], note["line"]) for note in placed["notes"]], [("note", 2)])
        self.assertEqual((unplaced["file"], unplaced.get("line")), ("c.vert", None))

    def test_place_and_span(self):
        self.assertRegex(self.report(b"  absent = 1;")[0], r"^b.vert:3:3: error: .*absent")
        self.assert_excerpt(b"  absent = 1;\r", "  absent = 1;", "  ^~~~~~")

    def test_tabs(self):
        self.assert_excerpt(b"\t;\tabsent = 1;", "    ;   absent = 1;", "        ^~~~~~")

    def test_accents_and_wide_characters(self):
        self.assert_excerpt("/*é漢*/absent = 1;".encode(), "/*é漢*/absent = 1;", "       ^~~~~~")

    def test_control_characters_and_stray_bytes(self):
        line = b"/*\x1b\xe9" + "\u202e*/absent = 1;".encode()
        self.assert_excerpt(line, "/*<1B><E9><U+202E>*/absent = 1;", " " * 20 + "^~~~~~")

    def test_a_long_line_is_cut_around_the_span(self):
        padding = ("/*" + "é" * 5000 + "*/").encode()
        _, source, marker = self.report(padding + b" absent = 1;" + padding)
        self.assertRegex(source, r"^    3 \| \.\.\.é{1,40}\*/ absent = 1;/\*é{1,60}\.\.\.$")
        self.assertEqual(marker.index("^"), source.index("absent"))

    def test_a_note_follows_its_error(self):
        self.write("b.vert", "#version 450\nint twice;\nfloat twice;\nvoid main() {}\n")
        report = text(self.spry("b.vert", status=1).stderr)
        self.assertRegex(report, r"(?s)^b.vert:3:7: error: .*\nb.vert:2:5: note: .*int twice;")

    def test_a_problem_with_no_place_names_the_file(self):
        self.write("b.vert", "#version 450\nvoid helper() {}\n")
        self.assertRegex(text(self.spry("b.vert", status=1).stderr), r"^b.vert: error: .+\n")

    def on_a_terminal(self, **environment):
        self.write("b.vert", BROKEN)
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        self.spry("b.vert", status=1, stderr=terminal, env=environment)
        return os.read(screen, 1 << 16)

    @posix_only
    def test_colour_only_where_it_is_wanted(self):
        self.assertIn(b"\x1b[", self.on_a_terminal(TERM="xterm"))
        self.assertNotIn(b"\x1b[", self.on_a_terminal(TERM="xterm", NO_COLOR="1"))
        self.assertNotIn(b"\x1b[", self.on_a_terminal(TERM="dumb"))
