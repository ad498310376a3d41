/* Settles which GLSL a source is written in, from `#version`, `#extension` and `#pragma`, and tells the preprocessor.
 */
#include "glsl/builtins/builtins.h"
#include "glsl/declarations.h"

#include "preprocess/number.h"

enum { DEFAULT_VERSION = 450, VULKAN_GLSL_VERSION = 100 };

static const uint16_t desktop_versions[] = {110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460};

static const struct {
    char phrase[36];
    char macro[36];
} stage_words[] = {
    [SPRY_STAGE_VERTEX] = {"a vertex shader", "GL_VERTEX_SHADER"},
    [SPRY_STAGE_TESS_CONTROL] = {"a tessellation control shader", "GL_TESSELLATION_CONTROL_SHADER"},
    [SPRY_STAGE_TESS_EVALUATION] = {"a tessellation evaluation shader", "GL_TESSELLATION_EVALUATION_SHADER"},
    [SPRY_STAGE_GEOMETRY] = {"a geometry shader", "GL_GEOMETRY_SHADER"},
    [SPRY_STAGE_FRAGMENT] = {"a fragment shader", "GL_FRAGMENT_SHADER"},
    [SPRY_STAGE_COMPUTE] = {"a compute shader", "GL_COMPUTE_SHADER"},
    [SPRY_STAGE_TASK] = {"a task shader", "GL_TASK_SHADER_EXT"},
    [SPRY_STAGE_MESH] = {"a mesh shader", "GL_MESH_SHADER_EXT"},
    [SPRY_STAGE_RAY_GENERATION] = {"a ray generation shader", "GL_RAY_GENERATION_SHADER_EXT"},
    [SPRY_STAGE_INTERSECTION] = {"an intersection shader", "GL_INTERSECTION_SHADER_EXT"},
    [SPRY_STAGE_ANY_HIT] = {"an any-hit shader", "GL_ANY_HIT_SHADER_EXT"},
    [SPRY_STAGE_CLOSEST_HIT] = {"a closest-hit shader", "GL_CLOSEST_HIT_SHADER_EXT"},
    [SPRY_STAGE_MISS] = {"a miss shader", "GL_MISS_SHADER_EXT"},
    [SPRY_STAGE_CALLABLE] = {"a callable shader", "GL_CALLABLE_SHADER_EXT"},
};

static const struct {
    Gate gate;
    char phrase[48];
} preprocess_features[] = {
    [PREPROCESS_LINE_CONTINUATION] = {GATE_LINE_CONTINUATION, "line continuation"},
    [PREPROCESS_INCLUDE] = {GATE_INCLUDE, "#include"},
    [PREPROCESS_FILE_NAMES] = {GATE_LINE_NAMES, "a file name in place of a source number"},
    [PREPROCESS_MACRO_OPERATORS] = {GATE_V130, "'#' or '##' in a macro"},
    [PREPROCESS_VARIADIC_MACROS] = {GATE_NOWHERE, "a macro with variable arguments"},
    [PREPROCESS_DIRECTIVES_IN_ARGUMENTS] = {GATE_NOWHERE, "a directive among a macro's arguments"},
    [PREPROCESS_FULL_CONDITIONS] = {GATE_NOWHERE, "this form of preprocessor condition"},
};

const char *glsl_stage_phrase(spry_stage stage)
{
    return stage_words[stage].phrase;
}

bool glsl_need_stage(const Glsl *g, uint32_t stages, Loc loc, const char *what)
{
    if (!in_stage(g, stages))
        error_at(g->cx, loc, E_UNAVAILABLE,
                 strchr(what, ' ') ? "%s is not available in %s" : "'%s' is not available in %s", what,
                 glsl_stage_phrase(g->stage));
    return in_stage(g, stages);
}

bool glsl_need_spirv(const Glsl *g, spry_spirv_version version, Loc loc, const char *what)
{
    bool suffices = !g->dialect.is_spirv || g->options->spirv_version >= version;
    if (!suffices)
        error_at(g->cx, loc, E_UNAVAILABLE, "%s needs SPIR-V 1.%u: choose a later target", what,
                 (uint32_t)version >> 8 & 0xFF);
    return suffices;
}

bool glsl_has_derivatives(const Glsl *g)
{
    return g->stage == SPRY_STAGE_FRAGMENT || (in_stage(g, WORKGROUP_STAGES) && g->modes[MODE_DERIVATIVES].name);
}

bool glsl_need_derivatives(const Glsl *g, Loc loc, const char *what)
{
    if (glsl_has_derivatives(g))
        return true;
    if (glsl_need_stage(g, DERIVING_STAGES, loc, what) && need(g, GATE_COMPUTE_DERIVATIVES, loc, what) &&
        g->dialect.is_spirv)
        error_at(g->cx, loc, E_LAYOUT,
                 "derivatives need an earlier 'layout(derivative_group_quadsKHR) in;' or its linear form");
    return false;
}

static bool only_preprocesses(const Glsl *g)
{
    return g->options->output == SPRY_OUTPUT_PREPROCESSED;
}

/* Brings up to date all that is derived from the version and the extensions. */
static void apply_dialect(Glsl *g)
{
    gate_forget_states(g->cx, &g->dialect);
    const Dialect *dialect = &g->dialect;
    uint32_t features = g->options->include_needs_extension ? 0 : BIT(PREPROCESS_INCLUDE) | BIT(PREPROCESS_FILE_NAMES);
    for (PreprocessFeature feature = 0; feature <= PREPROCESS_MACRO_OPERATORS; feature++)
        features |= has(g, preprocess_features[feature].gate) ? BIT(feature) : 0;

    bool reserves_names = !has(g, GATE_INTRINSICS);
    g->host.rules = (PreprocessRules){
        .features = features,
        .line_names_next_line = dialect->is_es || dialect->version >= 330,
        .undefined_names_fail = dialect->is_es && !dialect->is_lenient,
        .reserves_gl_prefix = reserves_names,
        .reserves_builtin_macros = reserves_names && dialect->is_es && dialect->version >= 300,
        .reserves_underscores = reserves_names && dialect->is_es && dialect->version < 300,
        .extra_tokens_fail = !dialect->is_lenient,
        .names_main_source = only_preprocesses(g),
        .stringifies_expansion = true,
        .prints_no_strings = !(features & BIT(PREPROCESS_FILE_NAMES)) && !has(g, GATE_STRINGS),
        .splits_integer_suffixes = true,
    };
    glsl_update_conversions(g);
}

/* #version */

static bool is_word(const Token *token, const char *word)
{
    return token->kind == TOK_NAME && name_is(token->name, word);
}

static bool is_es_version(uint64_t version)
{
    return version == 100 || version == 300 || version == 310 || version == 320;
}

static bool is_desktop_version(uint64_t version)
{
    for (uint32_t i = 0; i < COUNT_OF(desktop_versions); i++)
        if (desktop_versions[i] == version)
            return true;
    return false;
}

static void set_version(Glsl *g, uint64_t version, Loc loc)
{
    Dialect *dialect = &g->dialect;
    if (!is_es_version(version) && !is_desktop_version(version))
        fatal_at(g->cx, loc, E_UNAVAILABLE, "there is no version %llu of GLSL", (unsigned long long)version);
    dialect->version = (uint32_t)version;
    dialect->is_es = is_es_version(version);
    dialect->is_compatibility = !dialect->is_es && version <= 140 && !dialect->is_spirv;
    if (dialect->is_vulkan && version < (dialect->is_es ? 310 : 140))
        fatal_at(g->cx, loc, E_UNAVAILABLE, "Vulkan needs a '#version' of at least 140, or 310 es");
    if (dialect->is_spirv && !dialect->is_vulkan && !dialect->is_plain_opengl && version < (dialect->is_es ? 310 : 330))
        fatal_at(g->cx, loc, E_UNAVAILABLE, "SPIR-V for OpenGL needs a '#version' of at least 330, or 310 es");
}

static void read_profile(Glsl *g, const Token *profile, Loc number_loc)
{
    Dialect *dialect = &g->dialect;
    bool needs_es = dialect->is_es && dialect->version >= 300;
    if (!profile) {
        if (needs_es)
            error_at(g->cx, number_loc, E_PREPROCESSOR, "version %u must be followed by 'es'", dialect->version);
        return;
    }

    bool is_compatibility = is_word(profile, "compatibility");
    bool is_desktop = is_compatibility || is_word(profile, "core");
    if (!is_desktop && !is_word(profile, "es"))
        error_at(g->cx, profile->loc, E_PREPROCESSOR, "the profile must be 'core', 'compatibility' or 'es'");
    else if (is_desktop ? dialect->is_es || dialect->version < 150 : !needs_es)
        error_at(g->cx, profile->loc, E_PREPROCESSOR, "version %u has no '%s' profile", dialect->version,
                 profile->name->text);
    else if (is_compatibility && dialect->is_vulkan)
        error_at(g->cx, profile->loc, E_UNAVAILABLE, "Vulkan has no compatibility profile");
    else
        dialect->is_compatibility = is_compatibility && !dialect->is_spirv;
}

static void read_version(Glsl *g, const Source *source)
{
    const Token *tokens;
    uint32_t count;
    g->version_loc = preprocess_peek_directive(g->cx, source, "version", &tokens, &count);
    const char *line_end = g->version_loc ? strchr(source_text(g->cx, g->version_loc), '\n') : NULL;
    if (line_end)
        g->dialect.after_version = source->start + (uint32_t)(line_end + 1 - source->text);
    if (g->options->glsl.forced_version) {
        set_version(g, g->options->glsl.forced_version, source->start);
        return;
    }
    if (!g->version_loc) {
        set_version(g, g->options->glsl.default_version ? g->options->glsl.default_version : DEFAULT_VERSION,
                    source->start);
        return;
    }

    NumberLiteral number;
    if (!count || tokens[0].kind != TOK_NUMBER || !number_read(g->cx, &tokens[0], &number) || number.is_real ||
        *number.suffix)
        fatal_at(g->cx, g->version_loc, E_PREPROCESSOR, "'#version' needs a number, such as 450");
    set_version(g, number.integer, tokens[0].loc);
    read_profile(g, count > 1 ? &tokens[1] : NULL, tokens[0].loc);
    if (count > 2)
        error_at(g->cx, tokens[2].loc, E_PREPROCESSOR, "nothing may follow the profile in '#version'");
    if (g->dialect.is_es && g->dialect.version >= 300 && strspn(source->text, " \t#") < g->version_loc - source->start)
        error_at(g->cx, g->version_loc, E_PREPROCESSOR,
                 "in OpenGL ES, not even a comment or a blank line may precede '#version'");
}

/* #extension */

static spry_spirv_version least_spirv_version(Extension extension)
{
    switch (extension) {
    case GL_EXT_cooperative_matrix_maintenance1: return SPRY_SPIRV_1_3;
    case GL_EXT_ray_tracing:
    case GL_EXT_mesh_shader:
    case GL_NV_ray_tracing_motion_blur: return SPRY_SPIRV_1_4;
    case GL_NV_cooperative_matrix2:
    case GL_NV_cooperative_matrix_decode_vector: return SPRY_SPIRV_1_6;
    default: return SPRY_SPIRV_DEFAULT;
    }
}

static void record_extension(Glsl *g, Extension extension, Loc loc)
{
    const char *name = extension_name(extension);
    spry_spirv_version least = least_spirv_version(extension);
    if (least && !g->dialect.is_spirv && g->dialect.rules->needs_extensions_to_suit)
        error_at(g->cx, loc, E_UNAVAILABLE, "%s is available only when compiling to SPIR-V", name);
    else if (least == SPRY_SPIRV_1_4 || g->dialect.rules->needs_extensions_to_suit)
        glsl_need_spirv(g, least, loc, name);
    bool is_for_meshes = extension == GL_EXT_mesh_shader || extension == GL_NV_mesh_shader;
    if (is_for_meshes && g->stage && g->dialect.rules->needs_extensions_to_suit)
        glsl_need_stage(g, TASK | MESH | FRAGMENT, loc, name);
    FOR_EACH (const char *, known, g->tree->language_extensions)
        if (*known == name)
            return;
    PUSH(g->cx, g->tree->language_extensions, name);
}

static void set_extension(Glsl *g, const Token *name, Behaviour behaviour, bool is_required)
{
    Extension extension = extension_named(name->name);
    if (extension && extension_suits_target(&g->dialect, extension)) {
        extension_set(&g->dialect, extension, behaviour);
        if (behaviour != BEHAVIOUR_DISABLE && !only_preprocesses(g))
            record_extension(g, extension, name->loc);
    } else if (is_word(name, "all") && behaviour != BEHAVIOUR_ENABLE) {
        for (extension = NO_EXTENSION + 1; extension < EXTENSION_COUNT; extension++)
            extension_set(&g->dialect, extension, behaviour);
    } else if (only_preprocesses(g)) {
        return;
    } else if (is_word(name, "all")) {
        error_at(g->cx, name->loc, E_PREPROCESSOR, "all extensions together can only be set to 'warn' or 'disable'");
    } else {
        (is_required ? error_at : warning_at)(g->cx, name->loc, E_UNSUPPORTED, "extension not supported: %s",
                                              name->name->text);
        if (extension)
            note_at(g->cx, name->loc, "it has no form in SPIR-V, so a shader that uses it can only be checked");
        else
            glsl_hint_from_index(g, glsl_extension_names, name->name, name->loc);
    }
    apply_dialect(g);
}

static void read_extension(Glsl *g, Loc loc, const Token *tokens, uint32_t count)
{
    if (count != 3 || tokens[0].kind != TOK_NAME || tokens[1].kind != TOK_COLON || tokens[2].kind != TOK_NAME) {
        error_at(g->cx, loc, E_PREPROCESSOR, "expected '#extension NAME : BEHAVIOUR'");
        return;
    }
    const Token *word = &tokens[2];
    if (is_word(word, "require") || is_word(word, "enable"))
        set_extension(g, tokens, BEHAVIOUR_ENABLE, is_word(word, "require"));
    else if (is_word(word, "warn") || is_word(word, "disable"))
        set_extension(g, tokens, is_word(word, "warn") ? BEHAVIOUR_WARN : BEHAVIOUR_DISABLE, false);
    else if (!only_preprocesses(g))
        error_at(g->cx, word->loc, E_PREPROCESSOR, "the behaviour must be 'require', 'enable', 'warn' or 'disable'");
}

/* #pragma */

/* The word in `name(word)`, or NULL. */
static const Token *pragma_argument(const Token *tokens, uint32_t count)
{
    bool fits = count == 4 && tokens[1].kind == TOK_LEFT_PAREN && tokens[2].kind == TOK_NAME &&
                tokens[3].kind == TOK_RIGHT_PAREN;
    return fits ? &tokens[2] : NULL;
}

static void read_stage_pragma(Glsl *g, Loc loc, const Token *argument)
{
    spry_stage stage = argument ? spry_stage_from_name(argument->name->text) : SPRY_STAGE_INFER;
    if (stage == SPRY_STAGE_INFER)
        error_at(g->cx, argument ? argument->loc : loc, E_PREPROCESSOR,
                 "expected a stage, as in '#pragma shader_stage(fragment)'");
    else if (g->options->stage == SPRY_STAGE_INFER && g->has_started && stage != g->stage)
        error_at(g->cx, loc, E_PREPROCESSOR, "'#pragma shader_stage' must come before any declaration");
    else if (g->options->stage == SPRY_STAGE_INFER)
        g->stage = stage;
}

static void read_pragma(Glsl *g, const Token *tokens, uint32_t count)
{
    const Token *argument = pragma_argument(tokens, count);
    if (is_word(tokens, "shader_stage")) {
        read_stage_pragma(g, tokens->loc, argument);
    } else if (only_preprocesses(g)) {
        return;
    } else if ((is_word(tokens, "optimize") || is_word(tokens, "debug")) && !argument) {
        error_at(g->cx, tokens->loc, E_PREPROCESSOR, "expected '(on)' or '(off)' after '%s'", tokens->name->text);
    } else if (is_word(tokens, "STDGL") && count < 4 && g->dialect.is_spirv &&
               g->dialect.rules->refuses_bare_standard_pragma) {
        error_at(g->cx, tokens->loc, E_PREPROCESSOR, "expected a setting such as 'invariant(all)' after 'STDGL'");
    } else if (is_word(tokens, "STDGL") && pragma_argument(tokens + 1, count - 1)) {
        g->is_everything_invariant |= is_word(&tokens[1], "invariant") && is_word(&tokens[3], "all");
    } else if (is_word(tokens, "use_storage_buffer")) {
        g->tree->uses_storage_buffer_class = true;
    } else if (is_word(tokens, "use_vulkan_memory_model")) {
        g->tree->uses_vulkan_memory_model = true;
    } else if (is_word(tokens, "use_variable_pointers") &&
               glsl_need_spirv(g, SPRY_SPIRV_1_3, tokens->loc, "this pragma")) {
        PUSH(g->cx, g->tree->capabilities, SpvCapabilityVariablePointers);
    } else if (is_word(tokens, "promote_uint32_indices") || is_word(tokens, "shader_64bit_indexing")) {
        g->tree->has_64_bit_indices |= is_word(tokens, "promote_uint32_indices");
        if (is_word(tokens, "shader_64bit_indexing"))
            glsl_add_extra_mode(g, (ExecutionMode){.mode = SpvExecutionModeShader64BitIndexingEXT});
    }
}

/* The preprocessor's host */

static bool obey_directive(void *self, const Token *name, const Token *tokens, uint32_t count)
{
    Glsl *g = self;
    if (is_word(name, "extension"))
        read_extension(g, name->loc, tokens, count);
    else if (is_word(name, "pragma") && count)
        read_pragma(g, tokens, count);
    else if (is_word(name, "version") && name->loc != g->version_loc)
        error_at(g->cx, name->loc, E_PREPROCESSOR, "'#version' must come first in the shader, and only once");
    else
        return is_word(name, "version") || is_word(name, "pragma");
    return true;
}

static void refuse_feature(void *self, PreprocessFeature feature, Loc loc)
{
    Glsl *g = self;
    if (!only_preprocesses(g) || (feature != PREPROCESS_LINE_CONTINUATION && feature != PREPROCESS_MACRO_OPERATORS))
        need(g, preprocess_features[feature].gate, loc, preprocess_features[feature].phrase);
}

/* 0 if the name is not predefined. */
static uint32_t predefined_value(const Glsl *g, const Name *name)
{
    const Dialect *dialect = &g->dialect;
    if (name_is(name, "__VERSION__"))
        return dialect->version;
    if (name_is(name, "VULKAN"))
        return dialect->is_vulkan ? VULKAN_GLSL_VERSION : 0;
    if (!starts_with(name->text, "GL_"))
        return 0;
    if (name_is(name, "GL_SPIRV"))
        return dialect->is_spirv && !dialect->is_vulkan && !dialect->is_plain_opengl ? VULKAN_GLSL_VERSION : 0;
    if (name_is(name, "GL_ES") || name_is(name, "GL_es_profile"))
        return dialect->is_es;
    if (name_is(name, "GL_FRAGMENT_PRECISION_HIGH"))
        return has(g, GATE_V130_ES100);
    if (name_is(name, "GL_core_profile"))
        return has(g, GATE_V150);
    if (name_is(name, "GL_compatibility_profile"))
        return has(g, GATE_V150) && dialect->is_compatibility;
    if (name_is(name, stage_words[g->stage].macro))
        return !dialect->is_es;
    return extension_applies(dialect, extension_named(name));
}

static void introduce_name(void *self, Name *name)
{
    Glsl *g = self;
    if (name->text[0] >= '_')
        glsl_introduce_keyword(name);
    if (g->tree && starts_with(name->text, g->dialect.is_spirv ? "gl_Texture" : "gl_"))
        glsl_introduce_builtin_type(g, name);
    if (name->text[0] == 'G' || name->text[0] == 'V' || name->text[0] == '_') {
        uint32_t value = predefined_value(g, name);
        if (value)
            preprocessor_define_number(g->pp, name, value);
    }
}

void glsl_open(Glsl *g, Source *source)
{
    g->dialect.is_spirv = g->options->target != SPRY_TARGET_NONE;
    g->dialect.is_vulkan = g->dialect.is_spirv && g->options->target != SPRY_TARGET_OPENGL;
    g->dialect.is_relaxed_vulkan = g->dialect.is_vulkan && g->options->glsl.relaxed_vulkan;
    g->dialect.is_plain_opengl = g->options->target == SPRY_TARGET_OPENGL && g->options->glsl.plain_opengl;
    g->dialect.is_lenient = g->options->glsl.relaxed_errors;
    g->dialect.rules = glsl_rules(&g->options->glsl);
    read_version(g, source);
    g->host =
        (PreprocessHost){.self = g, .introduce = introduce_name, .directive = obey_directive, .refuse = refuse_feature};
    apply_dialect(g);
    g->pp = preprocessor_new(g->cx, g->options, source, &g->host);
}
