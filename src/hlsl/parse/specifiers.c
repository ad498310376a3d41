/* The parts that declarations share: modifiers, a type, a declarator and its annotations. */
#include "hlsl/check/telling.h"
#include "hlsl/declarations.h"

enum { LIMIT_CONTROL_POINTS = 32 };

bool hlsl_at_modifier(const Hlsl *h)
{
    if (h->at.word == WORD_LAYOUT)
        return is_next(h, TOK_LEFT_PAREN) && !hlsl_find(h, h->at.token.name);
    if (h->at.word != WORD_SOFT_MODIFIER || !is_next(h, TOK_NAME))
        return h->at.word == WORD_MODIFIER;
    const Entity *entity = hlsl_find(h, h->at.token.name);
    return !entity || entity->kind != ENTITY_TYPE;
}

static void add_modifier(Hlsl *h, Declared *declared)
{
    uint32_t modifier = hlsl_word(h->at.token.name).value;
    bool repeats_direction = declared->modifiers & modifier & (MOD_IN | MOD_OUT);
    bool changes_order = (modifier & MODS_ORDER) && (declared->modifiers & MODS_ORDER & ~modifier);
    if (h->rules.is_pedantic && (repeats_direction || changes_order))
        error_at(h->cx, h->at.token.loc, E_QUALIFIER, "'%s' clashes with an earlier modifier", h->at.token.name->text);
    declared->modifiers |= modifier;
}

void hlsl_parse_modifiers(Hlsl *h, Declared *declared)
{
    for (;;) {
        declared->attributes = hlsl_parse_attributes(h, declared->attributes);
        if (!hlsl_at_modifier(h))
            return;
        if (h->at.word == WORD_LAYOUT) {
            declared->attributes = hlsl_parse_layout(h, declared->attributes);
        } else {
            add_modifier(h, declared);
            h->mentions_coherence |= declared->modifiers & MOD_COHERENT;
            hlsl_advance(h);
        }
    }
}

/* Predefined types */

/* The matrix order of the type that starts the template arguments ahead. */
static uint32_t order_ahead(const Hlsl *h)
{
    const Token *first = token_at(h, h->at.position + 1);
    const Entity *alias = first->kind == TOK_NAME ? hlsl_find(h, first->name) : NULL;
    uint32_t modifiers = alias ? alias->modifiers : 0;
    if (first->kind == TOK_NAME && hlsl_word(first->name).kind == WORD_MODIFIER)
        modifiers = hlsl_word(first->name).value;
    return modifiers & MODS_ORDER ? modifiers & MODS_ORDER : hlsl_default_order(h);
}

bool hlsl_check_template_arguments(Hlsl *h, const Name *name, HlslTerms arguments, const char *shape, uint32_t least,
                                   Loc loc)
{
    bool fits = arguments.count >= least && arguments.count <= strlen(shape);
    for (uint32_t i = 0; fits && i < arguments.count; i++) {
        if (hlsl_is_poison(arguments.items[i]))
            return false;
        fits = (shape[i] == 't') == !arguments.items[i].expr;
    }
    if (!fits)
        error_at(h->cx, loc, E_TYPE, "these are not the template arguments that '%s' takes", name->text);
    return fits;
}

static const HlslType *parse_numeric_template(Hlsl *h, const Name *name, bool is_matrix, Loc loc)
{
    HlslTerms given = hlsl_at(h, TOK_LESS) ? hlsl_parse_template_arguments(h) : (HlslTerms){0};
    if (!hlsl_check_template_arguments(h, name, given, is_matrix ? "tnn" : "tn", 0, loc))
        return &hlsl_poison_type;
    const HlslType *element = given.count ? given.items[0].type : hlsl_scalar(h, OF_FLOAT);
    if (element->form != FORM_SCALAR)
        return hlsl_error(h, loc, E_TYPE, "a %s is made of scalars, not of '%s'", name->text,
                          hlsl_type_name(h, element))
            .type;
    uint32_t sizes[2] = {MAX_ROWS, MAX_ROWS};
    for (uint32_t i = 1; i < given.count; i++)
        sizes[i - 1] = hlsl_constant_in(h, given.items[i], 1, MAX_ROWS, "a size");
    return hlsl_numeric(h, element->element, is_matrix ? sizes[0] : 0, sizes[is_matrix]);
}

static const struct {
    const char *shape;
    uint32_t least;
} object_parameters[] = {
    [OBJECT_TEXTURE] = {"tn", 0},    [OBJECT_SUBPASS] = {"t", 0},      [OBJECT_SAMPLER] = {"", 0},
    [OBJECT_ACCELERATION] = {"", 0}, [OBJECT_STRUCTURED] = {"t", 1},   [OBJECT_BYTES] = {"", 0},
    [OBJECT_CONSTANTS] = {"t", 1},   [OBJECT_RAY_QUERY] = {"nn", 1},   [OBJECT_STREAM] = {"t", 1},
    [OBJECT_POINTER] = {"tn", 1},    [OBJECT_INPUT_PATCH] = {"tn", 2}, [OBJECT_OUTPUT_PATCH] = {"tn", 2},
};

/* Direct3D 9's samplers hold their textures. `sampler` alone does so only on request. */
static ObjectKind legacy_sampler_kind(const Hlsl *h, Word word)
{
    bool is_combined =
        word.value == OBJECT_TEXTURE ? h->rules.combines_legacy_samplers : h->options->hlsl.dx9_compatible;
    return is_combined ? OBJECT_TEXTURE : OBJECT_SAMPLER;
}

static const HlslType *parse_object_type(Hlsl *h, const Name *name, Word word, Loc loc)
{
    HlslType wanted = {.object = word.value, .traits = word.traits, .variety = word.variety, .name = name};
    if (word.traits & IS_LEGACY) {
        wanted.object = legacy_sampler_kind(h, word);
        wanted.traits &= ~(uint32_t)IS_COMBINED;
        wanted.traits |= wanted.object == OBJECT_TEXTURE ? IS_COMBINED : 0;
    }
    if (!h->mentions_counters && !(word.traits & IS_QUEUE))
        wanted.traits &= ~(uint32_t)IS_COUNTED;
    const char *shape = object_parameters[wanted.object].shape;
    bool is_row_major = wanted.object == OBJECT_STRUCTURED && order_ahead(h) == MOD_ROW_MAJOR;
    HlslTerms given = *shape && hlsl_at(h, TOK_LESS) ? hlsl_parse_template_arguments(h) : (HlslTerms){0};
    bool lacks_default =
        h->rules.is_pedantic && (wanted.traits & (IS_WRITABLE | IS_MULTISAMPLED)) && wanted.object == OBJECT_TEXTURE;
    if (!hlsl_check_template_arguments(h, name, given, shape,
                                       lacks_default ? 1 : object_parameters[wanted.object].least, loc))
        return &hlsl_poison_type;
    if (*shape == 't')
        wanted.inner = given.count ? given.items[0].type : hlsl_lanes(h, OF_FLOAT, MAX_ROWS);

    if (wanted.object == OBJECT_TEXTURE && wanted.inner)
        hlsl_check_texel_type(h, &wanted, loc);
    if (is_row_major && wanted.inner && innermost_type(wanted.inner)->form == FORM_MATRIX)
        wanted.traits |= IS_ROW_MAJOR;
    if (wanted.object >= OBJECT_INPUT_PATCH && given.count > 1) {
        uint32_t points = hlsl_constant_in(h, given.items[1], 1, LIMIT_CONTROL_POINTS, "the size of a patch");
        return hlsl_array(h, wanted.inner, points, wanted.object, loc);
    }
    if (wanted.object == OBJECT_RAY_QUERY && given.count)
        wanted.length = hlsl_constant_in(h, given.items[0], 0, INT32_MAX, "a ray query's flags");
    if (wanted.object == OBJECT_POINTER && given.count > 1)
        wanted.length = hlsl_constant_in(h, given.items[1], 1, INT32_MAX, "an alignment");
    if (wanted.object == OBJECT_POINTER && (wanted.length & (wanted.length - 1)))
        return hlsl_error(h, loc, E_RANGE, "an alignment must be a power of two").type;
    return hlsl_object(h, wanted, loc);
}

static const HlslType *parse_unsigned_type(Hlsl *h)
{
    if (h->at.word != WORD_NUMERIC)
        return hlsl_scalar(h, OF_UINT);
    Loc loc = h->at.token.loc;
    const HlslType *type = hlsl_numeric_of_code(h, hlsl_word(h->at.token.name).value);
    hlsl_advance(h);
    Element element = type->element;
    if (element == OF_BOOL || is_real_element(element))
        return hlsl_error(h, loc, E_TYPE, "'%s' cannot be unsigned", hlsl_type_name(h, type)).type;
    return hlsl_with_element(h, type, hlsl_unsigned_element(element));
}

const HlslType *hlsl_parse_predefined_type(Hlsl *h, const Name *name, Loc loc)
{
    Word word = hlsl_word(name);
    switch (word.kind) {
    case WORD_NUMERIC: return hlsl_numeric_of_code(h, word.value);
    case WORD_VOID: return &hlsl_void_type;
    case WORD_AUTO: return &hlsl_auto_type;
    case WORD_STRING: return &hlsl_string_type;
    case WORD_UNSIGNED: return parse_unsigned_type(h);
    case WORD_VECTOR:
    case WORD_MATRIX: return parse_numeric_template(h, name, word.kind == WORD_MATRIX, loc);
    case WORD_OBJECT: return parse_object_type(h, name, word, loc);
    case WORD_SPIRV: return hlsl_parse_spirv_type(h, name, loc);
    case WORD_RAY_RECORD: return hlsl_ray_record(h, word.value);
    default: return NULL;
    }
}

/* Types */

static const HlslType *parse_named_type(Hlsl *h, Declared *declared)
{
    hlsl_take_word(h, WORD_TYPENAME);
    if (!hlsl_at_identifier(h) && !hlsl_at(h, TOK_COLON_COLON)) {
        hlsl_expected(h, "a type");
        return &hlsl_poison_type;
    }
    Named named = hlsl_parse_name(h);
    if (!named.entity && !named.type)
        hlsl_report_undeclared(h, &named, "the type");
    else if (!named.type && named.entity->kind != ENTITY_POISON)
        error_at(h->cx, named.loc, E_TYPE,
                 named.entity->kind == ENTITY_TEMPLATE ? "'%s' needs template arguments" : "'%s' is not a type",
                 named.name->text);
    else if (named.entity)
        declared->modifiers |= named.entity->modifiers;
    return named.type ? named.type : &hlsl_poison_type;
}

/* base_type: (record | enum | name) "const"? */
void hlsl_parse_base_type(Hlsl *h, Declared *declared)
{
    declared->loc = h->at.token.loc;
    if (h->at.word == WORD_STRUCT)
        declared->type = hlsl_parse_record(h);
    else if (h->at.word == WORD_ENUM)
        declared->type = hlsl_parse_enum(h);
    else
        declared->type = parse_named_type(h, declared);
    for (; h->at.word == WORD_MODIFIER; hlsl_advance(h)) {
        if (h->rules.is_pedantic && !(hlsl_word(h->at.token.name).value & (MOD_CONST | MOD_STATIC)))
            error_at(h->cx, h->at.token.loc, E_QUALIFIER, "'%s' must come before the type", h->at.token.name->text);
        add_modifier(h, declared);
    }
    if (!(declared->modifiers & MODS_ORDER) && innermost_type(declared->type)->form == FORM_MATRIX)
        declared->modifiers |= hlsl_default_order(h);
}

/* dimensions: ("[" expression? "]")* */
const HlslType *hlsl_parse_dimensions(Hlsl *h, const HlslType *element)
{
    if (!hlsl_at(h, TOK_LEFT_BRACKET) || is_next(h, TOK_LEFT_BRACKET))
        return element;
    Loc loc = hlsl_expect(h, TOK_LEFT_BRACKET);
    uint32_t length = 0;
    if (!hlsl_at(h, TOK_RIGHT_BRACKET))
        length = hlsl_constant_in(h, hlsl_parse_expression(h), 1, INT32_MAX, "an array's length");
    hlsl_expect(h, TOK_RIGHT_BRACKET);
    recovery_nest(&h->recovery);
    element = hlsl_parse_dimensions(h, element);
    recovery_unnest(&h->recovery);
    return hlsl_array(h, element, length, OBJECT_NONE, loc);
}

const HlslType *hlsl_try_type(Hlsl *h)
{
    if ((hlsl_at_modifier(h) && h->at.word != WORD_LAYOUT) || h->at.word == WORD_TYPENAME ||
        h->at.word == WORD_STRUCT) {
        Declared declared = {0};
        hlsl_parse_modifiers(h, &declared);
        hlsl_parse_base_type(h, &declared);
        hlsl_check_site(h, &declared, AT_TYPE);
        return hlsl_parse_dimensions(h, declared.type);
    }
    if (!hlsl_at_identifier(h) && !hlsl_at(h, TOK_COLON_COLON))
        return NULL;
    uint32_t start = h->at.position;
    const HlslType *type = hlsl_parse_name(h).type;
    if (type && !hlsl_at(h, TOK_LEFT_PAREN))
        return hlsl_parse_dimensions(h, type);
    hlsl_seek(h, start);
    return NULL;
}

/* Annotations */

/* Reads a word such as `t3` or `space1`, and gives the number after its first `letters`. */
static uint32_t parse_numbered_word(Hlsl *h, uint32_t letters, const char *example)
{
    uint64_t number = 0;
    const char *digit = hlsl_at(h, TOK_NAME) ? h->at.token.name->text + letters : "?";
    for (; is_digit(*digit) && number <= INT32_MAX; digit++)
        number = number * 10 + (uint64_t)(*digit - '0');
    if (*digit || number > INT32_MAX || (h->rules.is_pedantic && !is_digit(digit[-1])))
        hlsl_expected(h, example);
    hlsl_advance(h);
    return (uint32_t)number;
}

/* Whether a profile such as `ps` or `vs_5_0` is that of the stage being compiled. */
static bool is_own_profile(const Hlsl *h, const char *profile)
{
    static const char letters[] = {
        [SPRY_STAGE_VERTEX] = 'v',   [SPRY_STAGE_TESS_CONTROL] = 'h', [SPRY_STAGE_TESS_EVALUATION] = 'd',
        [SPRY_STAGE_GEOMETRY] = 'g', [SPRY_STAGE_FRAGMENT] = 'p',     [SPRY_STAGE_COMPUTE] = 'c',
        [SPRY_STAGE_TASK] = 'a',     [SPRY_STAGE_MESH] = 'm',         [SPRY_STAGE_CALLABLE] = 0,
    };
    return *profile == letters[h->stage];
}

/* register: "register" "(" (profile ",")? (letter number ("[" expression "]")?)? ","? ("space" number)? ")"
 * Of several, one for this stage wins over one for all, and that over another stage's; and then the first. */
static void parse_register(Hlsl *h, Register *chosen)
{
    Register slot = {.fit = FITS_ANY_STAGE};
    hlsl_expect(h, TOK_LEFT_PAREN);
    do {
        const char *word = hlsl_at(h, TOK_NAME) ? h->at.token.name->text : "?";
        if (starts_with(word, "space")) {
            slot.has_space = true;
            slot.space = parse_numbered_word(h, (uint32_t)strlen("space"), "a space such as 'space1'");
        } else if (word[1] == 's' && is_next(h, TOK_COMMA)) {
            slot.fit = is_own_profile(h, word) ? FITS_THIS_STAGE : FITS_OTHER_STAGE;
            hlsl_advance(h);
        } else {
            slot.letter = lower_case(*word);
            slot.number = parse_numbered_word(h, 1, "a register such as 't0'");
        }
        if (hlsl_take(h, TOK_LEFT_BRACKET)) {
            slot.number += hlsl_constant_in(h, hlsl_parse_expression(h), 0, INT32_MAX, "a register's offset");
            hlsl_expect(h, TOK_RIGHT_BRACKET);
        }
    } while (hlsl_take(h, TOK_COMMA));
    hlsl_expect(h, TOK_RIGHT_PAREN);
    if (slot.fit > chosen->fit) {
        *chosen = slot;
    } else if (slot.fit == chosen->fit && !slot.letter) {
        chosen->has_space = true;
        chosen->space = slot.space;
    }
}

/* packoffset: "packoffset" "(" "c" number ("." component)? ")" */
static uint32_t parse_packoffset(Hlsl *h)
{
    static const char components[] = "xyzwrgba";
    hlsl_expect(h, TOK_LEFT_PAREN);
    uint32_t offset = parse_numbered_word(h, 1, "a register such as 'c0'") * REGISTER_BYTES;
    if (hlsl_take(h, TOK_DOT)) {
        const char *found = hlsl_at(h, TOK_NAME) ? strchr(components, h->at.token.name->text[0]) : NULL;
        if (found && h->at.token.length == 1)
            offset += (uint32_t)((size_t)(found - components) % MAX_ROWS * sizeof(float));
        else
            hlsl_expected(h, "'x', 'y', 'z' or 'w'");
        hlsl_advance(h);
    }
    hlsl_expect(h, TOK_RIGHT_PAREN);
    return offset;
}

static bool is_at_width(const Hlsl *h)
{
    if (h->scope->kind != SCOPE_RECORD || !hlsl_at(h, TOK_NAME))
        return h->scope->kind == SCOPE_RECORD;
    const Entity *entity = hlsl_find(h, h->at.token.name);
    return entity && (entity->kind == ENTITY_TERM ? entity->expr->kind == EXPR_CONSTANT
                                                  : entity->kind == ENTITY_VARIABLE && entity->variable->value);
}

static void parse_annotation(Hlsl *h, Declared *declared)
{
    if (is_at_width(h)) {
        declared->width = hlsl_constant_in(h, hlsl_parse_conditional(h), 1, 64, "the width of a bit-field");
        return;
    }
    if (h->at.word == WORD_LAYOUT) {
        declared->attributes = hlsl_parse_layout(h, declared->attributes);
        return;
    }
    if (hears_names(h->cx) && hlsl_at(h, TOK_NAME) && needs_candidates(h->cx, h->at.token.name->text, h->at.token.loc))
        hlsl_tell_semantic_candidates(h);
    Name *name = hlsl_expect_name(h, "a semantic");
    if (!hlsl_at(h, TOK_LEFT_PAREN)) {
        declared->semantic = name;
    } else if (name_is(name, "packoffset")) {
        declared->has_offset = true;
        declared->offset = parse_packoffset(h);
    } else if (name_is(name, "read") || name_is(name, "write")) { /* which stages touch a payload's field: a hint */
        hlsl_seek(h, hlsl_past_group(h, h->at.position));
    } else if (name_is(hlsl_fold_case(h, name, name->length, false), "register")) {
        parse_register(h, &declared->slot);
    } else {
        error_at(h->cx, token_at(h, h->at.position - 1)->loc, E_SYNTAX,
                 "expected 'register' or 'packoffset', found '%s'", name->text);
        hlsl_seek(h, hlsl_past_group(h, h->at.position));
    }
}

/* annotations: (":" annotation | "<" ... ">")*   Those in angle brackets are for an effects framework. */
void hlsl_parse_annotations(Hlsl *h, Declared *declared)
{
    while (hlsl_at(h, TOK_COLON) || hlsl_at(h, TOK_LESS)) {
        if (hlsl_take(h, TOK_COLON))
            parse_annotation(h, declared);
        else
            hlsl_seek(h, hlsl_past_angles(h, h->at.position));
    }
}

/* Declarators */

Name *hlsl_operator_name(Hlsl *h, TokenKind kind)
{
    const char *closing = "";
    if (kind == TOK_LEFT_PAREN)
        closing = ")";
    else if (kind == TOK_LEFT_BRACKET)
        closing = "]";
    return name_of(h->cx, format_text(h->cx, "operator%s%s", punctuator_spelling(kind), closing));
}

Name *hlsl_parse_operator_name(Hlsl *h)
{
    hlsl_advance(h);
    TokenKind kind = h->at.token.kind;
    if (kind <= TOK_STRAY) {
        hlsl_expected(h, "an operator");
        return name_of(h->cx, "");
    }
    if (kind >= TOK_EQUAL || kind == TOK_PLUS_PLUS || kind == TOK_MINUS_MINUS)
        error_at(h->cx, h->at.token.loc, E_DECLARATION, "'%s' cannot be overloaded", punctuator_spelling(kind));
    hlsl_advance(h);
    if (kind == TOK_LEFT_PAREN || kind == TOK_LEFT_BRACKET)
        hlsl_expect(h, kind + 1);
    return hlsl_operator_name(h, kind);
}

/* declarator: qualifiers (name | "operator" punctuator) dimensions attributes annotations */
void hlsl_parse_declarator(Hlsl *h, Declared *declared, bool needs_name)
{
    declared->home = hlsl_parse_qualifiers(h);
    declared->loc = h->at.token.loc;
    if (h->scope->kind == SCOPE_RECORD && needs_name && hlsl_at(h, TOK_COLON)) { /* a bit-field that only pads */
        declared->name = name_of(h->cx, format_text(h->cx, "@padding%u", h->scope->record->fields.count));
        hlsl_parse_annotations(h, declared);
        return;
    }
    h->lost_names += needs_name && !hlsl_at(h, TOK_NAME) && !h->cx->diagnostics.is_muted;
    if (h->at.word == WORD_OPERATOR)
        declared->name = hlsl_parse_operator_name(h);
    else if (needs_name || hlsl_at_identifier(h))
        declared->name = hlsl_expect_name(h, "a name to declare");
    declared->type = hlsl_parse_dimensions(h, declared->type);
    declared->attributes = hlsl_parse_attributes(h, declared->attributes);
    hlsl_parse_annotations(h, declared);
}

/* How a member says its matrices' order. The tree's columns are HLSL's rows, so the two orders trade names. */
static uint32_t order_flags(const HlslType *matrix, bool is_row_major)
{
    if (matrix->core->kind == TYPE_MATRIX)
        return is_row_major ? QUALIFIER_COLUMN_MAJOR : QUALIFIER_ROW_MAJOR;
    if (is_grid(matrix))
        return is_row_major ? 0 : QUALIFIER_TRANSPOSED;
    uint32_t registers = is_row_major ? matrix->rows : matrix->columns;
    return registers > 1 ? QUALIFIER_SCATTERED : 0;
}

Qualifiers hlsl_qualifiers(const Declared *declared)
{
    const HlslType *element = innermost_type(declared->type);
    Qualifiers qualifiers = {.precision = (uint8_t)hlsl_precision(element)};
    if (element->form == FORM_MATRIX)
        qualifiers.flags |= order_flags(element, declared->modifiers & MOD_ROW_MAJOR);
    if (declared->modifiers & MOD_PRECISE)
        qualifiers.flags |= QUALIFIER_PRECISE;
    return qualifiers;
}
