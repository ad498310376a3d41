/* Describes types as the source has them. A debugger finds their layout from the variables' own types. */
#include "debug/debugger.h"

#include "tree/dump.h"

static const uint32_t family_encodings[FAMILY_COUNT] = {
    [FAMILY_FLOAT] = DEBUG_WORD(Float),
    [FAMILY_SIGNED] = DEBUG_WORD(Signed),
    [FAMILY_UNSIGNED] = DEBUG_WORD(Unsigned),
    [FAMILY_BOOL] = DEBUG_WORD(Boolean),
};

static Id describe_basic(Debugger *d, const char *spelling, uint32_t bits, Family family)
{
    Id name = debug_string(&d->files, spelling);
    Id size = debug_number(d, bits);
    Id encoding = debug_number(d, family_encodings[family]);
    return debug_global(d, DEBUG_OP(TypeBasic), WORDS(name, size, encoding, debug_number(d, 0)));
}

static Id describe_matrix(Debugger *d, const Type *type)
{
    Id column = debug_type(d, type_element(type));
    Id count = debug_number(d, type->columns);
    Id bool_type = ssa_intern(d->module, SpvOpTypeBool, NO_ID, NULL, 0);
    return debug_global(d, DEBUG_OP(TypeMatrix),
                        WORDS(column, count, ssa_intern(d->module, SpvOpConstantTrue, bool_type, NULL, 0)));
}

static Id describe_run(Debugger *d, uint32_t instruction, const Type *element, uint32_t count)
{
    Id element_id = debug_type(d, element);
    return debug_global(d, instruction, WORDS(element_id, debug_number(d, count)));
}

static Id describe_struct_member(Debugger *d, const Member *member)
{
    Id name = debug_string(&d->files, member->name ? member->name->text : "");
    Id type = debug_type(d, member->type);
    DebugSite at = debug_site(d, member->loc);
    Id zero = debug_number(d, 0);
    Id flags = debug_number(d, DEBUG_WORD(FlagIsPublic));
    return debug_global(d, DEBUG_OP(TypeMember), WORDS(name, type, at.source, at.line, at.column, zero, zero, flags));
}

/* A resource is a composite that has no members. */
static Id describe_composite(Debugger *d, const char *spelling, const Member *members, uint32_t member_count)
{
    Id name = debug_string(&d->files, spelling);
    Id tag = debug_number(d, DEBUG_WORD(Structure));
    DebugSite at = debug_site(d, member_count ? members[0].loc : NO_LOC);
    Id size = debug_global(d, DEBUG_OP(InfoNone), NULL, 0);
    Id flags = debug_number(d, DEBUG_WORD(FlagIsPublic) | DEBUG_WORD(FlagUnknownPhysicalLayout));
    const Id head[] = {name, tag, at.source, at.line, at.column, d->unit, name, size, flags};

    Id *operands = NEW_ARRAY(d->cx, Id, COUNT_OF(head) + member_count);
    memcpy(operands, head, sizeof head);
    for (uint32_t i = 0; i < member_count; i++)
        operands[COUNT_OF(head) + i] = describe_struct_member(d, &members[i]);
    return debug_global(d, DEBUG_OP(TypeComposite), operands, COUNT_OF(head) + member_count);
}

static Id describe_opaque(Debugger *d, const Type *type)
{
    Text spelling = {.cx = d->cx};
    dump_short_type_name(&spelling, type);
    return describe_composite(d, text_string(&spelling), NULL, 0);
}

/* The set has no way back to a type that is still being described, so a block that leads to itself is only named. */
static Id describe_reference(Debugger *d, const Type *type)
{
    enum { DEEPEST_REFERENCE = 16 };
    uint64_t key = (uint64_t)type->index + 1;
    Id block;
    if (!type->pointee || map_get(&d->open_references, key).number || d->reference_depth == DEEPEST_REFERENCE) {
        block = describe_composite(d, type->pointee_name->text, NULL, 0);
    } else {
        map_at(d->cx, &d->open_references, key)->number = true;
        d->reference_depth++;
        block = debug_type(d, type->pointee);
        d->reference_depth--;
    }
    Id storage = debug_number(d, SpvStorageClassPhysicalStorageBuffer);
    return debug_global(d, DEBUG_OP(TypePointer), WORDS(block, storage, debug_number(d, 0)));
}

static Id describe_new_type(Debugger *d, const Type *type)
{
    switch (type->kind) {
    case TYPE_VOID: return d->void_type;
    case TYPE_SCALAR: return describe_basic(d, scalar_infos[type->scalar].spelling, type_bits(type), type_family(type));
    case TYPE_VECTOR: return describe_run(d, DEBUG_OP(TypeVector), type_element(type), type->rows);
    case TYPE_MATRIX: return describe_matrix(d, type);
    case TYPE_ARRAY:
        return describe_run(d, DEBUG_OP(TypeArray), type->element,
                            type->length_kind == LENGTH_RUNTIME ? 0 : type->length);
    case TYPE_STRUCT:
        return describe_composite(d, type->name ? type->name->text : "", type->members, type->member_count);
    case TYPE_POINTER: return debug_type(d, type->pointee);
    case TYPE_REFERENCE: return describe_reference(d, type);
    default: return describe_opaque(d, type);
    }
}

Id debug_type(Debugger *d, const Type *type)
{
    if (!d->types[type->index])
        d->types[type->index] = describe_new_type(d, type);
    return d->types[type->index];
}

Id debug_function_type(Debugger *d, const Function *function)
{
    Id *operands = NEW_ARRAY(d->cx, Id, function->parameter_count + 2);
    operands[0] = debug_number(d, DEBUG_WORD(FlagIsPublic));
    operands[1] = debug_type(d, function->result);
    for (uint32_t i = 0; i < function->parameter_count; i++)
        operands[i + 2] = debug_type(d, function->parameters[i]->type);
    return debug_global(d, DEBUG_OP(TypeFunction), operands, function->parameter_count + 2);
}
