/* Structures, and the attributes that place their members. */
#include "wgsl/front.h"

static const WgslType *check_member_type(Wgsl *w, const WgslDecl *member)
{
    const WgslType *type = wgsl_check_type(w, member->type);
    bool is_runtime_array = type->kind == WGSL_ARRAY && (type->hindrances & HAS_RUNTIME_SIZE);
    if (is_runtime_array && member->next)
        error_at(w->cx, member->loc, E_TYPE, "only the last member of a structure can be sized at run time");
    else if (!is_runtime_array && (type->hindrances & ~HAS_ATOMIC))
        error_at(w->cx, member->type->loc, E_TYPE, "%s cannot be a member of a structure", wgsl_spell(w, type));
    else
        return type;
    return WGSL_POISON_TYPE;
}

static void check_alignment(Wgsl *w, const WgslAttribute *attribute, Member *member)
{
    int64_t alignment = wgsl_attribute_number(w, attribute, 1);
    uint32_t least = layout_extent(w->tree, member->type, WGSL_LAYOUT).alignment;
    if (alignment < 0)
        return;
    if (alignment & (alignment - 1))
        error_at(w->cx, attribute->loc, E_LAYOUT, "@align must be a power of 2");
    else if (alignment < least)
        error_at(w->cx, attribute->loc, E_LAYOUT, "@align must be at least %u, as the member's type needs", least);
    else
        set_slot(&member->qualifiers, SLOT_ALIGN, (uint32_t)alignment);
}

static void check_size(Wgsl *w, const WgslAttribute *attribute, Member *member)
{
    int64_t size = wgsl_attribute_number(w, attribute, 1);
    uint64_t least = layout_extent(w->tree, member->type, WGSL_LAYOUT).size;
    if (size < 0)
        return;
    if (has_open_length(member->type))
        error_at(w->cx, attribute->loc, E_LAYOUT, "@size cannot be applied to an array that is sized at run time");
    else if ((uint64_t)size < least)
        error_at(w->cx, attribute->loc, E_LAYOUT, "@size must be at least %u, as the member's type needs",
                 (uint32_t)least);
    else
        set_slot(&member->qualifiers, SLOT_SIZE, (uint32_t)size);
}

static void check_member_declaration(Wgsl *w, WgslDecl *decl, Member *member)
{
    decl->term.type = check_member_type(w, decl);
    *member = (Member){.name = decl->name, .type = decl->term.type->core, .loc = decl->loc};
    if (wgsl_is_poison(&decl->term))
        return;
    for (const WgslAttribute *attribute = decl->attributes; attribute; attribute = attribute->next) {
        if (attribute->kind == ATTRIBUTE_ALIGN)
            check_alignment(w, attribute, member);
        else if (attribute->kind == ATTRIBUTE_SIZE)
            check_size(w, attribute, member);
    }
    wgsl_check_varying(w, decl);
}

void wgsl_check_struct(Wgsl *w, WgslDecl *decl)
{
    uint32_t count = 0;
    for (const WgslDecl *part = decl->global->parts; part; part = part->next)
        count++;
    Member *members = arena_allocate(&w->cx->arena, count * sizeof(Member));
    const WgslType **types = NEW_ARRAY(w->cx, const WgslType *, count);
    bool has_failed = decl->global->is_broken;
    uint32_t index = 0;
    for (WgslDecl *part = decl->global->parts; part; part = part->next, index++) {
        check_member_declaration(w, part, &members[index]);
        types[index] = part->term.type;
        has_failed |= wgsl_is_poison(&part->term);
    }
    decl->term.type = WGSL_POISON_TYPE;
    if (has_failed)
        return;
    wgsl_check_member_locations(w, decl);

    /* One that is sized at run time can only ever be a whole storage buffer. */
    Type *core = type_struct(w->tree, decl->name, members, count, decl->loc);
    if (has_open_length(members[count - 1].type)) {
        core->block = BLOCK_STORAGE;
        core->packing = PACKING_EXACT;
    }
    if (layout_extent(w->tree, core, WGSL_LAYOUT).size > UINT32_MAX)
        error_at(w->cx, decl->loc, E_LIMIT, "this structure is larger than the limit of 4 GiB");
    else
        decl->term.type = wgsl_struct_type(w, core, types, decl);
}
