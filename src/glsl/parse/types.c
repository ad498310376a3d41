/* Type specifiers: names of types, array sizes and structures. */
#include "glsl/check/custom_types.h"
#include "glsl/check/telling.h"
#include "glsl/declarations.h"
#include "glsl/interface/link.h"

#include "base/bounds.h"
#include "tree/dump.h"

const char *glsl_type_name(const Glsl *g, const Type *type)
{
    Text text = {.cx = g->cx};
    const Type *element = type_without_arrays(type);
    if (element->kind == TYPE_STRUCT)
        text_add(&text, element->name ? element->name->text : "struct");
    else
        dump_short_type_name(&text, element);

    for (; type->kind == TYPE_ARRAY; type = type->element) {
        if (type->length_kind == LENGTH_LITERAL)
            text_printf(&text, "[%u]", type->length);
        else if (type->length_kind == LENGTH_SPECIALIZED && type->length_expr->kind == EXPR_VARIABLE &&
                 type->length_expr->variable->name)
            text_printf(&text, "[%s]", type->length_expr->variable->name->text);
        else
            text_add(&text, has_open_length(type) ? "[]" : "[specialized]");
    }
    return text_string(&text);
}

static const Type *sized_array(Glsl *g, const Type *element, const Expr *size, Loc loc)
{
    const Constant *value = expr_value(g->tree, size);
    if (is_poison(size))
        return POISON_TYPE;
    if (!value || size->type->kind != TYPE_SCALAR || !is_made_of(size->type, INTEGER_SCALARS)) {
        error_at(g->cx, size->loc, E_CONSTANT, "an array's size must be a constant integer");
        return POISON_TYPE;
    }
    int64_t length = value->values[0].i;
    if (size->kind != EXPR_CONSTANT)
        return type_specialized_array(g->tree, element, size, (uint32_t)MIN(MAX(length, 1), INT32_MAX), loc);
    if (length <= 0 || length > INT32_MAX) {
        error_at(g->cx, size->loc, E_RANGE, "an array's size must be from 1 to %d", INT32_MAX);
        return POISON_TYPE;
    }
    return type_array(g->tree, element, (uint32_t)length, loc);
}

/* array_sizes: ("[" conditional? "]")* */
const Type *glsl_parse_array_sizes(Glsl *g, const Type *type)
{
    Loc loc = g->token.loc;
    if (!glsl_take(g, TOK_LEFT_BRACKET))
        return type;
    recovery_nest(&g->recovery);
    bool was_in_size = g->is_in_array_size;
    g->is_in_array_size = true;
    const Expr *size = glsl_at(g, TOK_RIGHT_BRACKET) ? NULL : glsl_parse_conditional(g);
    g->is_in_array_size = was_in_size;
    glsl_expect(g, TOK_RIGHT_BRACKET);
    const Type *element = glsl_parse_array_sizes(g, type);
    recovery_unnest(&g->recovery);

    if (element == POISON_TYPE)
        return element;
    if (element == VOID_TYPE) {
        error_at(g->cx, loc, E_TYPE, "there can be no array of 'void'");
        return POISON_TYPE;
    }
    if (element->kind == TYPE_ARRAY)
        need(g, GATE_ARRAYS_OF_ARRAYS, loc, "an array of arrays");
    return size ? sized_array(g, element, size, loc) : type_pending_array(g->tree, element, loc);
}

const Type *glsl_parse_declarator_type(Glsl *g, const Type *specified)
{
    /* In `float[] a, b;` each has a length of its own. */
    if (has_open_length(specified))
        specified = type_with_element(g->tree, specified, specified->element, g->token.loc);
    return glsl_parse_array_sizes(g, specified);
}

static void add_member(Glsl *g, Members *members, const Member *member)
{
    if (member->type == VOID_TYPE)
        error_at(g->cx, member->loc, E_TYPE, "the member '%s' cannot be 'void'", member->name->text);
    for (uint32_t i = 0; member->name->member && i < MIN(members->count, LIMIT_MEMBERS); i++) {
        if (members->items[i].name == member->name) {
            error_at(g->cx, member->loc, E_DECLARATION, "there is already a member called '%s'", member->name->text);
            note_at(g->cx, members->items[i].loc, "the earlier one is here");
            return;
        }
    }
    type_note_member(member->name, members->count);
    PUSH(g->cx, *members, *member);
}

/* member_declaration: specifiers type name array_sizes ("," name array_sizes)* ";" */
static void parse_member_declaration(Glsl *g, Members *members, Site site, MemberQualifier *qualify, void *context)
{
    Specifiers specifiers;
    recovery_begin_statement(&g->recovery);
    glsl_parse_specifiers(g, &specifiers);
    if (g->keyword == KEYWORD_STRUCT)
        error_at(g->cx, g->token.loc, E_DECLARATION, "a structure cannot be defined inside a structure or a block");
    bool is_inline_block = glsl_at(g, TOK_LEFT_BRACE) &&
                           (specifiers.word == WORD_BUFFER || specifiers.word == WORD_UNIFORM) &&
                           has(g, GATE_STRUCTURED_HEAP);
    const Type *type = is_inline_block ? glsl_parse_inline_block(g, &specifiers) : glsl_parse_type(g);
    if ((specifiers.layouts || specifiers.qualifiers.flags) && !(type->holds & (BIT(TYPE_IMAGE) | BIT(TYPE_REFERENCE))))
        specifiers = *glsl_without_ignored(g, &specifiers, site);
    do {
        Member member = {.loc = g->token.loc, .qualifiers = specifiers.qualifiers};
        member.name = glsl_expect_name(g, "a member's name");
        if (!member.name)
            return;
        member.type = glsl_parse_declarator_type(g, type);
        member.qualifiers.precision = (uint8_t)glsl_precision(g, type, specifiers.qualifiers.precision, member.loc);
        qualify(g, &member, &specifiers, context);
        if (member.name)
            add_member(g, members, &member);
    } while (glsl_take(g, TOK_COMMA));
    glsl_expect(g, TOK_SEMICOLON);
}

Members glsl_parse_members(Glsl *g, Site site, MemberQualifier *qualify, void *context)
{
    Members members = {0};
    glsl_expect(g, TOK_LEFT_BRACE);
    if (g->recovery.is_halted)
        return members;
    recovery_nest(&g->recovery);
    uint32_t open_braces = g->open_braces;
    do {
        parse_member_declaration(g, &members, site, qualify, context);
        if (g->recovery.is_halted) {
            /* This member with no name stands for those that were lost. */
            PUSH(g->cx, members, (Member){.name = name_of(g->cx, ""), .type = POISON_TYPE});
            glsl_resume(g, open_braces);
        }
    } while (!glsl_at(g, TOK_RIGHT_BRACE) && !glsl_at(g, TOK_END));
    recovery_unnest(&g->recovery);
    glsl_expect(g, TOK_RIGHT_BRACE);
    return members;
}

static void qualify_struct_member(Glsl *g, Member *member, const Specifiers *specifiers, void *context)
{
    (void)context;
    const char *what = "a member of a structure";
    if (specifiers->word || specifiers->is_const)
        error_at(g->cx, specifiers->loc, E_QUALIFIER, "%s cannot have a storage qualifier", what);
    glsl_forbid_flags(g, specifiers, ~(uint32_t)QUALIFIER_PRECISE, what);
    glsl_forbid_layouts(g, specifiers, UINT32_MAX, what);
    glsl_check_name(g, member->name, member->loc);

    if (member->type->holds & HOLDS_OPEN_LENGTH) {
        error_at(g->cx, member->loc, E_TYPE, "the array '%s' needs a size, as %s", member->name->text, what);
        member->type = POISON_TYPE;
    }
}

/* struct: "struct" name? "{" member_declaration+ "}" */
static const Type *parse_struct(Glsl *g)
{
    glsl_advance(g);
    Loc loc = g->token.loc;
    Name *name = glsl_at(g, TOK_LEFT_BRACE) ? NULL : glsl_expect_name(g, "a structure's name");
    Members members = glsl_parse_members(g, SITE_STRUCT_MEMBER, qualify_struct_member, NULL);
    const Type *type = members.count ? type_struct(g->tree, name, members.items, members.count, loc) : POISON_TYPE;
    if (hears_names(g->cx) && members.count)
        glsl_tell_aggregate(g, type, loc);
    type = glsl_share_structure(g, type);
    if (name)
        glsl_declare(g, name, SYMBOL_TYPE, loc)->type = type;
    return type;
}

bool glsl_at_type(const Glsl *g)
{
    if (g->keyword)
        return g->keyword >= KEYWORD_TYPE && g->keyword <= KEYWORD_STRUCT;
    return glsl_at(g, TOK_NAME) && g->token.name->symbol && g->token.name->symbol->kind == SYMBOL_TYPE;
}

static const Type *named_type(Glsl *g)
{
    Name *name = g->token.name;
    if (g->keyword == KEYWORD_TYPE)
        return &static_types[g->payload];
    if (g->keyword == KEYWORD_IMAGE_TYPE) {
        ImageName image;
        glsl_read_image_name(name->text, &image);
        return type_image(g->tree, image.kind, image.shape);
    }
    if (hears_names(g->cx) && glsl_at_identifier(g))
        glsl_tell_name(g, name, g->token.loc, NULL);
    if (glsl_at_type(g))
        return name->symbol->type;

    if (!glsl_at_identifier(g))
        glsl_expected(g, "a type");
    else if (!name->symbol)
        glsl_report_undeclared(g, name, g->token.loc, "the type");
    else if (name->symbol->kind != SYMBOL_POISON)
        error_at(g->cx, g->token.loc, E_TYPE, "'%s' is not a type", name->text);
    return POISON_TYPE;
}

/* type: (type_name | struct) array_sizes */
const Type *glsl_parse_type(Glsl *g)
{
    const Type *type;
    if (g->keyword == KEYWORD_STRUCT) {
        type = parse_struct(g);
    } else if (g->keyword == KEYWORD_TEMPLATE || g->keyword == KEYWORD_SPIRV_TYPE) {
        type = g->keyword == KEYWORD_TEMPLATE ? glsl_parse_template(g) : glsl_parse_spirv_type(g);
    } else {
        type = named_type(g);
        glsl_advance(g);
    }
    if (!glsl_at(g, TOK_LEFT_BRACKET))
        return type;
    need(g, GATE_ARRAY_OBJECTS, g->token.loc, "an array as a type");
    return glsl_parse_array_sizes(g, type);
}

const Type *glsl_accept_type(Glsl *g)
{
    if (!glsl_at_type(g))
        return NULL;
    const Type *type = glsl_parse_type(g);
    g->consumed_type = glsl_at(g, TOK_LEFT_PAREN) ? type : NULL;
    return g->consumed_type ? NULL : type;
}
