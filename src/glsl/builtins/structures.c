/* The structures that the language declares. Most are of uniforms that hold OpenGL's own state, which no SPIR-V has. */
#include "glsl/builtins/builtins.h"

enum { FIRST_FOOTPRINT = 8 };

/* Each member is its number of lanes, then its name. */
static const struct {
    char name[36];
    char members[200];
} state_types[] = {
    {"gl_DepthRangeParameters", "1near 1far 1diff"},
    {"gl_PointParameters", "1size 1sizeMin 1sizeMax 1fadeThresholdSize 1distanceConstantAttenuation "
                           "1distanceLinearAttenuation 1distanceQuadraticAttenuation"},
    {"gl_MaterialParameters", "4emission 4ambient 4diffuse 4specular 1shininess"},
    {"gl_LightSourceParameters",
     "4ambient 4diffuse 4specular 4position 4halfVector 3spotDirection 1spotExponent 1spotCutoff 1spotCosCutoff "
     "1constantAttenuation 1linearAttenuation 1quadraticAttenuation"},
    {"gl_LightModelParameters", "4ambient"},
    {"gl_LightModelProducts", "4sceneColor"},
    {"gl_LightProducts", "4ambient 4diffuse 4specular"},
    {"gl_FogParameters", "4color 1density 1start 1end 1scale"},
    [FIRST_FOOTPRINT] = {"gl_TextureFootprint2DNV", "2anchor 2offset 2mask 1lod 1granularity"},
    {"gl_TextureFootprint3DNV", "3anchor 3offset 2mask 1lod 1granularity"},
};

static const struct {
    char name[28];
    uint8_t type;
    bool is_per_light;
} state_variables[] = {
    {"gl_DepthRange", 0, false},
    {"gl_Point", 1, false},
    {"gl_FrontMaterial", 2, false},
    {"gl_BackMaterial", 2, false},
    {"gl_LightSource", 3, true},
    {"gl_LightModel", 4, false},
    {"gl_FrontLightModelProduct", 5, false},
    {"gl_BackLightModelProduct", 5, false},
    {"gl_FrontLightProduct", 6, true},
    {"gl_BackLightProduct", 6, true},
    {"gl_Fog", 7, false},
};

static Gate state_gate(uint32_t type)
{
    if (type >= FIRST_FOOTPRINT)
        return GATE_FOOTPRINT;
    if (type)
        return GATE_COMPATIBILITY;
    return GATE_NOT_SPIRV;
}

static const Type *state_type(Glsl *g, uint32_t row)
{
    Name *name = name_of(g->cx, state_types[row].name);
    if (name->symbol && name->symbol->kind == SYMBOL_TYPE)
        return name->symbol->type;
    Members members = {0};
    for (const char *text = state_types[row].members; *text; text += *text == ' ') {
        size_t length = strcspn(text, " ");
        Member member = {.name = name_intern(g->cx, text + 1, length - 1),
                         .type = type_vector(row < FIRST_FOOTPRINT ? SCALAR_F32 : SCALAR_U32, (uint32_t)(*text - '0'))};
        member.qualifiers.precision = g->dialect.is_es ? PRECISION_HIGH : PRECISION_NONE;
        PUSH(g->cx, members, member);
        text += length;
    }
    return glsl_declare_builtin(g, name, SYMBOL_TYPE)->type =
               type_struct(g->tree, name, members.items, members.count, NO_LOC);
}

void glsl_introduce_builtin_type(Glsl *g, const Name *name)
{
    for (uint32_t row = 0; row < COUNT_OF(state_types); row++)
        if (name_is(name, state_types[row].name) && has(g, state_gate(row)))
            state_type(g, row);
}

Symbol *glsl_find_legacy_state(Glsl *g, Name *name, Loc loc)
{
    uint32_t row = 0;
    while (row < COUNT_OF(state_variables) && !name_is(name, state_variables[row].name))
        row++;
    if (row == COUNT_OF(state_variables))
        return NULL;
    if (!need(g, state_gate(state_variables[row].type), loc, name->text))
        return glsl_declare_builtin(g, name, SYMBOL_POISON);

    const Type *type = state_type(g, state_variables[row].type);
    if (state_variables[row].is_per_light)
        type = type_array(g->tree, type, (uint32_t)MAX(glsl_limit(g, "gl_MaxLights", 0), 1), loc);
    Symbol *symbol = glsl_declare_builtin(g, name, SYMBOL_VARIABLE);
    symbol->variable = tree_new_variable(g->tree, name, type, STORAGE_UNIFORM, loc);
    symbol->variable->is_builtin = true;
    return symbol;
}
