/* When several sources make one stage, they are read in turn into one tree. Each has its own names, and these functions
 * tie a global declaration to the one that an earlier source made of the same thing. */
#include "glsl/interface/link.h"

/* Structures and each storage's blocks have names apart from those of variables. */
enum { VARIABLE_NAMES = STORAGE_COUNT, STRUCTURE_NAMES, REFERENCE_NAMES };

static MapValue *shared_slot(Glsl *g, const Name *name, uint32_t space)
{
    return map_at(g->cx, g->shared, (uint64_t)(uintptr_t)name ^ (uint64_t)space << 56);
}

static bool is_from_earlier_source(const Glsl *g, Loc loc)
{
    return loc < g->first_loc;
}

static bool lengths_agree(const Type *a, const Type *b)
{
    if (has_open_length(a) == has_open_length(b))
        return has_open_length(a) || a->length == b->length;
    return has_open_length(a) ? a->length <= b->length : b->length <= a->length;
}

static bool shapes_agree(ImageShape a, ImageShape b)
{
    return a.dim == b.dim && a.texel == b.texel && a.format == b.format && a.is_arrayed == b.is_arrayed &&
           a.is_multisampled == b.is_multisampled && a.is_depth == b.is_depth && a.is_storage == b.is_storage &&
           a.variant == b.variant;
}

bool glsl_names_agree(const Name *a, const Name *b)
{
    return a == b || (a && b && name_is(a, b->text));
}

static bool members_agree(const Member *a, const Member *b)
{
    return glsl_names_agree(a->name, b->name) &&
           !glsl_qualifier_difference(&a->qualifiers, &b->qualifiers, QUALIFIERS_MATRIX_ORDER) &&
           glsl_types_agree(a->type, b->type);
}

bool glsl_types_agree(const Type *a, const Type *b)
{
    if (a == b || a->kind != b->kind)
        return a == b;
    switch (a->kind) {
    case TYPE_ARRAY: return lengths_agree(a, b) && glsl_types_agree(a->element, b->element);
    case TYPE_STRUCT:
        if (!glsl_names_agree(a->name, b->name) || a->member_count != b->member_count || a->packing != b->packing)
            return false;
        for (uint32_t i = 0; i < a->member_count; i++)
            if (!members_agree(&a->members[i], &b->members[i]))
                return false;
        return true;
    case TYPE_IMAGE:
    case TYPE_SAMPLER:
    case TYPE_SAMPLED_IMAGE: return shapes_agree(a->image, b->image);
    case TYPE_REFERENCE: return glsl_names_agree(a->pointee_name, b->pointee_name);
    case TYPE_CUSTOM: return strcmp(a->custom->spelling, b->custom->spelling) == 0;
    default: return false;
    }
}

const char *glsl_qualifier_difference(const Qualifiers *a, const Qualifiers *b, uint32_t flags)
{
    static const char slot_words[SLOT_COUNT][24] = {
        [SLOT_LOCATION] = "location",   [SLOT_COMPONENT] = "component",
        [SLOT_INDEX] = "index",         [SLOT_SET] = "set",
        [SLOT_BINDING] = "binding",     [SLOT_OFFSET] = "offset",
        [SLOT_SPEC_ID] = "constant_id", [SLOT_INPUT_ATTACHMENT] = "input_attachment_index",
    };
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        if (*slot_words[slot] && has_slot(a, slot) && has_slot(b, slot) && a->values[slot] != b->values[slot])
            return slot_words[slot];
    return (a->flags ^ b->flags) & flags ? "qualifiers" : NULL;
}

const Name *glsl_linked_name(const Variable *variable)
{
    const Type *element = type_without_arrays(variable->type);
    return is_block(element) ? element->name : variable->name;
}

void glsl_report_disagreement(Context *cx, const Variable *later, const Variable *earlier, const char *difference)
{
    error_at(cx, later->loc, E_INTERFACE, "'%s' differs in its %s from its declaration in another source",
             glsl_linked_name(later)->text, difference);
    note_at(cx, earlier->loc, "the other declaration is here");
}

const Type *glsl_share_structure(Glsl *g, const Type *type)
{
    if (!g->shared || g->depth || type->kind != TYPE_STRUCT || !type->name)
        return type;
    MapValue *known = shared_slot(g, type->name, STRUCTURE_NAMES);
    if (!known->pointer || !glsl_types_agree(known->pointer, type))
        known->pointer = (void *)type;
    return known->pointer;
}

Type *glsl_share_reference(Glsl *g, Type *type)
{
    MapValue *known = g->shared ? shared_slot(g, type->pointee_name, REFERENCE_NAMES) : NULL;
    if (known && !known->pointer)
        known->pointer = type;
    return known ? known->pointer : type;
}

bool glsl_share_pointee(Glsl *g, const Type *reference, const Type *block)
{
    const Type *earlier = reference->pointee;
    return earlier && earlier->member_count && is_from_earlier_source(g, earlier->members[0].loc) &&
           glsl_types_agree(earlier, block);
}

Function *glsl_share_function(Glsl *g, const Name *name, const Type *const *types, uint32_t count)
{
    for (Glsl *earlier = g->earlier; earlier; earlier = earlier->earlier) {
        Function *function = *glsl_function_slot(earlier, name, types, count);
        if (function)
            return function;
    }
    return NULL;
}

/* An array that had no size takes the one that the later source gives. */
static void adopt_length(Glsl *g, const Type **type, const Type *later, Loc loc)
{
    if (!has_open_length(*type) || has_open_length(later))
        return;
    type_pending(*type)->length = later->length;
    *type = type_with_element(g->tree, later, (*type)->element, loc);
}

static void adopt_declaration(Glsl *g, Variable *shared, const Variable *later)
{
    adopt_length(g, &shared->type, later->type, later->loc);
    const Type *block = type_without_arrays(shared->type);
    for (uint32_t i = 0; is_block(block) && i < block->member_count; i++)
        adopt_length(g, &block->members[i].type, type_without_arrays(later->type)->members[i].type, later->loc);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++)
        if (has_slot(&later->qualifiers, slot))
            set_slot(&shared->qualifiers, slot, later->qualifiers.values[slot]);
}

static const char *variable_difference(Glsl *g, const Variable *a, const Variable *b)
{
    if (a->storage != b->storage)
        return "storage";
    if (!glsl_types_agree(a->type, b->type))
        return "type";
    if (a->value && b->value && (a->type != b->type || !constants_equal(g->cx, a->value, b->value)))
        return "value";
    return glsl_qualifier_difference(&a->qualifiers, &b->qualifiers, ~(uint32_t)(QUALIFIER_SMOOTH | QUALIFIER_PRECISE));
}

static Variable *earlier_global(Glsl *g, const Variable *variable)
{
    if (!g->shared || g->depth || variable->type == POISON_TYPE)
        return NULL;
    uint32_t space = is_block(type_without_arrays(variable->type)) ? variable->storage : VARIABLE_NAMES;
    MapValue *known = shared_slot(g, glsl_linked_name(variable), space);
    Variable *earlier = known->pointer;
    if (!earlier)
        known->pointer = (void *)variable;
    return earlier && is_from_earlier_source(g, earlier->loc) ? earlier : NULL;
}

Variable *glsl_share_global(Glsl *g, Variable *variable)
{
    Variable *earlier = earlier_global(g, variable);
    if (!earlier)
        return variable;
    const char *difference = variable_difference(g, earlier, variable);
    if (difference) {
        glsl_report_disagreement(g->cx, variable, earlier, difference);
        return variable;
    }
    adopt_declaration(g, earlier, variable);
    return earlier;
}

Stmt *glsl_share_initialization(Glsl *g, Variable *shared, Stmt *stmt)
{
    if (!stmt || !g->shared || g->depth)
        return stmt;
    stmt->variable = shared;
    MapValue *known = map_at(g->cx, g->shared, (uintptr_t)shared);
    const Stmt *earlier = known->pointer;
    if (!earlier)
        return known->pointer = stmt;
    const Constant *first = expr_value(g->tree, earlier->expr);
    const Constant *second = expr_value(g->tree, stmt->expr);
    if (!first || !second || !constants_equal(g->cx, first, second)) {
        error_at(g->cx, stmt->loc, E_INTERFACE,
                 "'%s' is initialised in several sources, so its values must be equal constants", shared->name->text);
        note_at(g->cx, earlier->loc, "the other value is here");
    }
    return NULL;
}

bool glsl_share_builtin_block(Glsl *g, BuiltinBlock block, const Variable *variable)
{
    const Variable *earlier = g->builtin_blocks[block];
    if (!earlier || !is_from_earlier_source(g, earlier->loc))
        return false;
    const Type *settled = type_without_arrays(earlier->type);
    const Type *own = type_without_arrays(variable->type);
    for (uint32_t i = 0; own->kind == TYPE_STRUCT && i < own->member_count; i++) {
        uint32_t at = type_find_member(settled, own->members[i].name);
        if (at == settled->member_count || !glsl_types_agree(settled->members[at].type, own->members[i].type)) {
            glsl_report_disagreement(g->cx, variable, earlier, "members");
            break;
        }
        adopt_length(g, &settled->members[at].type, own->members[i].type, variable->loc);
    }
    return true;
}

void glsl_continue_stage(Glsl *g, Glsl *earlier)
{
    g->earlier = earlier;
    g->main = earlier->main;
    g->global_calls = earlier->global_calls;
    g->references = earlier->references;
    g->is_everything_invariant = earlier->is_everything_invariant;
    g->extra_modes = earlier->extra_modes;
    g->builtins = earlier->builtins;
    g->locations = earlier->locations;
    g->xfb_buffers = earlier->xfb_buffers;
    g->interlock_calls = earlier->interlock_calls;
    g->has_write_only = earlier->has_write_only;
    memcpy(g->modes, earlier->modes, sizeof g->modes);
    memcpy(g->builtin_blocks, earlier->builtin_blocks, sizeof g->builtin_blocks);
    memcpy(g->size_constants, earlier->size_constants, sizeof g->size_constants);
    memcpy(g->singletons, earlier->singletons, sizeof g->singletons);
}
