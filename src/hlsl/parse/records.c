/* Structures, classes and enumerations. */
#include "hlsl/check/telling.h"
#include "hlsl/declarations.h"

static Record *new_scoped_type(Hlsl *h, Name *name, const HlslType *model)
{
    Record *record = NEW(h->cx, Record);
    record->name = name;
    record->type = arena_copy(&h->cx->arena, model, sizeof *model);
    record->type->record = record;
    record->scope = hlsl_new_scope(h, SCOPE_RECORD, h->scope);
    record->scope->record = record;
    record->scope->name = name;
    h->has_namespaced_records |= hlsl_enclosing_namespace(h->scope) != h->global;
    return record;
}

Record *hlsl_new_record(Hlsl *h, Name *name, Loc loc)
{
    const Type *core = type_struct(h->tree, name, NULL, 0, loc);
    return new_scoped_type(h, name, &(HlslType){FORM_RECORD, .core = core, .alignment = 1});
}

bool hlsl_derives_from(const HlslType *type, const HlslType *base)
{
    while (type && type != base)
        type = type->form == FORM_RECORD ? type->record->base : NULL;
    return type;
}

static bool check_bit_field(Hlsl *h, const Declared *declared)
{
    const HlslType *type = declared->type;
    if (type->form != FORM_SCALAR || !is_made_of(type->core, INTEGER_SCALARS))
        error_at(h->cx, declared->loc, E_TYPE, "a bit-field must be an integer, not '%s'", hlsl_type_name(h, type));
    else if (declared->width > type_bits(type->core))
        error_at(h->cx, declared->loc, E_RANGE, "this bit-field is wider than its type");
    else
        return true;
    return false;
}

/* Bit-fields of one scalar share a word for as long as they fit in it. */
static bool shares_word(const Field *previous, const Declared *next)
{
    return next->width && previous->declared.width && previous->declared.type->core == next->type->core &&
           previous->first_bit + previous->declared.width + next->width <= type_bits(next->type->core);
}

void hlsl_add_field(Hlsl *h, Record *record, const Declared *declared)
{
    HlslType *type = record->type;
    Field field = {*declared};
    if (declared->width && !check_bit_field(h, declared))
        field.declared.width = 0;
    const Field *previous = record->fields.count ? &LAST(record->fields) : NULL;
    if (previous && shares_word(previous, &field.declared)) {
        field.member = previous->member;
        field.first_bit = previous->first_bit + previous->declared.width;

    } else {
        field.member = previous ? previous->member + 1 : 0;
        type->size = (uint32_t)MIN(align_up(type->size, declared->type->alignment) + declared->type->size, INT32_MAX);
        type->alignment = MAX(type->alignment, declared->type->alignment);
    }

    type->leaves = MIN(type->leaves + declared->type->leaves, INT32_MAX);

    if (declared->name) {
        NameScope *outer = h->scope;
        h->scope = record->scope;
        h->body.allows_redeclaration = h->rules.allows_repeated_fields;
        Entity *entity = hlsl_declare(h, declared->name, ENTITY_FIELD, declared->type, declared->loc);
        entity->index = record->fields.count;
        h->body.allows_redeclaration = false;
        h->scope = outer;
    }
    PUSH(h->cx, record->fields, field);
}

void hlsl_fill_struct(Hlsl *h, Type *structure, Member *members, uint32_t count, Loc loc)
{
    Type filled = *type_struct(h->tree, structure->name, members, count, loc);
    filled.index = structure->index;
    filled.block = structure->block;
    filled.packing = structure->packing;
    *structure = filled;
}

void hlsl_complete_record(Hlsl *h, Record *record, Loc loc)
{
    uint32_t count = record->fields.count ? LAST(record->fields).member + 1 : 0;
    Member *members = NEW_ARRAY(h->cx, Member, count);
    FOR_EACH (const Field, field, record->fields) {
        const Declared *declared = &field->declared;
        if (field->first_bit)
            continue;
        Member *member = &members[field->member];
        Name *name = declared->name ? declared->name : name_of(h->cx, "@base");
        *member = (Member){name, declared->type->core, declared->loc, hlsl_qualifiers(declared)};
        if (!declared->semantic) /* otherwise they are for the input or output that it becomes */
            hlsl_decorate(h, &member->qualifiers, declared->attributes);
        const HlslAttribute *offset = hlsl_attribute(declared->attributes, ATTR_OFFSET);
        if (offset)
            set_slot(&member->qualifiers, SLOT_OFFSET, hlsl_attribute_number(h, offset, 0));
    }
    hlsl_fill_struct(h, (Type *)record->type->core, members, count, loc);
    record->type->size = (uint32_t)MIN(align_up(record->type->size, record->type->alignment), INT32_MAX);
    record->is_complete = true;
}

/* base: "public"? type   An interface only promises methods, so it adds nothing. */
static bool parse_base(Hlsl *h, Record *record)
{
    if (is_at_text(h, "public"))
        hlsl_advance(h);
    Declared base = {0};
    hlsl_parse_base_type(h, &base);
    if (base.type->form == FORM_POISON)
        return false;
    if (base.type->form == FORM_RECORD && base.type->record->is_interface)
        return true;
    if (base.type->form != FORM_RECORD || !base.type->record->is_complete || record->base) {
        error_at(h->cx, base.loc, E_TYPE, "'%s' cannot be a base: %s", hlsl_type_name(h, base.type),
                 record->base ? "there is one already" : "it is not a defined structure");
        return false;
    }
    record->base = base.type;
    hlsl_add_field(h, record, &base);
    return true;
}

/* The structure that a name stands for here, which may be new. A definition looks only in its own scope. */
static Record *record_named(Hlsl *h, Name *name, bool is_definition, Loc loc)
{
    const Entity *known;
    if (!name)
        known = NULL;
    else if (is_definition)
        known = hlsl_own_entity(h->scope, name);
    else
        known = hlsl_find(h, name);
    known = known && known->hidden ? known->hidden : known;
    if (known && known->kind == ENTITY_TYPE && known->type->form == FORM_RECORD &&
        !(is_definition && known->type->record->is_complete)) {
        if (hears_names(h->cx) && is_definition)
            hlsl_tell_redeclaration(h, known, loc);
        else if (hears_names(h->cx))
            hlsl_tell_name(h, &(Named){name, loc, known}, false);
        return known->type->record;
    }
    Record *record = hlsl_new_record(h, name, loc);
    if (name)
        hlsl_declare(h, name, ENTITY_TYPE, record->type, loc);
    return record;
}

static void parse_record_body(Hlsl *h, Record *record, Loc loc)
{
    NameScope *outer = h->scope;
    OpenBlock *cbuffer = h->cbuffer;
    recovery_nest(&h->recovery);
    hlsl_expect(h, TOK_LEFT_BRACE);
    h->scope = record->scope;
    h->cbuffer = NULL;
    hlsl_parse_declarations(h);
    h->scope = outer;
    h->cbuffer = cbuffer;
    hlsl_expect(h, TOK_RIGHT_BRACE);
    recovery_unnest(&h->recovery);
    hlsl_complete_record(h, record, loc);
    if (hears_names(h->cx))
        hlsl_tell_scope(h, record->name, loc);
}

/* record: ("struct" | "class" | "interface") attributes name? (":" base,+)? ("{" declaration* "}")? */
const HlslType *hlsl_parse_record(Hlsl *h)
{

    hlsl_advance(h);
    hlsl_parse_attributes(h, NULL);
    Loc loc = h->at.token.loc;
    bool is_instance = h->scope->kind == SCOPE_INSTANCE && !h->scope->instance;
    if (!is_instance && (is_next(h, TOK_LESS) || is_next(h, TOK_COLON_COLON))) { /* as in `struct Box<int> box;` */
        const HlslType *type = hlsl_parse_name(h).type;
        return type ? type : hlsl_error(h, loc, E_TYPE, "this is not a structure").type;
    }
    Name *name = hlsl_at(h, TOK_LEFT_BRACE) ? NULL : hlsl_expect_name(h, "a name or '{'");
    if (is_instance && hlsl_at(h, TOK_LESS))
        hlsl_seek(h, hlsl_past_angles(h, h->at.position));

    bool has_body = hlsl_at(h, TOK_LEFT_BRACE) || hlsl_at(h, TOK_COLON);
    Record *record = record_named(h, name, has_body || hlsl_at(h, TOK_SEMICOLON), loc);
    uint32_t errors = h->cx->diagnostics.error_count;

    bool lacks_base = false;
    for (bool has_more = hlsl_take(h, TOK_COLON); has_more; has_more = hlsl_take(h, TOK_COMMA))
        lacks_base |= !parse_base(h, record);
    if (has_body)
        parse_record_body(h, record, loc);

    /* It may lack members, so its uses are not checked. */
    if (lacks_base || record->has_spoiled_field || errors != h->cx->diagnostics.error_count)
        record->type->form = FORM_POISON;
    return record->type;
}

/* enumerators: "{" (name ("=" expression)?),* "}" */
static void parse_enumerators(Hlsl *h, const Record *record, bool is_scoped)
{
    NameScope *outer = h->scope;
    Value next = {0};
    hlsl_expect(h, TOK_LEFT_BRACE);
    h->scope = record->scope;
    while (!hlsl_at(h, TOK_RIGHT_BRACE)) {
        Loc loc = h->at.token.loc;
        const Name *name = hlsl_expect_name(h, "an enumerator");
        if (hlsl_take(h, TOK_EQUAL)) {
            HlslTerm given = hlsl_convert(h, hlsl_parse_conditional(h), record->type);
            if (given.expr->kind == EXPR_CONSTANT)
                next = given.expr->constant->values[0];
            else if (!hlsl_is_poison(given))
                error_at(h->cx, loc, E_CONSTANT, "the value of '%s' must be a constant", name->text);
        }
        Expr *value = build_constant(h->tree, loc, constant_splat(h->cx, record->type->core, next));
        next.u++;
        hlsl_declare(h, name, ENTITY_TERM, record->type, loc)->expr = value;
        h->scope = outer;
        if (!is_scoped)
            hlsl_declare(h, name, ENTITY_TERM, record->type, loc)->expr = value;
        h->scope = record->scope;
        if (!hlsl_take(h, TOK_COMMA))
            break;
    }
    h->scope = outer;
    hlsl_expect(h, TOK_RIGHT_BRACE);
}

/* enum: "enum" ("class" | "struct")? name? (":" type)? enumerators | "enum" name */
const HlslType *hlsl_parse_enum(Hlsl *h)
{
    hlsl_advance(h);
    bool is_scoped = hlsl_take_word(h, WORD_STRUCT);
    Declared underlying = {.loc = h->at.token.loc, .type = hlsl_scalar(h, OF_INT)};
    if (hlsl_at_identifier(h) && !is_next(h, TOK_LEFT_BRACE) && !is_next(h, TOK_COLON)) {
        hlsl_parse_base_type(h, &underlying);
        return underlying.type;
    }
    Loc loc = underlying.loc;
    Name *name = hlsl_at_identifier(h) ? hlsl_expect_name(h, "a name") : NULL;
    if (hlsl_take(h, TOK_COLON))
        hlsl_parse_base_type(h, &underlying);
    if (underlying.type->form != FORM_SCALAR || is_real_element(underlying.type->element)) {
        if (underlying.type->form != FORM_POISON)
            error_at(h->cx, underlying.loc, E_TYPE, "an enumeration must be based on an integer type");
        underlying.type = hlsl_scalar(h, OF_INT);
    }
    Record *record = new_scoped_type(h, name, underlying.type);
    record->is_complete = true;
    if (name)
        hlsl_declare(h, name, ENTITY_TYPE, record->type, loc);
    parse_enumerators(h, record, is_scoped);
    if (hears_names(h->cx))
        hlsl_tell_scope(h, name, loc);
    return record->type;
}
