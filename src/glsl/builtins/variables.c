/* The builtin variables of tables/variables.def, and the blocks that hold some of them. Each is declared when a shader
 * first mentions it. */
#include "glsl/builtins/builtins.h"
#include "glsl/check/telling.h"
#include "glsl/declarations.h"

#include "glsl/tables/variables.gen.h"

const NameIndex *const glsl_variable_names = &glsl_variables_index;

typedef enum VariableTrait {
    REDECLARABLE = BIT(0),
    PER_PATCH = BIT(1),
    PER_VIEW = BIT(2),
    ONE_A_VIEW = BIT(3),      /* the whole array comes once for each view */
    IS_COLOR = BIT(4),        /* in SPIR-V, an ordinary output at location 0 */
    IS_HINT = BIT(5),         /* SPIR-V has no use for it, so it is private */
    MOVES_WITH_RAYS = BIT(6), /* tracing a ray can change it */

    /* These are views of another value. */
    IS_SIZE = BIT(7),
    AS_64_BITS = BIT(8),
    TRANSPOSED = BIT(9),
    VIEW_TRAITS = IS_SIZE | AS_64_BITS | TRANSPOSED,
} VariableTrait;

/* Sets of BuiltinBlock. */
enum {
    PER_CONTROL_POINT = BIT(BLOCK_CONTROL_POINT),
    PER_VERTEX = BIT(BLOCK_VERTEX_IN) | BIT(BLOCK_VERTEX_OUT) | PER_CONTROL_POINT,
    PER_FRAGMENT = BIT(BLOCK_FRAGMENT),
    MESH_VERTEX_NV = BIT(BLOCK_MESH_VERTEX_NV),
    MESH_PRIMITIVE = BIT(BLOCK_MESH_PRIMITIVE),
    MESH_PRIMITIVE_NV = BIT(BLOCK_MESH_PRIMITIVE_NV),
    VERTEX_BLOCKS = PER_VERTEX | BIT(BLOCK_MESH_VERTEX) | MESH_VERTEX_NV,
};

static const struct {
    char name[24], instance[24];
    Storage storage;
    uint32_t stages;
    Gate gate;
} builtin_blocks[BUILTIN_BLOCK_COUNT] = {
    [BLOCK_VERTEX_IN] = {"gl_PerVertex", "gl_in", STORAGE_INPUT, VERTEX_PROCESSING & ~VERTEX, GATE_ALWAYS},
    [BLOCK_VERTEX_OUT] = {"gl_PerVertex", "", STORAGE_OUTPUT, VERTEX_PROCESSING & ~TESS_CONTROL, GATE_ALWAYS},
    [BLOCK_CONTROL_POINT] = {"gl_PerVertex", "gl_out", STORAGE_OUTPUT, TESS_CONTROL, GATE_ALWAYS},
    [BLOCK_FRAGMENT] = {"gl_PerFragment", "", STORAGE_INPUT, FRAGMENT, GATE_COMPATIBILITY},
    [BLOCK_MESH_VERTEX] = {"gl_MeshPerVertexEXT", "gl_MeshVerticesEXT", STORAGE_OUTPUT, MESH, GATE_MESH_EXT},
    [BLOCK_MESH_PRIMITIVE] = {"gl_MeshPerPrimitiveEXT", "gl_MeshPrimitivesEXT", STORAGE_OUTPUT, MESH, GATE_MESH_EXT},
    [BLOCK_MESH_VERTEX_NV] = {"gl_MeshPerVertexNV", "gl_MeshVerticesNV", STORAGE_OUTPUT, MESH, GATE_MESH_NV},
    [BLOCK_MESH_PRIMITIVE_NV] = {"gl_MeshPerPrimitiveNV", "gl_MeshPrimitivesNV", STORAGE_OUTPUT, MESH, GATE_MESH_NV},
};

enum { NOT_AN_ARRAY = 0, OPEN_LENGTH = UINT8_MAX };

typedef struct VariableRow {
    uint8_t storage;
    uint32_t builtin;
    uint8_t element; /* in static_types */
    uint8_t length;
    uint8_t precision;
    uint16_t traits, gate, stages;
    uint8_t blocks; /* of a member, in place of a storage and stages */
} VariableRow;

/* clang-format off */
#define ARRAY_OF(scalar, size, length) STATIC_TYPE_INDEX(SCALAR_##scalar, 1, size), length
#define ONE(scalar, size) ARRAY_OF(scalar, size, NOT_AN_ARRAY)
#define OPEN_ARRAY(scalar, size) ARRAY_OF(scalar, size, OPEN_LENGTH)
#define MATRIX(columns, rows) STATIC_TYPE_INDEX(SCALAR_F32, columns, rows), NOT_AN_ARRAY
#define MATRICES(length) STATIC_TYPE_INDEX(SCALAR_F32, 4, 4), length
#define INPUT(name, builtin, type, precision, traits, gate, stages)                                                    \
    {STORAGE_INPUT, SpvBuiltIn##builtin, type, PRECISION_##precision, traits, GATE_##gate, stages, 0},
#define OUTPUT(name, builtin, type, precision, traits, gate, stages)                                                   \
    {STORAGE_OUTPUT, SpvBuiltIn##builtin, type, PRECISION_##precision, traits, GATE_##gate, stages, 0},
#define UNIFORM(name, builtin, type, precision, traits, gate, stages)                                                  \
    {STORAGE_UNIFORM, SpvBuiltIn##builtin, type, PRECISION_##precision, traits, GATE_##gate, stages, 0},
#define MEMBER(name, builtin, type, precision, traits, gate, blocks)                                                   \
    {0, SpvBuiltIn##builtin, type, PRECISION_##precision, traits, GATE_##gate, 0, blocks},
static const VariableRow variable_rows[] = {
    {0},
#include "glsl/tables/variables.def"
};
/* clang-format on */

/* A member can be named by itself in the stages where its block has no instance name. */
static uint32_t row_stages(const VariableRow *row)
{
    return row->stages | (row->blocks & BIT(BLOCK_VERTEX_OUT) ? builtin_blocks[BLOCK_VERTEX_OUT].stages : 0) |
           (row->blocks & PER_FRAGMENT ? FRAGMENT : 0);
}

/* The row that is available here; failing that one for this stage, and failing that any. NULL if there is none. */
static const VariableRow *find_variable_row(const Glsl *g, const Name *name)
{
    const VariableRow *best = NULL;
    for (uint32_t i = name_index_find(&glsl_variables_index, name); i; i = glsl_variables_index.next_row[i]) {
        const VariableRow *row = &variable_rows[i];
        if (in_stage(g, row_stages(row)) && has(g, row->gate))
            return row;
        if (!best || (in_stage(g, row_stages(row)) && !in_stage(g, row_stages(best))))
            best = row;
    }
    return best;
}

static uint32_t builtin_flags(const Glsl *g, const VariableRow *row, const Type *type)
{
    uint32_t flags =
        (row->traits & PER_PATCH ? QUALIFIER_PATCH : 0) | (row->traits & PER_VIEW ? QUALIFIER_PER_VIEW : 0);
    if (row->blocks & (MESH_PRIMITIVE | MESH_PRIMITIVE_NV))
        flags |= QUALIFIER_PER_PRIMITIVE;
    if (g->stage == SPRY_STAGE_FRAGMENT && row->storage == STORAGE_INPUT && (type->scalars & INTEGER_SCALARS))
        flags |= QUALIFIER_FLAT;
    bool can_change;
    if (row->builtin == SpvBuiltInHelperInvocation)
        can_change = g->options->spirv_version >= SPRY_SPIRV_1_6;
    else if (row->builtin == SpvBuiltInRayTmaxKHR)
        can_change = g->stage == SPRY_STAGE_INTERSECTION;
    else
        can_change = (row->traits & MOVES_WITH_RAYS) && in_stage(g, RAY_STAGES & ~ANY_HIT);
    if (row->traits & IS_HINT)
        return 0;
    return can_change ? flags | QUALIFIER_VOLATILE : flags;
}

/* The table's precisions are those of OpenGL ES. Only the subgroup extension gives the desktop the same. */
static Precision builtin_precision(Glsl *g, const VariableRow *row, const Type *type)
{
    if (g->dialect.is_es || (g->dialect.is_vulkan && row->gate == GATE_SUBGROUP))
        return row->precision;
    if (!g->dialect.is_vulkan || !row->precision)
        return PRECISION_NONE;
    return row->traits & IS_COLOR ? glsl_precision(g, type, PRECISION_NONE, NO_LOC) : PRECISION_HIGH;
}

static Member member_of_row(Glsl *g, const VariableRow *row, Name *name)
{
    Member member = {.name = name, .type = &static_types[row->element]};
    if (row->traits & ONE_A_VIEW)
        member.type = type_pending_array(g->tree, member.type, NO_LOC);
    if (row->length == OPEN_LENGTH)
        member.type = type_pending_array(g->tree, member.type, NO_LOC);
    else if (row->length)
        member.type = type_array(g->tree, member.type, row->length, NO_LOC);
    if (row->traits & PER_VIEW)
        glsl_size_view_array(g, member.type, NO_LOC);

    Qualifiers *q = &member.qualifiers;
    if (!(row->traits & IS_HINT))
        set_slot(q, row->traits & IS_COLOR ? SLOT_LOCATION : SLOT_BUILTIN, row->traits & IS_COLOR ? 0 : row->builtin);
    q->precision = (uint8_t)builtin_precision(g, row, member.type);
    q->flags = builtin_flags(g, row, member.type);
    return member;
}

/* Blocks */

BuiltinBlock glsl_builtin_block(const Glsl *g, const Name *name, Storage storage)
{
    BuiltinBlock block = name->text[0] == 'g' ? 0 : BUILTIN_BLOCK_COUNT;
    while (block < BUILTIN_BLOCK_COUNT &&
           !(name_is(name, builtin_blocks[block].name) && builtin_blocks[block].storage == storage &&
             in_stage(g, builtin_blocks[block].stages) && has(g, builtin_blocks[block].gate)))
        block++;
    return block;
}

const char *glsl_builtin_instance_name(BuiltinBlock block)
{
    return builtin_blocks[block].instance;
}

static bool is_member_of(const Glsl *g, const VariableRow *row, BuiltinBlock block)
{
    return (row->blocks & BIT(block)) &&
           (has(g, row->gate) || (block >= BLOCK_MESH_VERTEX && (row->traits & REDECLARABLE)));
}

bool glsl_builtin_member(Glsl *g, BuiltinBlock block, Name *name, Member *member)
{
    for (uint32_t i = name_index_find(&glsl_variables_index, name); i; i = glsl_variables_index.next_row[i]) {
        if (is_member_of(g, &variable_rows[i], block) || (variable_rows[i].blocks & BIT(block) & MESH_PRIMITIVE)) {
            *member = member_of_row(g, &variable_rows[i], name);
            return true;
        }
    }
    return false;
}

static Variable *add_builtin(Glsl *g, Name *name, const Type *type, Storage storage, Loc loc)
{
    Variable *variable = tree_new_variable(g->tree, name, type, storage, loc);
    variable->is_builtin = true;
    PUSH(g->cx, g->tree->globals, variable);
    return variable;
}

/* `instance` is the name of the array of them, in a stage that has one. */
static Variable *builtin_block(Glsl *g, BuiltinBlock block, Name *instance, Loc loc)
{
    if (g->builtin_blocks[block])
        return g->builtin_blocks[block];
    Members members = {0};
    for (uint32_t i = 1; variable_rows[i].blocks; i++)
        if (is_member_of(g, &variable_rows[i], block))
            PUSH(g->cx, members,
                 member_of_row(g, &variable_rows[i], name_of(g->cx, name_index_spelling(&glsl_variables_index, i))));
    Type *type = type_struct(g->tree, name_of(g->cx, builtin_blocks[block].name), members.items, members.count, loc);
    type->block = BLOCK_INTERFACE;

    Variable *variable = add_builtin(g, instance, instance ? type_pending_array(g->tree, type, loc) : type,
                                     builtin_blocks[block].storage, loc);
    variable->qualifiers.flags = BIT(block) & (MESH_PRIMITIVE | MESH_PRIMITIVE_NV) ? QUALIFIER_PER_PRIMITIVE : 0;
    if (instance)
        glsl_size_vertex_array(g, variable, loc);
    return g->builtin_blocks[block] = variable;
}

static Symbol *declare_builtin_member(Glsl *g, Name *name, Loc loc)
{
    Variable *block = builtin_block(g, g->stage == SPRY_STAGE_FRAGMENT ? BLOCK_FRAGMENT : BLOCK_VERTEX_OUT, NULL, loc);
    uint32_t index = type_find_member(block->type, name);
    if (index == block->type->member_count) {
        error_at(g->cx, loc, E_UNDECLARED, "'%s' is not a member of %s as it stands", name->text,
                 block->type->name->text);
        note_at(g->cx, block->loc, "its members were settled here");
        return glsl_declare_builtin(g, name, SYMBOL_POISON);
    }
    Symbol *symbol = glsl_declare_builtin(g, name, SYMBOL_MEMBER);
    symbol->variable = block;
    symbol->member = index;
    return symbol;
}

static Symbol *find_block_instance(Glsl *g, Name *name, Loc loc)
{
    for (BuiltinBlock block = 0; block < BUILTIN_BLOCK_COUNT; block++) {
        if (!name_is(name, builtin_blocks[block].instance))
            continue;
        bool is_available = glsl_need_stage(g, builtin_blocks[block].stages, loc, name->text) &&
                            need(g, builtin_blocks[block].gate, loc, name->text);
        Symbol *symbol = glsl_declare_builtin(g, name, is_available ? SYMBOL_VARIABLE : SYMBOL_POISON);
        symbol->variable = is_available ? builtin_block(g, block, name, loc) : NULL;
        return symbol;
    }
    return NULL;
}

/* Variables */

/* Two names for one builtin, such as gl_DrawID and gl_DrawIDARB, must be one variable. */
static Variable *plain_builtin(Glsl *g, const VariableRow *row, Name *name, Loc loc)
{
    Member own = member_of_row(g, row, name);
    uint64_t key = (uint64_t)row->storage << 32 | row->builtin;
    Variable *variable = row->builtin == SpvBuiltInNone ? NULL : map_get(&g->builtins, key).pointer;
    if (variable || (row->traits & IS_SIZE))
        return variable;

    variable = add_builtin(g, name, own.type, row->traits & IS_HINT ? STORAGE_PRIVATE : row->storage, loc);
    variable->qualifiers = own.qualifiers;
    map_at(g->cx, &g->builtins, key)->pointer = variable;
    if (g->stage == SPRY_STAGE_MESH && row->storage == STORAGE_OUTPUT)
        glsl_size_vertex_array(g, variable, loc);
    return variable;
}

Symbol *glsl_find_builtin_variable(Glsl *g, Name *name, Loc loc)
{
    const VariableRow *row = find_variable_row(g, name);
    if (!row)
        return find_block_instance(g, name, loc);
    if (!glsl_need_stage(g, row_stages(row), loc, name->text) || !need(g, row->gate, loc, name->text)) {
        if (row->builtin == SpvBuiltInVertexId || row->builtin == SpvBuiltInInstanceId) {
            note_at(g->cx, NO_LOC, "Vulkan has gl_VertexIndex and gl_InstanceIndex instead");
            if (g->stage == SPRY_STAGE_VERTEX)
                fix_word(g->cx, name->text, row->builtin == SpvBuiltInVertexId ? "gl_VertexIndex" : "gl_InstanceIndex");
        }
        return glsl_declare_builtin(g, name, SYMBOL_POISON);
    }
    if (g->dialect.is_vulkan && g->stage == SPRY_STAGE_VERTEX &&
        (row->builtin == SpvBuiltInVertexId || row->builtin == SpvBuiltInInstanceId))
        row = find_variable_row(
            g, name_of(g->cx, row->builtin == SpvBuiltInVertexId ? "gl_VertexIndex" : "gl_InstanceIndex"));
    if (row->builtin == SpvBuiltInNumSubgroups || row->builtin == SpvBuiltInSubgroupId)
        glsl_need_spirv(g, SPRY_SPIRV_1_3, loc, name->text);
    if (row->gate == GATE_BALLOT_ARB) /* SPIR-V has the same builtins under another capability too */
        PUSH(g->cx, g->tree->capabilities, SpvCapabilitySubgroupBallotKHR);
    if (row->blocks)
        return declare_builtin_member(g, name, loc);

    Symbol *symbol = glsl_declare_builtin(g, name, SYMBOL_VARIABLE);
    symbol->view_traits = row->traits & VIEW_TRAITS;
    symbol->variable = row->traits & IS_SIZE ? tree_new_variable(g->tree, name, POISON_TYPE, STORAGE_INPUT, loc)
                                             : plain_builtin(g, row, name, loc);
    return symbol;
}

void glsl_tell_variable_candidates(Glsl *g)
{
    for (uint32_t i = 1; i < COUNT_OF(variable_rows); i++) {
        const VariableRow *row = &variable_rows[i];
        if (!in_stage(g, row_stages(row)) || !has(g, row->gate))
            continue;
        const Type *type = &static_types[row->element];
        if (row->length == OPEN_LENGTH)
            type = type_pending_array(g->tree, type, NO_LOC);
        else if (row->length)
            type = type_array(g->tree, type, row->length, NO_LOC);
        glsl_tell_variable_candidate(g, SPRY_SYMBOL_GLOBAL, name_index_spelling(&glsl_variables_index, i), type);
    }
    for (BuiltinBlock block = 0; block < BUILTIN_BLOCK_COUNT; block++)
        if (in_stage(g, builtin_blocks[block].stages) && has(g, builtin_blocks[block].gate))
            tell_builtin_candidate(g->cx, SPRY_SYMBOL_GLOBAL, builtin_blocks[block].instance, NULL);
}

static Expr *workgroup_size_value(Glsl *g, Loc loc)
{
    Expr *sizes[3];
    for (uint32_t axis = 0; axis < 3; axis++)
        sizes[axis] = glsl_workgroup_size(g, axis, loc);
    if (!glsl_declares_workgroup_size(g))
        return glsl_error(g, loc, E_ACCESS,
                          "gl_WorkGroupSize has no value until 'layout(local_size_x = N) in;' declares it");
    return build_operation(g->tree, loc, OP_CONSTRUCT, type_vector(SCALAR_U32, 3), sizes, 3);
}

Expr *glsl_low_64_bits(Glsl *g, Expr *ballot)
{
    Expr *halves = build_swizzle(g->tree, ballot->loc, ballot, (Swizzle){2, {0, 1}});
    return build_unary(g->tree, ballot->loc, OP_BITCAST, type_scalar(SCALAR_U64), halves);
}

Expr *glsl_builtin_value(Glsl *g, const Symbol *symbol, Loc loc)
{
    if (symbol->view_traits & IS_SIZE)
        return workgroup_size_value(g, loc);
    Expr *whole = build_variable(g->tree, loc, symbol->variable);
    if (symbol->view_traits & AS_64_BITS)
        return glsl_low_64_bits(g, whole);
    return build_unary(g->tree, loc, OP_TRANSPOSE, type_numeric(SCALAR_F32, whole->type->rows, whole->type->columns),
                       whole);
}

bool glsl_is_redeclarable(const Glsl *g, const Name *name)
{
    const VariableRow *row = find_variable_row(g, name);
    if (!row || !in_stage(g, row_stages(row)))
        return false;
    /* Separate programs had to declare their outputs before there was a gl_PerVertex to redeclare. */
    if (row->blocks && !has(g, GATE_V150) && g->dialect.behaviours[GL_ARB_separate_shader_objects])
        return true;
    return (row->traits & REDECLARABLE) && (row->length || has(g, GATE_BUILTIN_REDECLARATION));
}

void glsl_check_builtin_member(Glsl *g, const Member *member, Loc loc)
{
    if (member->qualifiers.values[SLOT_BUILTIN] == SpvBuiltInPointSize && !in_stage(g, VERTEX | MESH))
        need(g, g->stage == SPRY_STAGE_GEOMETRY ? GATE_GEOMETRY_POINT_SIZE : GATE_TESS_POINT_SIZE, loc,
             member->name->text);
}

void glsl_check_builtin_length(Glsl *g, const Qualifiers *qualifiers, uint64_t length, Loc loc)
{
    uint32_t builtin = qualifiers->values[SLOT_BUILTIN];
    const char *limit = NULL;
    if (builtin == SpvBuiltInClipDistance)
        limit = "gl_MaxClipDistances";
    else if (builtin == SpvBuiltInCullDistance)
        limit = "gl_MaxCullDistances";
    else if (builtin == SpvBuiltInSampleMask)
        limit = "gl_MaxSamples";
    else if (builtin == SpvBuiltInNone)
        limit = "gl_MaxTextureCoords";
    if (!limit)
        return;
    uint32_t greatest = (uint32_t)glsl_limit(g, limit, 0);
    greatest = builtin == SpvBuiltInSampleMask ? (greatest + 31) / 32 : greatest;
    if (length > greatest)
        error_at(g->cx, loc, E_RANGE, "%s limits the size of this array to %u", limit, greatest);
}
