"""spry as other projects get it: installed, fetched, packaged, or as one file. It needs a Release build."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from tests.harness.tools import BUILD, validate

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
REFERENCE = Path(os.environ.get("SPRY_REFERENCE", Path.home() / ".cache/spry-reference"))


class PackagingTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def call(self, *command, status=0, **environment):
        done = subprocess.run(
            command, cwd=self.folder, env=os.environ | environment, capture_output=True, text=True, check=False
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def install(self):
        """Installs in one place, and returns another to which that has been moved."""
        self.call("cmake", "--install", BUILD, "--strip", "--prefix", self.folder / "staged")
        return (self.folder / "staged").rename(self.folder / "prefix")

    def check_consumer(self, *settings):
        source = shutil.copytree(Path(__file__).with_name("consumer"), self.folder / "consumer")
        self.call("cmake", "-S", source, "-B", "out", "-G", "Ninja", *settings)
        self.call("cmake", "--build", "out")
        self.assertEqual(self.call("out/consumer"), "8 x 2\n")
        self.assertNotIn("Compiling shader", self.call("cmake", "--build", "out"))
        (source / "shaders/width.glsl").write_text("#define WIDTH 16\n")
        self.call("cmake", "--build", "out")
        self.assertEqual(self.call("out/consumer"), "16 x 2\n")

    def configure_shaders(self, calls, status=0):
        """A project with two shaders of one name, which takes its `spry` from the build."""
        source = self.folder / "my shaders"
        for height, folder in enumerate(("day", "night"), 1):
            (source / folder).mkdir(parents=True, exist_ok=True)
            shader = f"#version 450\nlayout(local_size_x = X, local_size_y = {height}) in;\nvoid main() {{}}\n"
            (source / folder / "a.comp").write_text(shader)
        (source / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.21)\nproject(shaders NONE)\n"
            f'include("{ROOT}/cmake/spry-shaders.cmake")\nadd_custom_target(game ALL)\n{calls}\n'
        )
        executable = f"-DSPRY_EXECUTABLE={BUILD / 'spry'}"
        return self.call("cmake", "-S", source, "-B", "out", "-G", "Ninja", executable, status=status)

    def test_shader_variants_and_equal_names(self):
        self.configure_shaders("""
            spry_add_shaders(game SOURCES day/a.comp night/a.comp VARIANT 0 VARIANT wide -O -D X=8 FLAGS -DX=4)
            spry_add_shaders(game SOURCES day/a.comp FLAGS "$<1:-O;-DX=5>")
            spry_add_shaders(game SOURCES day/a.comp VARIANT again "$<1:-O;-DX=6>")
            spry_add_shaders(game SOURCES night/a.comp FLAGS -DX=7)
            spry_add_shaders(game SOURCES day/a.comp BASE_DIRECTORY . FLAGS -DX=9)""")
        self.call("cmake", "--build", "out")
        folder = self.folder / "out/game-shaders"
        sizes = {
            str(path.relative_to(folder)): self.call(BUILD / "spry", "dis", path).split("LocalSize ")[1][:3]
            for path in folder.rglob("*.spv")
        }
        expected = {
            "day/a.comp.0.spv": "4 1",
            "day/a.comp.wide.spv": "8 1",
            "night/a.comp.0.spv": "4 2",
            "night/a.comp.wide.spv": "8 2",
            "a.comp.spv": "5 1",
            "a.comp.again.spv": "6 1",
            "night/a.comp.spv": "7 2",
            "day/a.comp.spv": "9 1",
        }
        self.assertEqual(sizes, expected)

    def test_two_shaders_for_one_file_are_refused(self):
        refusal = self.configure_shaders("spry_add_shaders(game SOURCES day/a.comp VARIANT x VARIANT x)", status=1)
        self.assertIn("would both be written", " ".join(refusal.split()))

    def test_installed_commands(self):
        prefix = self.install()
        for command in (["bin/spry"], ["lib/spry/compat/bin/glslc"], ["lib/spry/compat/bin/glslangValidator", "-V"]):
            self.call(prefix / command[0], *command[1:], EXAMPLES / "vignette.frag", "-o", "out.spv")
            validate((self.folder / "out.spv").read_bytes())
        dxc = prefix / "lib/spry/compat/bin/dxc"
        self.call(dxc, "-spirv", "-T", "ps_6_0", EXAMPLES / "rings.hlsl", "-Fo", "out.spv")
        validate((self.folder / "out.spv").read_bytes())
        self.assertTrue((prefix / "lib/spry/compat/lib/libdxcompiler.so").exists())
        commands = {path.name for path in (prefix / "bin").iterdir()}
        self.assertEqual(commands, {"spry", "spry-glslang", "spry-dxc", "spry-lsp"})
        self.assertTrue((prefix / "share/man/man1/spry.1").exists())

    def test_the_stripped_library_fits_in_two_mebibytes(self):
        self.assertLessEqual(next(self.install().rglob("libspry.so")).stat().st_size, 2 << 20)

    def test_find_package(self):
        self.check_consumer(f"-DCMAKE_PREFIX_PATH={self.install()}")

    def test_fetch_content_with_glsl_alone(self):
        commit = self.call("git", "-C", ROOT, "rev-parse", "HEAD").strip()
        self.check_consumer(
            f"-DSPRY_REPOSITORY={ROOT.as_uri()}", f"-DSPRY_COMMIT={commit}", "-DSPRY_HLSL=OFF", "-DSPRY_WGSL=OFF"
        )
        refusal = self.call("out/_deps/spry-build/spry", EXAMPLES / "rings.wgsl", status=1)
        self.assertIn("leaves out WGSL", refusal)

    def test_pkg_config(self):
        prefix = self.install()
        search = {"PKG_CONFIG_PATH": ":".join(map(str, prefix.rglob("pkgconfig")))}
        flags = self.call("pkg-config", "--cflags", "--libs", "spry", **search).split()
        self.call("cc", EXAMPLES / "embed.c", *flags, "-o", "embed")
        self.assertIn(
            "OpEntryPoint", self.call("./embed", LD_LIBRARY_PATH=str(next(prefix.rglob("libspry.so")).parent))
        )
        for name in ("shaderc >= 2019.1", "glslang >= 16"):
            self.assertIn("spry/compat/lib", self.call("pkg-config", "--libs", name, **search))

    def test_an_engine_finds_the_static_stand_ins(self):
        compat = self.install() / "lib/spry/compat"
        search = [f"-DCMAKE_PREFIX_PATH={compat}", f"-DCMAKE_MODULE_PATH={compat}/lib/cmake/modules"]
        self.call("cmake", "-S", Path(__file__).with_name("engine"), "-B", "out", "-G", "Ninja", *search)
        self.call("cmake", "--build", "out")
        for program in ("out/with_packages", "out/with_vulkan"):
            self.assertIn("OpEntryPoint Vertex", self.call(program))
            self.assertNotRegex(self.call("ldd", program), "glslang|shaderc|SPIRV")

        symbols = self.call("nm", "--extern-only", "--defined-only", "-j", compat / "lib/libshaderc_combined.a").split()
        self.assertEqual(
            [name for name in symbols if not name.startswith(("spry_", "shaderc_", "glslang_", "spv"))], []
        )

    def test_archive_and_debian_package(self):
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", "TGZ;DEB", "-B", self.folder)
        self.assertIn("/bin/spry\n", self.call("tar", "-tf", next(self.folder.glob("*.tar.gz"))))
        self.assertIn("./usr/bin/spry\n", self.call("dpkg-deb", "--contents", next(self.folder.glob("*.deb"))))

    def test_the_single_file_makes_the_same_modules(self):
        self.call(ROOT / "tools/amalgamate.py", "spry")
        self.call("cc", "-Wall", "-Werror", "-c", "spry/spry.c")
        symbols = self.call("nm", "--extern-only", "--defined-only", "--format=just-symbols", "spry.o").split()
        self.assertEqual([symbol for symbol in symbols if not symbol.startswith("spry_")], [])

        command = [*ROOT.glob("cli/spry/*.c"), *ROOT.glob("cli/common/*.c"), *ROOT.glob("compat/shared/*.c")]
        command.append(ROOT / "compat/dxc/hlsl_flags.c")
        folders = [f"-I{ROOT / name}" for name in ("include", "cli", "compat")]
        self.call(
            "cc", *folders, *(path for path in command if "windows" not in path.name), "spry.o", "-lm", "-o", "one"
        )
        for shader in EXAMPLES.glob("rings.*"):
            arguments = ["-S", "-O", "-fshader-stage=frag", shader, "-o", "-"]
            self.assertEqual(self.call("./one", *arguments), self.call(BUILD / "spry", *arguments))
        self.call("cc", "-fsyntax-only", "-DSPRY_WITHOUT_GLSL", "-DSPRY_WITHOUT_HLSL", "spry/spry.c")

    @unittest.skipUnless((REFERENCE / "include/glslang").exists(), "the original headers are not installed")
    def test_the_stand_ins_match_the_original_headers(self):
        names = ["spry", "shaderc", "glslang-default-resource-limits", "glslang", "SPIRV", "dxcompiler", "cmocka"]
        libraries = [f"-L{BUILD}", f"-L{BUILD / 'compat'}", *(f"-l{name}" for name in names)]
        folders = [f"-I{folder}" for folder in (REFERENCE / "include", ROOT / "include", ROOT / "tests")]
        for test in ROOT.glob("tests/compat/*_test.c"):
            self.call("cc", *folders, test, ROOT / "tests/support/modules.c", *libraries, "-o", "test")
            self.call("./test", LD_LIBRARY_PATH=f"{BUILD}:{BUILD / 'compat'}")

    @unittest.skipUnless((REFERENCE / "include/glslang").exists(), "the original headers are not installed")
    def test_glslang_itself_passes_the_test_of_its_classes(self):
        folders = [f"-I{folder}" for folder in (REFERENCE / "include", ROOT / "include", ROOT / "tests")]
        libraries = [BUILD / "libspry.a", *(REFERENCE / "lib").glob("libglslang*.so"), "-lcmocka"]
        self.call("cc", *folders, "-c", ROOT / "tests/support/modules.c")
        test = ROOT / "tests/compat/glslang_classes_test.cpp"
        self.call("c++", "-fno-rtti", *folders, test, "modules.o", *libraries, f"-Wl,-rpath,{REFERENCE}/lib")
        self.call("./a.out")
