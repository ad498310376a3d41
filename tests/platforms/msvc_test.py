"""The sources keep to what MSVC takes, where clang in MSVC mode would be more lenient."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = ("include", "src", "cli", "compat", "lsp")
COMMENT_OR_LITERAL = re.compile(r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.DOTALL)
NOT_IN_MSVC = re.compile(r"\b(__builtin_\w+|__attribute__|__int128|__typeof__|__asm__|ssize_t)\b|\[(static|restrict) ")
ONLY_FOR_OTHERS = re.compile(r"#(el)?if(def)? [^!|]*\b(__GNUC__|__clang__|__BYTE_ORDER__)\b")


def extensions_in(source):
    """The lines that use one, outside the branches that only other compilers take."""
    branches = []
    for line in COMMENT_OR_LITERAL.sub("", source).splitlines():
        if line.startswith(("#el", "#endif")):
            branches.pop()
        if line.startswith(("#el", "#if")):
            branches.append(bool(ONLY_FOR_OTHERS.match(line)))
        elif NOT_IN_MSVC.search(line) and not any(branches):
            yield line


class MsvcTest(unittest.TestCase):
    def test_the_search(self):
        source = "#if defined(__GNUC__)\n__builtin_a\n#else\n__builtin_b\n#endif\n/* __int128 */\nint a[static 2]"
        self.assertEqual(list(extensions_in(source)), ["__builtin_b", "int a[static 2]"])

    def test_each_extension_has_another_branch(self):
        for path in (path for folder in FOLDERS for path in (ROOT / folder).rglob("*.[ch]*")):
            if path.suffix in (".c", ".cpp", ".h", ".hpp") and not path.stem.endswith("_posix"):
                with self.subTest(path=path):
                    self.assertEqual(list(extensions_in(path.read_text())), [])
