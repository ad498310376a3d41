/* The front end's entry, and its dealings with the preprocessor. */
#include "hlsl/check/telling.h"
#include "hlsl/declarations.h"

#include "hlsl/headers/headers.gen.h"

enum { VULKAN_MACRO_VALUE = 100 };

/* What the macros say when no model is given. */
static const spry_shader_model usual_model = {6, 8};

/* The values of __SHADER_TARGET_STAGE. */
typedef enum TargetStage {
    TARGET_PIXEL,
    TARGET_VERTEX,
    TARGET_GEOMETRY,
    TARGET_HULL,
    TARGET_DOMAIN,
    TARGET_COMPUTE,
    TARGET_LIBRARY,
    TARGET_MESH = 13,
    TARGET_AMPLIFICATION
} TargetStage;

static const struct {
    const char *macro;
    spry_stage stage;
    TargetStage value;
} target_stages[] = {
    {"__SHADER_STAGE_PIXEL", SPRY_STAGE_FRAGMENT, TARGET_PIXEL},
    {"__SHADER_STAGE_VERTEX", SPRY_STAGE_VERTEX, TARGET_VERTEX},
    {"__SHADER_STAGE_GEOMETRY", SPRY_STAGE_GEOMETRY, TARGET_GEOMETRY},
    {"__SHADER_STAGE_HULL", SPRY_STAGE_TESS_CONTROL, TARGET_HULL},
    {"__SHADER_STAGE_DOMAIN", SPRY_STAGE_TESS_EVALUATION, TARGET_DOMAIN},
    {"__SHADER_STAGE_COMPUTE", SPRY_STAGE_COMPUTE, TARGET_COMPUTE},
    {"__SHADER_STAGE_LIBRARY", SPRY_STAGE_INFER, TARGET_LIBRARY},
    {"__SHADER_STAGE_MESH", SPRY_STAGE_MESH, TARGET_MESH},
    {"__SHADER_STAGE_AMPLIFICATION", SPRY_STAGE_TASK, TARGET_AMPLIFICATION},
};

/* The release that the dialect follows, numbered as a build between two releases is. */
static const Choice dxc_macros[] = {
    {"__hlsl_dx_compiler", 1},    {"__DXC_VERSION_MAJOR", 1},   {"__DXC_VERSION_MINOR", 9},
    {"__DXC_VERSION_RELEASE", 0}, {"__DXC_VERSION_COMMITS", 0},
};

static void define_if_listed(Hlsl *h, Name *name, const Choice *macros, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (name_is(name, macros[i].spelling))
            preprocessor_define_number(h->pp, name, macros[i].value);
}

static void predefine_macro(Hlsl *h, Name *name)
{
    const spry_options *options = h->options;
    uint32_t target = TARGET_LIBRARY;
    for (uint32_t i = 0; i < COUNT_OF(target_stages); i++) {
        if (target_stages[i].stage == h->stage)
            target = target_stages[i].value;
        if (name_is(name, target_stages[i].macro))
            preprocessor_define_number(h->pp, name, target_stages[i].value);
    }
    const Choice macros[] = {
        {"__spirv__", 1},

        {"__HLSL_VERSION", options->hlsl.version},
        {"__SHADER_TARGET_STAGE", target},
        {"__SHADER_TARGET_MAJOR", h->model.major},
        {"__SHADER_TARGET_MINOR", h->model.minor},
        {"__SPIRV_MAJOR_VERSION__", 1},
        {"__SPIRV_MINOR_VERSION__", (uint32_t)options->spirv_version >> 8 & 0xFF},
        {options->hlsl.has_16bit_types ? "__HLSL_ENABLE_16_BIT" : "", 1},
    };
    define_if_listed(h, name, macros, COUNT_OF(macros));
    if (name_is(name, "__COUNTER__"))
        preprocessor_define_counter(h->pp, name);
    if (hlsl_word(name).kind == WORD_HAS_FEATURE || name_is(name, "__has_include"))
        preprocessor_define_operator(h->pp, name);
    if (h->rules.names_itself_dxc)
        define_if_listed(h, name, dxc_macros, COUNT_OF(dxc_macros));
}

static void introduce_hlsl_name(void *self, Name *name)
{
    Hlsl *h = self;
    hlsl_introduce_word(h, name);
    if (name->length == strlen("IncrementCounter") && strstr(name->text, "crementCounter"))
        h->mentions_counters = true;
    if (name->text[0] == '_' && name->text[1] == '_' && h->pp)
        predefine_macro(h, name);
    if (h->rules.defines_vulkan && h->pp && name_is(name, "VULKAN"))
        preprocessor_define_number(h->pp, name, VULKAN_MACRO_VALUE);
}

static const char *find_builtin_header(void *self, const char *name)
{
    Hlsl *h = self;
    for (uint32_t i = 0; i < COUNT_OF(builtin_headers); i++) {
        if (strcmp(name, builtin_headers[i].name) != 0)
            continue;
        Text text = {.cx = h->cx};
        for (const char *const *line = builtin_headers[i].lines; *line; line++)
            text_printf(&text, "%s\n", *line);
        return text_string(&text);
    }
    return NULL;
}

static Hlsl *new_hlsl(Context *cx, const spry_options *options, Source *source, spry_stage stage)
{
    Hlsl *h = NEW(cx, Hlsl);
    h->cx = cx;
    h->options = options;
    h->stage = options->hlsl.is_library ? SPRY_STAGE_INFER : stage;
    h->recovery = (Recovery){.cx = cx, .parser = h, .hooks = &hlsl_parser_hooks};
    h->rules = hlsl_rules(&options->hlsl);
    h->model = options->hlsl.shader_model.major ? options->hlsl.shader_model : usual_model;
    h->host = (PreprocessHost){
        .self = h,
        .rules = {.features = UINT32_MAX,
                  .line_names_next_line = true,
                  .names_main_source = true,
                  .pastes_expansion = h->rules.pastes_expansion,
                  .skips_doubled_hash = h->rules.skips_doubled_hash,
                  .has_odd_literals = true,
                  .forgives_like_c = h->rules.preprocesses_like_c,
                  .prints_like_c = h->rules.preprocesses_like_c},
        .introduce = introduce_hlsl_name,
        .directive = hlsl_obey_directive,
        .builtin_header = find_builtin_header,
        .has_feature = hlsl_has_feature,
    };
    h->pp = preprocessor_new(cx, options, source, &h->host);
    return h;
}

void hlsl_preprocess(Context *cx, const spry_options *options, Source *source, spry_stage stage, Text *out)
{
    preprocessor_print(new_hlsl(cx, options, source, stage)->pp, out);
}

void hlsl_compile(Tree *tree, const spry_options *options, Source *source, spry_stage *stage)
{
    Hlsl *h = new_hlsl(tree->cx, options, source, *stage);
    h->tree = h->formula.tree = tree;
    h->body.routine = &h->initializers;
    h->initializers.function = NEW(h->cx, Function);
    h->global = h->scope = hlsl_new_scope(h, SCOPE_NAMESPACE, NULL);
    h->global->is_global = true;
    tree->language = SpvSourceLanguageHLSL;
    tree->needs_constant_offsets = true;
    tree->uses_vulkan_memory_model = options->hlsl.vulkan_memory_model;
    tree->is_precise = options->hlsl.all_precise;
    for (size_t i = 0; i < options->hlsl.extension_count; i++)
        PUSH(h->cx, tree->allowed_extensions, options->hlsl.extensions[i]);
    if (tree->allowed_extensions.count && tree->uses_vulkan_memory_model)
        PUSH(h->cx, tree->allowed_extensions, "SPV_KHR_vulkan_memory_model");
    tree->language_version =
        h->rules.source_version ? h->rules.source_version : 100 * h->model.major + 10 * h->model.minor;

    hlsl_read_tokens(h);
    hlsl_choose_spared_bodies(h);
    for (hlsl_parse_declarations(h); !hlsl_at(h, TOK_END); hlsl_parse_declarations(h)) {
        if (!has_errors(h->cx))
            error_at(h->cx, h->at.token.loc, E_SYNTAX, "this '}' closes nothing");
        hlsl_advance(h);
    }
    if (!has_errors(h->cx))
        hlsl_link(h);
    if (hears_names(h->cx))
        hlsl_tell_entities(h);
    *stage = h->stage;
    FOR_EACH (Token *, page, h->token_pages)
        arena_recycle(&h->cx->arena, *page, TOKENS_A_PAGE * sizeof(Token));
}
