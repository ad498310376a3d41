"""What `spry reflect` says that a device needs."""

from .case import CommandTest, text

BUFFER = "layout(binding = 0) buffer B { TYPE stored; };\n"


class RequirementsTest(CommandTest):
    def needs(self, source, *flags, name="a.comp"):
        self.write(name, source)
        found = self.reflection(name, *flags)
        return " ".join([found["vulkan_version"], *found["extensions"], *(item["name"] for item in found["features"])])

    def glsl_needs(self, extensions, source, *flags, name="a.comp"):
        directives = "".join(f"#extension GL_{extension} : require\n" for extension in extensions.split())
        return self.needs("#version 460\n" + directives + source, *flags, name=name)

    def test_the_version_follows_that_of_spirv(self):
        for version, needs in (("1.0", "1.0"), ("1.3", "1.1"), ("1.4", "1.1 VK_KHR_spirv_1_4"), ("1.5", "1.2")):
            self.assertEqual(self.needs("void main() {}", f"--target-spv=spv{version}"), needs)

    def test_an_extension_is_left_out_once_it_is_core(self):
        source = BUFFER.replace("TYPE", "float16_t") + "void main() { stored *= stored; }"
        features = "shaderFloat16 storageBuffer16BitAccess"
        for target, needs in (("1.1", "1.1 VK_KHR_shader_float16_int8"), ("1.2", "1.2")):
            found = self.glsl_needs("EXT_shader_explicit_arithmetic_types", source, f"--target-env=vulkan{target}")
            self.assertEqual(found, f"{needs} {features}")

    def test_alternatives_follow_the_module(self):
        source = "void main() { gl_Position = vec4(gl_DrawID); }"
        self.assertEqual(self.glsl_needs("", source, name="a.vert"), "1.0 VK_KHR_shader_draw_parameters")
        self.assertEqual(self.glsl_needs("", source, "--target-spv=spv1.3", name="a.vert"), "1.1 shaderDrawParameters")
        for vendor, extension in (("NV", "NV"), ("EXT", "KHR")):
            source = f"layout(location = 0) out vec3 c; void main() {{ c = gl_BaryCoord{vendor}; }}"
            found = self.glsl_needs(f"{vendor}_fragment_shader_barycentric", source, name="a.frag")
            self.assertEqual(found, f"1.0 VK_{extension}_fragment_shader_barycentric fragmentShaderBarycentric")

    def test_layouts(self):
        scalar = " VK_EXT_scalar_block_layout scalarBlockLayout"
        for storage, members, needs in (
            ("buffer", "vec3 v; float f[2];", ""),
            ("buffer", "float f[1]; vec2 v;", " VK_KHR_relaxed_block_layout"),
            ("buffer", "float f[2]; vec3 v;", scalar),
            ("buffer", "float f[1]; mat2 m;", scalar),
            ("buffer", "float f[1]; vec3 v[2];", scalar),
            ("uniform", "float f[2];", " VK_KHR_uniform_buffer_standard_layout uniformBufferStandardLayout"),
        ):
            source = (
                f"layout(binding = 0, scalar) {storage} B {{ {members} }}; shared float s; void main() {{ s = f[0]; }}"
            )
            with self.subTest(members):
                self.assertEqual(self.glsl_needs("EXT_scalar_block_layout", source), "1.0" + needs)

    def test_atomics_need_the_feature_for_their_memory(self):
        source = BUFFER.replace("TYPE", "float") + "shared int64_t s;\n"
        source += "void main() { atomicAdd(stored, 1.0); atomicAdd(s, 1l); }"
        extensions = "EXT_shader_atomic_float EXT_shader_atomic_int64 ARB_gpu_shader_int64"
        self.assertEqual(
            self.glsl_needs(extensions, source, "--target-env=vulkan1.2"),
            "1.2 VK_EXT_shader_atomic_float shaderBufferFloat32AtomicAdd shaderInt64 shaderSharedInt64Atomics",
        )

    def test_subgroup_operations(self):
        source = BUFFER.replace("TYPE", "int64_t") + "void main() { stored = subgroupBroadcast(stored, uint(stored)); }"
        extensions = "KHR_shader_subgroup_ballot EXT_shader_subgroup_extended_types_int64 ARB_gpu_shader_int64"
        found = self.glsl_needs(extensions, source, "--target-env=vulkan1.2").split()
        for name in ("VK_SUBGROUP_FEATURE_BALLOT_BIT", "shaderSubgroupExtendedTypes", "subgroupBroadcastDynamicId"):
            self.assertIn(name, found)

    def test_formats_and_the_second_source(self):
        source = """layout(binding = 0, rg16f) uniform image2D picture;
            layout(binding = 1) uniform sampler2D scene;
            layout(location = 0, index = 1) out vec4 factor;
            layout(location = 0) out vec4 colour;
            void main() { colour = factor = texture(scene, vec2(0)); imageStore(picture, ivec2(0), vec4(1)); }"""
        self.assertEqual(self.glsl_needs("", source, name="a.frag"), "1.0 dualSrcBlend fragmentStoresAndAtomics")
        found = self.reflection("a.frag")
        self.assertEqual([item.get("format") for item in found["descriptors"]], ["VK_FORMAT_R16G16_SFLOAT", None])
        outputs = found["entry_points"][0]["outputs"]
        self.assertEqual([(item["name"], item.get("index")) for item in outputs], [("colour", None), ("factor", 1)])
        table = text(self.spry("reflect", "a.frag").stdout)
        self.assertIn("Needs Vulkan 1.0\n  feature    dualSrcBlend (VkPhysicalDeviceFeatures)\n", table)

    def test_an_unknown_extension_keeps_its_name(self):
        source = 'OpCapability Shader\nOpExtension "SPV_NOBODY_new"\nOpMemoryModel Logical GLSL450\n'
        self.assertEqual(self.needs(source, "--target-spv=spv1.0", name="a.spvasm"), "1.0 SPV_NOBODY_new")
