"""A real editor mends, explores and renames a shader in each language. The steps are in neovim.lua."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from tests.lsp.client import BUILD
from tests.lsp.server_test import LANGUAGES

BODY = "/* é😀 */ early = scene.tmie * shade(scene.sun, scene.sun.direction);"
STEPS = Path(__file__).with_name("neovim.lua")


@unittest.skipUnless(shutil.which("nvim"), "needs Neovim")
class NeovimTest(unittest.TestCase):
    def test_each_language(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        homes = dict.fromkeys(("XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"), folder)
        environment = os.environ | homes | {"SPRY_LSP": str((BUILD / "spry-lsp").resolve())}
        for name, template in LANGUAGES.items():
            with self.subTest(name=name):
                shader, text = Path(folder, name), template.replace("BODY", BODY)
                shader.write_text(text, encoding="utf-8")
                command = ["nvim", "--headless", "--clean", "-n", name, "-S", STEPS]
                subprocess.run(command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, timeout=120, check=True)
                expected = text.replace("tmie", "time").replace("shade", "glow")
                self.assertEqual(shader.read_text(encoding="utf-8"), expected)
