/* glslang's C++ classes. The packaging test runs this on glslang itself too, so it expects only what both do. */
#include <map>
#include <string>
#include <utility>
#include <vector>

#define ENABLE_HLSL
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

extern "C" {
#include "support/modules.h"
}
#include "spry/reflect.h"

namespace
{

using Words = std::vector<unsigned>;

const unsigned mark = 48879;
const EShMessages vulkanRules = EShMessages(EShMsgSpvRules | EShMsgVulkanRules);

struct Shader : glslang::TShader {
    Shader(EShLanguage itsStage, const char *itsText) : TShader(itsStage), text(itsText)
    {
        setStrings(&text, 1);
    }

    bool parseFor(EShMessages messages)
    {
        return parse(GetDefaultResources(), 100, false, messages);
    }

    const char *text;
};

struct Program : glslang::TProgram {
    bool linkAll(std::initializer_list<Shader *> all, EShMessages messages = vulkanRules)
    {
        for (Shader *shader : all) {
            if (!shader->parseFor(messages))
                fail_msg("%s", shader->getInfoLog());
            addShader(shader);
        }
        return link(messages);
    }

    Words generate(EShLanguage stage, glslang::SpvOptions options = {}, const char *target = "vulkan1.0")
    {
        Words words;
        spv::SpvBuildLogger logger;
        glslang::GlslangToSpv(*getIntermediate(stage), words, &logger, &options);
        std::string messages = logger.getAllMessages();
        assert_string_equal(messages.c_str(), "");
        spry_result module = {};
        module.words = words.data();
        module.word_count = words.size();
        assert_valid_module(&module, target);
        return words;
    }
};

bool contains(const std::string &text, const char *part)
{
    return text.find(part) != std::string::npos;
}

std::string listingOf(const Words &words)
{
    const spry_result *result = spry_disassemble(words.data(), words.size() * sizeof(unsigned), nullptr);
    std::string text = result->text;
    spry_result_free(result);
    return text;
}

/* By name: the binding of each descriptor, and the location of each input and output. */
std::map<std::string, unsigned> placesIn(const Words &words)
{
    const spry_result *result = spry_reflect(words.data(), words.size() * sizeof(unsigned), nullptr);
    const spry_entry_point &entry = result->reflection->entry_points[0];
    std::map<std::string, unsigned> places;
    for (size_t i = 0; i < entry.descriptor_count; i++)
        places[entry.descriptors[i]->name] = entry.descriptors[i]->binding;
    for (size_t i = 0; i < entry.input_count; i++)
        places[entry.inputs[i].name] = entry.inputs[i].location;
    for (size_t i = 0; i < entry.output_count; i++)
        places[entry.outputs[i].name] = entry.outputs[i].location;
    spry_result_free(result);
    return places;
}

/* It includes its file only once. */
struct Includer : glslang::TShader::Includer {
    IncludeResult *includeLocal(const char *name, const char *includer, size_t depth) override
    {
        requests += std::string(name) + " from " + includer + " at " + std::to_string(depth) + ";";
        return nullptr;
    }

    IncludeResult *includeSystem(const char *, const char *, size_t) override
    {
        static const std::string text = "const uint value = BASE + 879u;\n";
        held++;
        size_t length = std::exchange(isIncluded, true) ? 0 : text.size();
        return new IncludeResult("lib.h", text.data(), length, nullptr);
    }

    void releaseInclude(IncludeResult *result) override
    {
        held -= result != nullptr;
        delete result;
    }

    std::string requests;
    int held = 0;
    bool isIncluded = false;
};

void a_source_is_read_once_and_may_then_go(void **)
{
    std::string text = "#version 450\n#extension GL_GOOGLE_include_directive : require\n#include \"lib.h\"\n"
                       "#include \"lib.h\"\n"
                       "layout(binding = 0) buffer Data { uint word; };\nvoid main() { word = value; }\nnot this";
    const char *start = text.c_str(), *name = "dir/a.comp";
    const int length = static_cast<int>(text.find("not this"));
    glslang::TShader shader(EShLangCompute);
    shader.setStringsWithLengthsAndNames(&start, &length, &name, 1);
    shader.setPreamble("#define BASE 48000u\n");
    shader.setEnvInput(glslang::EShSourceGlsl, EShLangCompute, glslang::EShClientVulkan, 100);
    shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_2);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_4);
    Includer includer;
    assert_true(shader.parse(GetDefaultResources(), 100, false, EShMsgDefault, includer));
    text.assign(text.size(), '?');

    Program program;
    program.addShader(&shader);
    assert_true(program.link(EShMsgDefault) && program.mapIO());
    assert_null(program.getIntermediate(EShLangVertex));
    Words words = program.generate(EShLangCompute, {}, "vulkan1.2");
    assert_int_equal(words[1], glslang::EShTargetSpv_1_4);
    assert_true(contains(listingOf(words), std::to_string(mark).c_str()));
    assert_string_equal(includer.requests.c_str(), "lib.h from dir/a.comp at 1;lib.h from dir/a.comp at 1;");
    assert_int_equal(includer.held, 0);
}

void each_step_has_its_log(void **)
{
    const char *strings[] = {"#version 450\n\n", "float a;\n", "void main()\n{ absent = 1; }\n"};
    const char *names[] = {"head", "middle", "tail.vert"};
    glslang::TShader numbered(EShLangVertex), named(EShLangVertex);
    numbered.setStrings(strings, 3);
    named.setStringsWithLengthsAndNames(strings, nullptr, names, 3);
    assert_false(numbered.parse(GetDefaultResources(), 100, false, vulkanRules));
    assert_false(named.parse(GetDefaultResources(), 100, false, vulkanRules));
    assert_true(contains(numbered.getInfoLog(), "ERROR: 2:2: 'absent' : "));
    assert_true(contains(named.getInfoLog(), "ERROR: tail.vert:2: 'absent' : "));

    Shader unfinished(EShLangVertex, "#version 450\n#extension GL_no_such : warn\nvoid f();\nvoid main() { f(); }\n");
    Program program;
    assert_false(program.linkAll({&unfinished}));
    assert_true(contains(unfinished.getInfoLog(), "WARNING: 0:2: ") && !contains(unfinished.getInfoLog(), "ERROR"));
    assert_true(contains(program.getInfoLog(), "ERROR: ") && !contains(program.getInfoLog(), "WARNING"));
}

void includes_are_forbidden_by_default(void **)
{
    Shader shader(EShLangVertex, "#version 450\n#extension GL_GOOGLE_include_directive : require\n"
                                 "#include \"" __FILE__ "\"\n");
    assert_false(shader.parseFor(vulkanRules));
    assert_true(contains(shader.getInfoLog(), "ERROR: 0:3: "));
}

void limits_reach_the_preprocessed_shader(void **)
{
    TBuiltInResource limits = *GetDefaultResources();
    char settings[] = "MaxDrawBuffers 48879\n";
    DecodeResourceLimits(&limits, settings);
    assert_int_equal(limits.maxDrawBuffers, mark);
    assert_true(contains(GetDefaultTBuiltInResourceString(), "MinProgramTexelOffset -8\n"));

    Shader shader(EShLangVertex, "#version 450\n#define N gl_MaxDrawBuffers\nvoid main() { gl_PointSize = N; }\n");
    glslang::TShader::ForbidIncluder none;
    std::string text;
    assert_true(shader.preprocess(&limits, 100, ENoProfile, false, false, vulkanRules, &text, none));
    assert_true(contains(text, "= gl_MaxDrawBuffers") && shader.parse(&limits, 100, false, vulkanRules));
    Program program;
    program.addShader(&shader);
    assert_true(program.link(vulkanRules) && contains(listingOf(program.generate(EShLangVertex)), "%float 48879"));
}

void stages_must_agree(void **)
{
    Shader vertex(EShLangVertex, "#version 450\nlayout(location = 0) out vec4 tint;\nvoid main() {}\n");
    Shader fragment(EShLangFragment, "#version 450\nlayout(location = 0) in vec3 tint;\nvoid main() {}\n");
    Program program;
    assert_false(program.linkAll({&fragment, &vertex}));
    assert_true(contains(program.getInfoLog(), "ERROR: Linking") && contains(program.getInfoLog(), "tint"));
}

void a_stage_may_have_several_sources(void **)
{
    Shader caller(EShLangVertex, "#version 450\nfloat size();\nvoid main() { gl_PointSize = size(); }\n");
    Shader callee(EShLangVertex, "#version 450\nfloat size() { return SIZE; }\n");
    callee.setPreamble("#define SIZE 48879.0\n");
    Program program;
    assert_true(program.linkAll({&caller, &callee}));
    assert_true(contains(listingOf(program.generate(EShLangVertex)), "%float 48879"));
}

struct Pipeline {
    Pipeline()
    {
        for (Shader *shader : {&vertex, &fragment}) {
            shader->setAutoMapBindings(true);
            shader->setAutoMapLocations(true);
        }
        assert_true(program.linkAll({&vertex, &fragment}));
    }

    Shader vertex{EShLangVertex, "#version 450\nout mat2 warp; out vec4 tint; layout(location = 0) out vec2 uv;\n"
                                 "uniform Camera { vec4 eye; } camera; uniform sampler2D heights;\n"
                                 "void main() { warp = mat2(camera.eye); tint = textureLod(heights, uv, 0); }\n"};
    Shader fragment{EShLangFragment,
                    "#version 450\nin vec4 tint; in vec2 uv; in mat2 warp; out vec4 color;\n"
                    "uniform sampler2D albedo; uniform sampler2D heights; uniform Camera { vec4 eye; } view;\n"
                    "void main() { color = texture(albedo, warp * uv) * texture(heights, uv) * tint + view.eye; }\n"};
    Program program;
};

void plain_mapping_numbers_each_stage_by_itself(void **)
{
    Pipeline pipeline;
    assert_true(pipeline.program.mapIO());
    std::map<std::string, unsigned> places = placesIn(pipeline.program.generate(EShLangFragment));
    assert_true(places["albedo"] == 0 && places["heights"] == 1 && places["view"] == 2);
    assert_true(places["tint"] == 0 && places["uv"] == 1 && places["warp"] == 2);
}

void a_resolver_numbers_the_stages_as_one(void **)
{
    Pipeline pipeline;
    glslang::TIoMapResolver *resolver = pipeline.program.getGlslIoResolver(EShLangVertex);
    glslang::TIoMapper *mapper = glslang::GetGlslIoMapper();
    assert_true(pipeline.program.mapIO(resolver, mapper));
    std::map<std::string, unsigned> before = placesIn(pipeline.program.generate(EShLangVertex));
    std::map<std::string, unsigned> after = placesIn(pipeline.program.generate(EShLangFragment));
    for (const char *name : {"uv", "warp", "tint", "heights"})
        assert_int_equal(before[name], after[name]);
    assert_true(after["uv"] == 0 && after["warp"] == 1 && after["tint"] == 3);
    assert_true(before["camera"] == 0 && after["view"] == 0 && after["heights"] == 1 && after["albedo"] == 2);
    delete mapper;
    delete resolver;
}

void relaxed_stages_share_their_loose_uniforms(void **)
{
    Shader vertex(EShLangVertex, "#version 450\nuniform vec4 place;\nvoid main() { gl_Position = place; }\n");
    Shader fragment(EShLangFragment, "#version 450\nuniform vec4 tint; out vec4 c;\nvoid main() { c = tint; }\n");
    for (Shader *shader : {&vertex, &fragment}) {
        shader->setEnvInput(glslang::EShSourceGlsl, shader->getStage(), glslang::EShClientVulkan, 100);
        shader->setEnvInputVulkanRulesRelaxed();
        shader->setAutoMapLocations(true);
        shader->setGlobalUniformBlockName("Loose");
        shader->setGlobalUniformSet(1);
        shader->setGlobalUniformBinding(7);
    }
    Program program;
    assert_true(program.linkAll({&vertex, &fragment}) && program.mapIO() && program.buildReflection());
    assert_int_equal(program.getUniformBufferOffset(program.getUniformIndex("tint")), 16);
    assert_int_equal(placesIn(program.generate(EShLangFragment))["Loose"], 7);
}

/* As "name@offset:type*size". */
std::string rowOf(const glslang::TObjectReflection &row)
{
    char numbers[64];
    snprintf(numbers, sizeof numbers, "@%d:%x*%d", row.offset, static_cast<unsigned>(row.glDefineType), row.size);
    return row.name + numbers;
}

std::string uniformsOf(const Program &program)
{
    std::string rows;
    for (int i = 0; i < program.getNumUniformVariables(); i++)
        rows += rowOf(program.getUniform(i)) + " ";
    return rows;
}

void reflection_lists_what_is_used_in_order_of_use(void **)
{
    const char *text =
        "#version 450\nlayout(local_size_x = 8, local_size_y = 4) in;\n"
        "struct Light { vec3 place; float power; };\n"
        "layout(binding = 1) uniform Scene { mat4 unused; bool on; float steps[8]; Light lights[2]; } s;\n"
        "layout(binding = 2) buffer Sums { uint count; float sums[]; };\n"
        "layout(binding = 3) uniform sampler2D maps[4];\n"
        "void never() { count = uint(s.unused); }\n"
        "void main() { if (s.on) sums[count] = s.steps[2] + s.lights[1].power;\n"
        "              sums[0] = textureLod(maps[1], vec2(0), 0).x; }\n";
    Shader shader(EShLangCompute, text), again(EShLangCompute, text);
    Program program, strict;
    assert_true(program.linkAll({&shader}) && program.buildReflection(EShReflectionSeparateBuffers));
    std::string rows = uniformsOf(program);
    assert_string_equal(rows.c_str(), "Scene.on@64:8b56*1 Scene.steps@80:1406*3 Scene.lights.power@220:1406*1 "
                                      "maps@-1:8b5e*2 ");
    assert_true(rowOf(program.getUniformBlock(0)) == "Scene@-1:ffffffff*240" && program.getUniformBlockBinding(0) == 1);
    assert_true(rowOf(program.getBufferBlock(0)) == "Sums@-1:ffffffff*8" && program.getNumBufferVariables() == 2);
    assert_true(program.getUniformBinding(program.getUniformIndex("maps")) == 3 && program.getUniformIndex("s") == -1);
    assert_true(program.getUniform(99).size == -1 && program.getLocalSize(1) == 4);
    assert_false(program.buildReflection());

    assert_true(strict.linkAll({&again}));
    assert_true(strict.buildReflection(EShReflectionStrictArraySuffix | EShReflectionBasicArraySuffix |
                                       EShReflectionAllBlockVariables));
    assert_true(contains(uniformsOf(strict), "Scene.unused@0:8b5c*1 Scene.on@64:8b56*1 Scene.steps[0]@80:1406*8 "));
    assert_true(contains(uniformsOf(strict), "Scene.lights[1].power@236:1406*1 "));
}

/* bgfx learns from this which uniforms to keep, and which location each attribute has. */
void hlsl_is_shifted_and_reflected(void **)
{
    Shader shader(EShLangVertex,
                  "uniform float4 dead; uniform float4x4 bones[2]; uniform float4 shift;\n"
                  "struct S { float4 p; }; StructuredBuffer<S> a : register(t1); StructuredBuffer<S> b;\n"
                  "float4 shade(float3 normal : NORMAL, float4 place : POSITION) : SV_Position\n"
                  "{ return mul(bones[1], place + shift) + a[0].p + b[0].p; }\n");
    shader.setEnvInput(glslang::EShSourceHlsl, EShLangVertex, glslang::EShClientVulkan, 100);
    shader.setEntryPoint("shade");
    shader.setAutoMapBindings(true);
    shader.setShiftBinding(glslang::EResUbo, 1);
    shader.setShiftBinding(glslang::EResSsbo, 20);
    Program program;
    assert_true(program.linkAll({&shader}, EShMessages(vulkanRules | EShMsgReadHlsl)));
    assert_true(program.mapIO() && program.buildReflection());
    assert_true(contains(uniformsOf(program), "bones@16:8b5c*2 ") && contains(uniformsOf(program), "shift@144:8b52*1"));
    assert_true(program.getUniformIndex("dead") == -1 && program.getUniformIndex("b.@data.p") != -1);
    assert_string_equal(program.getAttributeName(0), "normal");
    assert_string_equal(program.getAttributeName(1), "place");
    std::map<std::string, unsigned> places = placesIn(program.generate(EShLangVertex));
    assert_true(places["$Global"] == 1 && places["a"] == 21 && places["b"] == 20 && places["place"] == 1);
}

void a_stage_makes_any_number_of_modules(void **)
{
    Shader shader(EShLangFragment, "#version 450\nlayout(location = 0) out vec4 color;\n"
                                   "void main() { color = vec4(gl_FragCoord.x); }\n");
    Program program;
    assert_true(program.linkAll({&shader}));
    Words plain = program.generate(EShLangFragment);
    assert_true(contains(listingOf(plain), "OpName %color"));

    shader.setSourceFile("original.frag");
    shader.addSourceText("the original", 12);
    glslang::SpvOptions debugging, stripping;
    debugging.generateDebugInfo = stripping.stripDebugInfo = true;
    std::string listing = listingOf(program.generate(EShLangFragment, debugging));
    assert_true(contains(listing, "\"original.frag\"") && contains(listing, "the original\""));
    assert_false(contains(listingOf(program.generate(EShLangFragment, stripping)), "OpName"));
    assert_true(program.generate(EShLangFragment) == plain);
}

} // namespace

int main()
{
    const CMUnitTest tests[] = {
        cmocka_unit_test(a_source_is_read_once_and_may_then_go),
        cmocka_unit_test(each_step_has_its_log),
        cmocka_unit_test(includes_are_forbidden_by_default),
        cmocka_unit_test(limits_reach_the_preprocessed_shader),
        cmocka_unit_test(stages_must_agree),
        cmocka_unit_test(a_stage_may_have_several_sources),
        cmocka_unit_test(plain_mapping_numbers_each_stage_by_itself),
        cmocka_unit_test(a_resolver_numbers_the_stages_as_one),
        cmocka_unit_test(relaxed_stages_share_their_loose_uniforms),
        cmocka_unit_test(reflection_lists_what_is_used_in_order_of_use),
        cmocka_unit_test(hlsl_is_shifted_and_reflected),
        cmocka_unit_test(a_stage_makes_any_number_of_modules),
    };
    glslang::InitializeProcess();
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    glslang::FinalizeProcess();
    return failures;
}
