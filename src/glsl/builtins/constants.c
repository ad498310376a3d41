/* The builtin constants of tables/constants.def, among them the resource limits. */
#include "glsl/builtins/builtins.h"
#include "glsl/check/restrictions.h"
#include "glsl/check/telling.h"

#include "glsl/tables/constants.gen.h"

const NameIndex *const glsl_constant_names = &glsl_constants_index;

typedef struct ConstantRow {
    uint16_t gate;
    uint8_t scalar, size;
    bool is_limit;
    int32_t values[3];
} ConstantRow;

#define LIMIT(name, gate, ...) {GATE_##gate, SCALAR_I32, COUNT_OF(((int32_t[]){__VA_ARGS__})), true, {__VA_ARGS__}},
#define CONSTANT(name, gate, scalar, value) {GATE_##gate, SCALAR_##scalar, 1, false, {value}},
static const ConstantRow constant_rows[] = {
    {0},
#include "glsl/tables/constants.def"
};
#undef CONSTANT
#undef LIMIT

/* A .conf file names each lane of a vector, and puts a vendor's suffix last: MaxMeshWorkGroupSizeX_NV. */
static bool is_conf_name(const char *conf, uint32_t row, uint32_t lane)
{
    const char *name = name_index_spelling(&glsl_constants_index, row) + strlen("gl_");
    if (constant_rows[row].size == 1)
        return strcmp(conf, name) == 0;
    size_t stem = 0;
    while (name[stem] && conf[stem] == name[stem])
        stem++;
    if (conf[stem] != "XYZ"[lane])
        return false;
    return name[stem] ? conf[stem + 1] == '_' && strcmp(conf + stem + 2, name + stem) == 0 : !conf[stem + 1];
}

static int32_t lane_value(const Glsl *g, uint32_t row, uint32_t lane)
{
    const spry_glsl_options *options = &g->options->glsl;
    for (size_t i = options->limit_count; constant_rows[row].is_limit && i-- > 0;)
        if (is_conf_name(options->limits[i].name, row, lane))
            return options->limits[i].value;
    return constant_rows[row].values[lane];
}

int32_t glsl_limit(const Glsl *g, const char *name, uint32_t lane)
{
    uint32_t row = name_index_find(&glsl_constants_index, name_of(g->cx, name));
    assert(row && lane < constant_rows[row].size);
    return lane_value(g, row, lane);
}

/* The lanes of the vectors, in the order of the table. */
static const char lane_names[][28] = {
    "MaxComputeWorkGroupCountX", "MaxComputeWorkGroupCountY", "MaxComputeWorkGroupCountZ", "MaxComputeWorkGroupSizeX",
    "MaxComputeWorkGroupSizeY",  "MaxComputeWorkGroupSizeZ",  "MaxMeshWorkGroupSizeX_NV",  "MaxMeshWorkGroupSizeY_NV",
    "MaxMeshWorkGroupSizeZ_NV",  "MaxTaskWorkGroupSizeX_NV",  "MaxTaskWorkGroupSizeY_NV",  "MaxTaskWorkGroupSizeZ_NV",
    "MaxMeshWorkGroupSizeX_EXT", "MaxMeshWorkGroupSizeY_EXT", "MaxMeshWorkGroupSizeZ_EXT", "MaxTaskWorkGroupSizeX_EXT",
    "MaxTaskWorkGroupSizeY_EXT", "MaxTaskWorkGroupSizeZ_EXT",
};

spry_limit glsl_default_limit(size_t index)
{
    uint32_t lanes_passed = 0;
    for (uint32_t row = 1; constant_rows[row].is_limit; row++) {
        for (uint32_t lane = 0; lane < constant_rows[row].size; lane++) {
            const char *name = constant_rows[row].size > 1
                                   ? lane_names[lanes_passed++]
                                   : name_index_spelling(&glsl_constants_index, row) + strlen("gl_");
            if (!index--)
                return (spry_limit){name, constant_rows[row].values[lane]};
        }
    }
    return (spry_limit){index < FREEDOM_COUNT ? glsl_freedom_names[index] : NULL, 1};
}

/* libshaderc sets some for every compilation, so the usual case takes one look-up. */
static bool is_limit_name(Context *cx, const char *name)
{
    char constant[64] = "gl_";
    size_t length = strlen(name), prefix = strlen("gl_");
    if (length > sizeof constant - prefix)
        return false;
    memcpy(constant + prefix, name, length);
    uint32_t row = name_index_find(&glsl_constants_index, name_intern(cx, constant, prefix + length));
    if (row && constant_rows[row].is_limit && constant_rows[row].size == 1)
        return true;
    for (size_t i = 0; i < COUNT_OF(lane_names); i++)
        if (strcmp(lane_names[i], name) == 0)
            return true;
    for (Freedom freedom = 0; freedom < FREEDOM_COUNT; freedom++)
        if (strcmp(glsl_freedom_names[freedom], name) == 0)
            return true;
    return false;
}

void glsl_check_limits(Glsl *g)
{
    const spry_glsl_options *options = &g->options->glsl;
    for (const spry_limit *limit = options->limits;
         options->limit_count && limit < options->limits + options->limit_count; limit++) {
        const char *name = limit->name ? limit->name : "";
        if (!is_limit_name(g->cx, name))
            fatal_at(g->cx, NO_LOC, E_OPTIONS, "there is no resource limit called '%s'", name);
        for (Freedom freedom = 0; g->dialect.version == 100 && freedom < FREEDOM_COUNT; freedom++)
            if (strcmp(name, glsl_freedom_names[freedom]) == 0)
                g->restrictions = limit->value ? g->restrictions & ~BIT(freedom) : g->restrictions | BIT(freedom);
    }
}

/* glslang declares most constants whether or not their extension is on, and those of fixed functions in every profile.
 */
static bool is_unguarded(const Glsl *g, const ConstantRow *row)
{
    if (!g->dialect.rules->has_unguarded_builtins)
        return false;
    switch (row->gate) {
    case GATE_COMPATIBILITY: return !g->dialect.is_es;
    case GATE_MESH_NV: return gate_is_in_reach(&g->dialect, row->gate);
    case GATE_MATRIX_MAINTENANCE: return !g->dialect.is_es && gate_is_in_reach(&g->dialect, row->gate);
    case GATE_MEMORY_SCOPES:
    case GATE_SHADING_RATE:
    case GATE_PRIMITIVE_CULLING:
    case GATE_OPACITY_MICROMAP:
    case GATE_MICROMAP_QUERIES: return false;
    default: return !row->is_limit && gate_is_in_reach(&g->dialect, row->gate);
    }
}

Symbol *glsl_find_builtin_constant(Glsl *g, Name *name, Loc loc)
{
    const ConstantRow *row = &constant_rows[name_index_find(&glsl_constants_index, name)];
    if (row == constant_rows)
        return NULL;
    if (!is_unguarded(g, row) && !need(g, row->gate, loc, name->text))
        return glsl_declare_builtin(g, name, SYMBOL_POISON);

    Constant *value = constant_new(g->cx, type_vector(row->scalar, row->size));
    for (uint32_t i = 0; i < row->size; i++)
        value->values[i] = value_fit(row->scalar, (Value){.i = lane_value(g, (uint32_t)(row - constant_rows), i)});
    Symbol *symbol = glsl_declare_builtin(g, name, SYMBOL_VARIABLE);
    symbol->variable = tree_new_variable(g->tree, name, value->type, STORAGE_CONSTANT, loc);
    symbol->variable->value = value;
    symbol->variable->is_builtin = true;
    return symbol;
}

void glsl_tell_constant_candidates(Glsl *g)
{
    for (uint32_t i = 1; i < COUNT_OF(constant_rows); i++)
        if (has(g, constant_rows[i].gate))
            glsl_tell_variable_candidate(g, SPRY_SYMBOL_CONSTANT, name_index_spelling(&glsl_constants_index, i),
                                         type_vector(constant_rows[i].scalar, constant_rows[i].size));
}
