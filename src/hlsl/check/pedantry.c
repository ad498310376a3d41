/* What DXC refuses although a sound module could be made of it. A project that also builds with DXC wants to hear of
 * it, and says so by naming a shader model. */
#include "hlsl/declarations.h"

void hlsl_require_model(Hlsl *h, uint32_t minor, Loc loc, const char *what)
{
    const spry_shader_model *model = &h->options->hlsl.shader_model;
    if (model->major && model->major <= 6 && model->minor < minor)
        error_at(h->cx, loc, E_UNAVAILABLE, "'%s' needs shader model 6.%u or later", what, minor);
}

/* Modifiers and attributes */

static const struct {
    uint32_t modifiers, sites;
    const char *words;
} modifier_sites[] = {
    {MOD_STATIC, AT_VARIABLES | AT_FUNCTIONS, "'static'"},
    {MOD_CONST, AT_DECLARATIONS | AT_TYPE, "'const'"},
    {MOD_UNIFORM, AT_GLOBAL | AT_PARAMETER | AT_TYPE, "'uniform'"},
    {MOD_GROUPSHARED, AT_GLOBAL | AT_PARAMETER | AT_TYPE, "'groupshared'"},
    {MODS_ORDER | MOD_PRECISE | MOD_NORMALIZED | MOD_COHERENT, AT_DECLARATIONS | AT_TYPE, "this modifier"},
    {MODS_INTERPOLATION, AT_FIELD | AT_PARAMETER | AT_FUNCTION | AT_TYPE, "an interpolation mode"},
    {MODS_PRIMITIVE | MODS_MESH_OUTPUT | MOD_PAYLOAD, AT_PARAMETER | AT_TYPE, "a kind of primitive or of mesh data"},
    {MOD_EXTERN, AT_GLOBAL, "'extern'"},
    {MOD_INLINE, AT_FUNCTIONS, "'inline'"},
    {MOD_VOLATILE, 0, "'volatile'"},
    {MOD_SHARED, AT_GLOBAL | AT_FUNCTION | AT_CBUFFER | AT_TYPE, "'shared'"},
    {MOD_EXPORT, AT_FUNCTION | AT_TYPE, "'export'"},
};

static bool has_all(uint32_t modifiers, uint32_t wanted)
{
    return (modifiers & wanted) == wanted;
}

/* Why the modifiers do not suit the type or each other, or NULL. */
static const char *modifier_fault(const Declared *declared, Site site)
{
    const HlslType *element = innermost_type(declared->type);
    uint32_t modifiers = declared->modifiers;
    if ((modifiers & MODS_ORDER) && element->form != FORM_MATRIX)
        return "only a matrix can be 'row_major' or 'column_major'";
    if ((modifiers & MOD_NORMALIZED) && !(is_arithmetic(element) && is_real_element(element->element)))
        return "only floats can be 'unorm' or 'snorm'";
    if ((modifiers & MOD_COHERENT) && !(element->traits & IS_WRITABLE) && !(site & (AT_FIELD | AT_TYPEDEF | AT_TYPE)))
        return "only a resource that can be written can be 'globallycoherent'";
    if (site == AT_FIELD && (modifiers & MOD_CONST) && !(modifiers & MOD_STATIC))
        return "a field can be 'const' only if it is 'static'";
    if (has_all(modifiers, MOD_STATIC | MOD_UNIFORM) || has_all(modifiers, MOD_STATIC | MOD_EXTERN) ||
        has_all(modifiers, MOD_OUT | MOD_UNIFORM))
        return "these modifiers rule each other out";
    if (site == AT_PARAMETER && element->object == OBJECT_STREAM && !has_all(modifiers, MOD_IN | MOD_OUT))
        return "a stream must be an 'inout' parameter";
    return NULL;
}

static bool is_provided(const Declared *declared)
{
    return !(declared->modifiers & (MOD_STATIC | MOD_GROUPSHARED));
}

/* Whether an attribute that may stand on a global suits this one. */
static bool suits_global(const Hlsl *h, const HlslAttribute *attribute, const Declared *declared)
{
    const HlslType *element = innermost_type(declared->type);
    switch (attribute->kind) {
    case ATTR_BINDING: return h->cbuffer || !is_provided(declared) || !hlsl_is_plain_data(element);
    case ATTR_PUSH_CONSTANT:
    case ATTR_SHADER_RECORD: return is_provided(declared);
    case ATTR_COUNTER_BINDING: return element->object == OBJECT_STRUCTURED && (element->traits & IS_WRITABLE);
    case ATTR_INPUT_ATTACHMENT: return element->object == OBJECT_SUBPASS;
    case ATTR_IMAGE_FORMAT: return (element->traits & IS_WRITABLE) || element->variety == SpvDimBuffer;
    case ATTR_COMBINED_IMAGE_SAMPLER:
        return element->object == OBJECT_SAMPLER ||
               (element->object == OBJECT_TEXTURE && !(element->traits & IS_WRITABLE));
    default: return true;
    }
}

/* The letters of the registers that a global can be in. */
static const char *register_letters(const HlslType *element)
{
    if (element->form != FORM_OBJECT || element->object >= OBJECT_RAY_QUERY || element->object == OBJECT_ACCELERATION)
        return is_arithmetic(element) ? "bci" : "bcistu";
    if (element->traits & IS_WRITABLE)
        return "u";
    if (element->object == OBJECT_CONSTANTS)
        return element->traits & IS_TEXTURE_BUFFER ? "t" : "b";
    bool is_buffer = element->object >= OBJECT_STRUCTURED || element->variety == SpvDimBuffer;
    return is_buffer ? "t" : "ts";
}

void hlsl_check_site(Hlsl *h, const Declared *declared, Site site)
{
    const HlslType *type = declared->type;
    if (!h->rules.is_pedantic || (type && type->form == FORM_POISON))
        return;
    for (uint32_t i = 0; declared->modifiers && i < COUNT_OF(modifier_sites); i++)
        if ((declared->modifiers & modifier_sites[i].modifiers) && !(site & modifier_sites[i].sites))
            error_at(h->cx, declared->loc, E_QUALIFIER, "%s has no meaning here", modifier_sites[i].words);
    for (const HlslAttribute *attribute = declared->attributes; attribute; attribute = attribute->next)
        if (!hlsl_attribute_fits(attribute, site) ||
            (type && site == AT_GLOBAL && !suits_global(h, attribute, declared)))
            error_at(h->cx, attribute->loc, E_QUALIFIER, "this attribute has no meaning here");
    if (!type)
        return;

    const char *fault = declared->modifiers || site == AT_PARAMETER ? modifier_fault(declared, site) : NULL;
    if (fault)
        error_at(h->cx, declared->loc, E_QUALIFIER, "%s", fault);
    if (site == AT_GLOBAL && declared->slot.letter &&
        !strchr(register_letters(innermost_type(type)), declared->slot.letter))
        error_at(h->cx, declared->loc, E_QUALIFIER, "a '%s' belongs in a '%c' register", hlsl_type_name(h, type),
                 *register_letters(innermost_type(type)));
}

/* The end of a function */

/* How control can leave a list of statements, other than by returning. */
typedef enum Exit { EXIT_AT_END = BIT(0), EXIT_BY_BREAK = BIT(1), EXIT_BY_CONTINUE = BIT(2) } Exit;

static uint32_t exits_of(const Stmt *first);

static bool is_always(const Expr *condition, bool truth)
{
    return condition->kind == EXPR_CONSTANT && condition->constant->values[0].u == truth;
}

static uint32_t exits_of_selection(const Stmt *stmt)
{
    uint32_t exits = 0;
    for (;; stmt = stmt->other) {
        if (is_always(stmt->expr, true))
            return exits | exits_of(stmt->body);
        exits |= is_always(stmt->expr, false) ? 0 : exits_of(stmt->body);
        if (!stmt->other || stmt->other->kind != STMT_IF || stmt->other->next)
            return exits | exits_of(stmt->other);
    }
}

static uint32_t exits_of_loop(const Stmt *loop)
{
    uint32_t body = exits_of(loop->body);
    bool is_tested = !loop->tests_last || (body & (EXIT_AT_END | EXIT_BY_CONTINUE));
    bool can_fail = is_tested && loop->expr && !is_always(loop->expr, true);
    return can_fail || (body & EXIT_BY_BREAK) ? EXIT_AT_END : 0;
}

/* Its cases are taken to cover every value, as they may those of an enumeration. */
static uint32_t exits_of_switch(const Stmt *stmt)
{
    uint32_t exits = EXIT_AT_END;
    for (const Stmt *arm = stmt->body; arm; arm = arm->next)
        exits = (exits & ~(uint32_t)EXIT_AT_END) | exits_of(arm->body);
    return (exits & EXIT_BY_CONTINUE) | (exits & (EXIT_AT_END | EXIT_BY_BREAK) ? EXIT_AT_END : 0);
}

static uint32_t exits_of_statement(const Stmt *stmt)
{
    switch (stmt->kind) {
    case STMT_BLOCK: return exits_of(stmt->body);
    case STMT_IF: return exits_of_selection(stmt);
    case STMT_LOOP: return exits_of_loop(stmt);
    case STMT_SWITCH: return exits_of_switch(stmt);
    case STMT_BREAK: return EXIT_BY_BREAK;
    case STMT_CONTINUE: return EXIT_BY_CONTINUE;
    case STMT_RETURN: return 0;
    default: return EXIT_AT_END;
    }
}

static uint32_t exits_of(const Stmt *first)
{
    uint32_t exits = EXIT_AT_END;
    for (const Stmt *stmt = first; stmt && (exits & EXIT_AT_END); stmt = stmt->next)
        exits = (exits & ~(uint32_t)EXIT_AT_END) | exits_of_statement(stmt);
    return exits;
}

void hlsl_check_end(Hlsl *h, const HlslRoutine *routine, Loc closing_brace)
{
    bool has_result = routine->declared.type->form > FORM_VOID;
    if (h->rules.is_pedantic && has_result && !has_errors(h->cx) && (exits_of(routine->function->body) & EXIT_AT_END))
        hlsl_warn(h, closing_brace, E_CONTROL_FLOW, "'%s' can end without returning a value",
                  routine->declared.name->text);
}

/* Types */

void hlsl_check_texel_type(Hlsl *h, const HlslType *texture, Loc loc)
{
    const HlslType *texel = texture->inner;
    bool is_plain = texel->form == FORM_SCALAR || texel->form == FORM_VECTOR;
    if (h->rules.is_pedantic && texel->form != FORM_POISON && (!is_plain || texel->size > REGISTER_BYTES))
        error_at(h->cx, loc, E_TYPE, "a texel must be a scalar or a vector of up to 16 bytes, not '%s'",
                 hlsl_type_name(h, texel));
}

void hlsl_check_subscript(Hlsl *h, HlslTerm index, uint32_t lanes)
{
    if (h->rules.is_pedantic && is_arithmetic(index.type) && index.type->leaves != lanes)
        error_at(h->cx, index.expr->loc, E_TYPE, "this index must have %u component%s", lanes, lanes == 1 ? "" : "s");
}
