/* shaderc.hpp, SPIRV-Tools' classes, and what spry's glslang classes do in their own way. */
#include <sstream>

#include <SPIRV/GlslangToSpv.h>
#include <SPIRV/SpvTools.h>
#include <SPIRV/disassemble.h>
#include <glslang/Include/BaseTypes.h>
#include <glslang/Public/ResourceLimits.h>
#include <shaderc/shaderc.hpp>
#include <spirv-tools/optimizer.hpp>

extern "C" {
#include "support/modules.h"
}

namespace
{

using Words = std::vector<uint32_t>;

bool contains(const std::string &text, const char *part)
{
    return text.find(part) != std::string::npos;
}

/* Of a module that must be valid. */
std::string listingOf(const Words &words, const char *target = "vulkan1.0")
{
    spry_result module = {};
    module.words = words.data();
    module.word_count = words.size();
    assert_valid_module(&module, target);
    std::string text;
    assert_true(spvtools::SpirvTools(SPV_ENV_UNIVERSAL_1_6).Disassemble(words, &text));
    return text;
}

/* shaderc */

class OneFile : public shaderc::CompileOptions::IncluderInterface
{
    shaderc_include_result *GetInclude(const char *, shaderc_include_type, const char *, size_t) override
    {
        static const std::string text = "const float size = SIZE;\n";
        return new shaderc_include_result{"lib.h", 5, text.data(), text.size(), nullptr};
    }

    void ReleaseInclude(shaderc_include_result *result) override
    {
        delete result;
    }
};

shaderc::CompileOptions copyOfOptionsThatAreGone()
{
    shaderc::CompileOptions original;
    original.AddMacroDefinition("SIZE", "48879.0");
    original.SetIncluder(std::unique_ptr<OneFile>(new OneFile));
    return {static_cast<const shaderc::CompileOptions &>(original)};
}

void shaderc_compiles_in_each_form(void **)
{
    const std::string text = "#version 450\n#include <lib.h>\nvoid main() { gl_PointSize = size; }\n";
    shaderc::CompileOptions options = copyOfOptionsThatAreGone();
    shaderc::Compiler compiler;
    shaderc::SpvCompilationResult module;
    assert_true(module.GetCompilationStatus() == shaderc_compilation_status_null_result_object);
    assert_true(module.begin() == module.end());
    module = compiler.CompileGlslToSpv(text, shaderc_vertex_shader, "a.vert", options);
    assert_true(contains(listingOf({module.cbegin(), module.cend()}), "%float 48879"));

    auto preprocessed = compiler.PreprocessGlsl(text, shaderc_vertex_shader, "a.vert", options);
    assert_true(contains({preprocessed.begin(), preprocessed.end()}, "48879.0"));
    auto assembly = compiler.CompileGlslToSpvAssembly(text, shaderc_vertex_shader, "a.vert", options);
    module = compiler.AssembleToSpv({assembly.begin(), assembly.end()});
    assert_true(contains(listingOf({module.begin(), module.end()}), "%float 48879"));

    module = compiler.CompileGlslToSpv(text, shaderc_vertex_shader, "a.vert");
    assert_true(module.GetNumErrors() == 1 && contains(module.GetErrorMessage(), "a.vert:2: error: "));
}

/* glslang */

struct Stage {
    Stage(EShLanguage stage, const char *itsText) : shader(stage), text(itsText)
    {
        shader.setStrings(&text, 1);
    }

    bool link(EShMessages messages = EShMsgVulkanRules)
    {
        program.addShader(&shader);
        return shader.parse(GetDefaultResources(), 100, false, messages) && program.link(messages);
    }

    Words generate(glslang::SpvOptions options = {})
    {
        Words words;
        glslang::GlslangToSpv(*program.getIntermediate(shader.getStage()), words, &logger, &options);
        return words;
    }

    glslang::TShader shader;
    const char *text;
    glslang::TProgram program;
    spv::SpvBuildLogger logger;
};

void reflection_has_types(void **)
{
    Stage stage(EShLangFragment, "#version 450\nlayout(set = 1, binding = 2) uniform utexture2DArray layers[3];\n"
                                 "layout(binding = 0) uniform sampler point;\n"
                                 "layout(binding = 1) uniform writeonly image3D volume;\n"
                                 "layout(binding = 2) readonly buffer B { float pad; mat2x3 m; };\n"
                                 "void main() { imageStore(volume, ivec3(m[0]),\n"
                                 "    texture(usampler2DArray(layers[0], point), vec3(0))); }\n");
    assert_true(stage.link() && stage.program.buildReflection(EShReflectionSeparateBuffers));
    const glslang::TType &volume = *stage.program.getUniformTType(0), &layers = *stage.program.getUniformTType(1);
    assert_true(volume.isImage() && !volume.isTexture() && volume.getQualifier().writeonly);
    assert_true(volume.getSampler().dim == glslang::Esd3D && volume.getSampler().type == glslang::EbtFloat);
    assert_true(layers.isTexture() && layers.getSampler().arrayed && layers.getSampler().type == glslang::EbtUint);
    assert_true(layers.getOuterArraySize() == 3 && layers.getQualifier().layoutSet == 1);
    assert_true(stage.program.getUniformTType(2)->getSampler().isPureSampler());

    const glslang::TType &block = *stage.program.getBufferBlock(0).getType();
    assert_true(block.getBasicType() == glslang::EbtBlock && block.getQualifier().readonly);
    const glslang::TType &matrix = *block.getStruct()->at(1).type;
    assert_true(matrix.getFieldName() == "m" && matrix.getQualifier().layoutOffset == 16);
    assert_true(matrix.getMatrixCols() == 2 && matrix.getMatrixRows() == 3);
}

void a_reflection_too_large_is_refused(void **)
{
    Stage stage(EShLangVertex, "#version 450\nstruct S { float a; }; uniform S many[1000][1000]; uniform int i;\n"
                               "void main() { gl_PointSize = many[i][i].a; }\n");
    assert_true(stage.link(EShMsgDefault));
    assert_false(stage.program.buildReflection());
    assert_true(contains(stage.program.getInfoLog(), "limit"));
}

/* The stages of OpenGL meet by name, so the order of the declarations must not matter. */
void old_source_with_no_rules_becomes_a_module_for_opengl(void **)
{
    Stage stage(EShLangFragment, "precision mediump float; varying vec2 uv; varying vec4 tint; uniform sampler2D map;\n"
                                 "void main() { gl_FragColor = tint * texture2D(map, uv); }\n");
    assert_true(stage.link(EShMsgDefault));
    std::string listing = listingOf(stage.generate(), "opengl4.5");
    assert_true(contains(listing, "OpDecorate %tint Location 0") && contains(listing, "OpDecorate %uv Location 1"));

    Stage desktop(EShLangFragment, "#version 120\nuniform sampler2DShadow depths;\n"
                                   "void main() { gl_FragColor = shadow2D(depths, gl_FragCoord.xyz); }\n");
    assert_true(desktop.link(EShMsgDefault));
    assert_true(contains(listingOf(desktop.generate(), "opengl4.5"), "OpImageSampleDrefImplicitLod %float"));
}

void a_shader_needs_no_program_to_be_listed(void **)
{
    Stage stage(EShLangVertex, "#version 450\nvoid main() {}\n");
    assert_true(stage.shader.parse(GetDefaultResources(), 100, false, EShMsgVulkanRules));
    Words words;
    glslang::GlslangToSpv(*stage.shader.getIntermediate(), words);
    std::ostringstream standard, glslangs;
    glslang::SpirvToolsDisassemble(standard, words);
    spv::Disassemble(glslangs, words);
    assert_true(contains(standard.str(), "OpEntryPoint Vertex %main") &&
                contains(glslangs.str(), " EntryPoint Vertex"));
}

void what_spry_lacks_is_refused(void **)
{
    Stage moved(EShLangVertex, "#version 450\nvoid main() {}\n"), unlinked(EShLangVertex, moved.text);
    moved.shader.addBlockStorageOverride("Block", glslang::EbsPushConstant);
    assert_false(moved.link());
    assert_true(contains(moved.shader.getInfoLog(), "not supported"));
    glslang::SpvOptions options;
    options.compileOnly = true;
    assert_true(unlinked.link() && unlinked.generate(options).empty());
    assert_true(contains(unlinked.logger.getAllMessages(), "not supported"));
}

/* SPIRV-Tools */

const char *const wasteful = "#version 450\n#extension GL_EXT_debug_printf : require\n"
                             "layout(constant_id = 3) const float scale = 48879.0;\n"
                             "layout(location = 0) in vec4 idleInput; layout(location = 0) out float result;\n"
                             "layout(binding = 0) uniform sampler2D idleMap;\n"
                             "float twice(float x) { return x + x; }\n"
                             "void main() { debugPrintfEXT(\"hello\"); result = twice(scale * gl_FragCoord.x); }\n";

Words wastefulModule()
{
    Stage stage(EShLangFragment, wasteful);
    assert_true(stage.link());
    return stage.generate();
}

struct Optimizer : spvtools::Optimizer {
    Optimizer() : spvtools::Optimizer(SPV_ENV_VULKAN_1_0)
    {
        SetMessageConsumer([this](spv_message_level_t level, const char *, const spv_position_t &, const char *text) {
            messages += (level == SPV_MSG_ERROR ? "error: " : "warning: ") + std::string(text);
        });
    }

    std::string listingAfter(Words words, spv_optimizer_options options = nullptr)
    {
        assert_true(Run(words.data(), words.size(), &words, options));
        return listingOf(words);
    }

    std::string messages;
};

void passes_drop_only_what_the_originals_would(void **)
{
    Optimizer local, preserving, full;
    local.RegisterPass(spvtools::CreateLocalSingleStoreElimPass());
    std::string listing = local.listingAfter(wastefulModule());
    assert_true(contains(listing, "%idleMap") && contains(listing, "%idleInput"));

    preserving.RegisterPass(spvtools::CreateAggressiveDCEPass(true));
    listing = preserving.listingAfter(wastefulModule());
    assert_true(!contains(listing, "%idleMap") && contains(listing, "%idleInput"));

    full.RegisterPerformancePasses();
    listing = full.listingAfter(wastefulModule());
    assert_false(contains(listing, "%idle") || contains(listing, "OpFunctionCall"));
    assert_true(contains(listing, "OpSpecConstant") && contains(listing, "\"hello\""));
    spvtools::OptimizerOptions options;
    options.set_preserve_bindings(true);
    assert_true(contains(full.listingAfter(wastefulModule(), options), "%idleMap"));
}

void passes_that_change_the_result_do_so(void **)
{
    Optimizer optimizer;
    assert_true(optimizer.RegisterPassesFromFlags({"--freeze-spec-const", "--strip-debug", "--strip-nonsemantic"}));
    std::string listing = optimizer.listingAfter(wastefulModule());
    assert_true(contains(listing, "OpConstant %float 48879"));
    assert_false(contains(listing, "OpName") || contains(listing, "NonSemantic") || contains(listing, "OpExtension"));

    Stage stage(EShLangVertex, "AppendStructuredBuffer<float> list;\n"
                               "float4 main(float4 p : POSITION) : SV_Position { list.Append(1); return p; }\n");
    stage.shader.setEnvTargetHlslFunctionality1();
    stage.shader.setAutoMapBindings(true);
    assert_true(stage.link(EShMsgReadHlsl) && contains(listingOf(stage.generate()), "\"POSITION\""));
    Optimizer stripper;
    stripper.RegisterPass(spvtools::CreateStripReflectInfoPass());
    listing = stripper.listingAfter(stage.generate());
    assert_false(contains(listing, "POSITION") || contains(listing, "GOOGLE") || contains(listing, "CounterBuffer"));
}

void debug_information_wins_over_optimisation(void **)
{
    glslang::SpvOptions options;
    options.emitNonSemanticShaderDebugInfo = true;
    Stage stage(EShLangVertex, "#version 450\nvoid main() { float idle = 1.0; }\n");
    assert_true(stage.link());
    Words words = stage.generate(options);
    Optimizer optimizer;
    optimizer.RegisterPerformancePasses();
    assert_true(optimizer.listingAfter(words) == listingOf(words));
    assert_true(contains(optimizer.messages, "warning: the module is not optimised"));
}

void an_unknown_pass_or_a_broken_module_fails(void **)
{
    Words words = wastefulModule(), output = {1};
    Optimizer robust, plain;
    assert_false(robust.RegisterPassFromFlag("--graphics-robust-access"));
    assert_false(robust.Run(words.data(), words.size(), &output));
    assert_true(contains(robust.messages, "error: ") && contains(robust.messages, "--graphics-robust-access"));
    assert_false(plain.Run(words.data(), words.size() - 1, &output));
    assert_true(contains(plain.messages, "error: ") && output == Words{1});
}

void text_is_assembled_verified_and_listed(void **)
{
    const std::string text = "OpCapability Shader\nOpMemoryModel Logical GLSL450\nOpEntryPoint Vertex %main \"main\"\n"
                             "OpSourceExtension \"a\n  ; b\"\nOpName %main \"main\"\n%void = OpTypeVoid\n"
                             "%3 = OpTypeFunction %void\n%main = OpFunction %void None %3\n%4 = OpLabel\nOpReturn\n"
                             "OpFunctionEnd\n";
    spvtools::SpirvTools tools(SPV_ENV_VULKAN_1_1);
    Words words;
    assert_true(tools.Assemble(text, &words) && tools.Validate(words));
    assert_true(listingOf(words, "vulkan1.1") == text);
    assert_false(spvtools::SpirvTools(SPV_ENV_VULKAN_1_0).Validate(words));

    size_t line = 0;
    tools.SetMessageConsumer(
        [&](spv_message_level_t, const char *, const spv_position_t &position, const char *) { line = position.line; });
    assert_false(tools.Assemble("OpCapability Shader\nOpNoSuch\n", &words));
    assert_int_equal(line, 1);
}

} // namespace

int main()
{
    const CMUnitTest tests[] = {
        cmocka_unit_test(shaderc_compiles_in_each_form),
        cmocka_unit_test(reflection_has_types),
        cmocka_unit_test(a_reflection_too_large_is_refused),
        cmocka_unit_test(old_source_with_no_rules_becomes_a_module_for_opengl),
        cmocka_unit_test(a_shader_needs_no_program_to_be_listed),
        cmocka_unit_test(what_spry_lacks_is_refused),
        cmocka_unit_test(passes_drop_only_what_the_originals_would),
        cmocka_unit_test(passes_that_change_the_result_do_so),
        cmocka_unit_test(debug_information_wins_over_optimisation),
        cmocka_unit_test(an_unknown_pass_or_a_broken_module_fails),
        cmocka_unit_test(text_is_assembled_verified_and_listed),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
