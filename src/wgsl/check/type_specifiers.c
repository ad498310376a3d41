/* The types that expressions name, and the rules on which address spaces can hold them. */
#include "wgsl/front.h"

static const WgslType *no_type(WgslTerm failure)
{
    return failure.type;
}

bool wgsl_names_type(const WgslExpr *e)
{
    if (e->kind != SYNTAX_NAME)
        return false;
    return e->decl ? e->decl->kind == DECLARES_ALIAS || e->decl->kind == DECLARES_STRUCT
                   : names_predeclared_type(e->name);
}

static bool has_template_arguments(Wgsl *w, const WgslExpr *e, uint32_t least, uint32_t most)
{
    uint32_t count = list_length(e->first);
    if (count >= least && count <= most)
        return true;
    if (!most)
        error_at(w->cx, e->loc, E_TYPE, "'%s' takes no template arguments", e->name->text);
    else if (least == most)
        error_at(w->cx, e->loc, E_TYPE, "'%s' needs %u template argument%s", e->name->text, least,
                 least > 1 ? "s" : "");
    else
        error_at(w->cx, e->loc, E_TYPE, "'%s' needs %u or %u template arguments", e->name->text, least, most);
    return false;
}

static const WgslWord *check_enumerant(Wgsl *w, const WgslExpr *e, WordRole role, const char *what)
{
    bool is_word = e->kind == SYNTAX_NAME && !e->first;
    if (is_word && !e->decl && first_meaning(e->name)->role == role)
        return first_meaning(e->name);
    error_at(w->cx, e->loc, E_TYPE, "%s is not %s", is_word ? format_text(w->cx, "'%s'", e->name->text) : "this", what);
    if (is_word && e->decl)
        note_at(w->cx, e->decl->loc, "it names this declaration");
    else
        wgsl_note_choices(w->cx, is_word ? e->name->text : "", role);
    return NULL;
}

/* SCALAR_NONE after an error. */
static Scalar check_scalar_argument(Wgsl *w, const WgslExpr *e, uint32_t scalars, const char *choices)
{
    if (!has_template_arguments(w, e, 1, 1))
        return SCALAR_NONE;
    const WgslType *type = wgsl_check_type(w, e->first);
    if (is_scalar_of(type, scalars))
        return type->scalar;
    if (type != WGSL_POISON_TYPE)
        error_at(w->cx, e->first->loc, E_TYPE, "'%s' needs %s, not %s", e->name->text, choices, wgsl_spell(w, type));
    return SCALAR_NONE;
}

static const WgslType *check_shape_type(Wgsl *w, const WgslExpr *e, const Type *shape)
{
    Scalar scalar = shape->kind == TYPE_MATRIX ? check_scalar_argument(w, e, FLOAT_SCALARS, "f32 or f16")
                                               : check_scalar_argument(w, e, UINT32_MAX, "a scalar type");
    return scalar ? plain_type(type_with_scalar(shape, scalar)) : WGSL_POISON_TYPE;
}

/* A length or a size. It decides a type, so it is evaluated wherever it stands. */
static WgslTerm check_extent(Wgsl *w, WgslExpr *e, const char *what)
{
    uint32_t unevaluated = w->unevaluated;
    w->unevaluated = 0;
    WgslTerm extent = wgsl_check_count(w, e, PHASE_OVERRIDE, 1, what);
    w->unevaluated = unevaluated;
    return wgsl_is_poison(&extent) || wgsl_need_specialized(w, extent.expr, what) ? extent : wgsl_poison(w, e->loc);
}

static const WgslDecl *named_declaration(const WgslExpr *e)
{
    return e->kind == SYNTAX_NAME ? e->decl : NULL;
}

static const WgslType *check_array_type(Wgsl *w, const WgslExpr *e)
{
    if (!has_template_arguments(w, e, 1, 2))
        return WGSL_POISON_TYPE;
    const WgslType *element = wgsl_check_type(w, e->first);
    if (element->hindrances & ~HAS_ATOMIC)
        return no_type(
            wgsl_error(w, e->first->loc, E_TYPE, "%s cannot be the element of an array", wgsl_spell(w, element)));
    if (element == WGSL_POISON_TYPE)
        return element;
    if (!e->first->next)
        return wgsl_array_type(w, element, 0, e->loc);

    WgslTerm length = check_extent(w, e->first->next, "the length of an array");
    if (wgsl_is_poison(&length))
        return length.type;
    const WgslType *array = length.phase == PHASE_CONST
                                ? wgsl_array_type(w, element, (uint32_t)length.expr->constant->values[0].u, e->loc)
                                : wgsl_override_array_type(w, element, length.expr, named_declaration(e->first->next));
    if (layout_extent(w->tree, array->core, WGSL_LAYOUT).size > UINT32_MAX)
        return no_type(wgsl_error(w, e->loc, E_LIMIT, "this array is larger than the limit of 4 GiB"));
    return array;
}

static const WgslType *check_buffer_type(Wgsl *w, const WgslExpr *e)
{
    if (!has_template_arguments(w, e, 0, 1))
        return WGSL_POISON_TYPE;
    if (!e->first)
        return wgsl_buffer_type(w, NULL, false, NULL);
    WgslTerm size = check_extent(w, e->first, "the size of a buffer");
    if (wgsl_is_poison(&size))
        return size.type;
    uint32_t unit = w->module.extensions & ENABLE_F16 ? 2 : 4;
    if (size.expr->kind == EXPR_CONSTANT && size.expr->constant->values[0].u % unit)
        return no_type(wgsl_error(w, e->first->loc, E_RANGE, "the size of a buffer must be a multiple of %u", unit));
    Expr *bytes = build_convert(w->tree, e->loc, size.expr, SCALAR_U32);
    return wgsl_buffer_type(w, bytes, size.phase != PHASE_CONST, named_declaration(e->first));
}

static const WgslType *check_pointer_type(Wgsl *w, const WgslExpr *e)
{
    WgslTerm pointee = {0};
    if (!has_template_arguments(w, e, 2, 3) || !wgsl_check_space(w, e->first, e->first->next->next, &pointee))
        return WGSL_POISON_TYPE;
    pointee.type = wgsl_check_type(w, e->first->next);
    if (!wgsl_check_storable(w, e->first->next->loc, &pointee, true))
        return WGSL_POISON_TYPE;
    return wgsl_pointer_type(w, pointee.space, pointee.type, pointee.access);
}

static const WgslType *check_texture_type(Wgsl *w, const WgslExpr *e, TextureClass class)
{
    if (class & (TEXTURE_SAMPLED | TEXTURE_MULTISAMPLED)) {
        Scalar texel = check_scalar_argument(w, e, CONCRETE_INTEGERS | BIT(SCALAR_F32), "f32, i32 or u32");
        return texel ? wgsl_handle_type(w, e->name, texel, NULL, 0) : WGSL_POISON_TYPE;
    }
    if (class != TEXTURE_STORAGE)
        return has_template_arguments(w, e, 0, 0) ? wgsl_handle_type(w, e->name, SCALAR_F32, NULL, 0)
                                                  : WGSL_POISON_TYPE;
    if (!has_template_arguments(w, e, 2, 2) || !check_enumerant(w, e->first, WORD_FORMAT, "a texel format"))
        return WGSL_POISON_TYPE;
    const WgslWord *access = check_enumerant(w, e->first->next, WORD_ACCESS, "an access mode");
    return access ? wgsl_handle_type(w, e->name, SCALAR_NONE, e->first->name, access->value) : WGSL_POISON_TYPE;
}

static const WgslType *check_predeclared_type(Wgsl *w, const WgslExpr *e, const WgslWord *word)
{
    switch (word->role) {
    case WORD_NUMERIC: {
        const WgslType *type = &wgsl_static_types[word->value];
        bool is_enabled = type->scalar != SCALAR_F16 || wgsl_need_extension(w, ENABLE_F16, e->loc, e->name->text);
        return is_enabled && (!e->first || has_template_arguments(w, e, 0, 0)) ? type : WGSL_POISON_TYPE;
    }
    case WORD_SHAPE: return check_shape_type(w, e, &static_types[word->value]);
    case WORD_ARRAY: return check_array_type(w, e);
    case WORD_BUFFER: return check_buffer_type(w, e);
    case WORD_POINTER: return check_pointer_type(w, e);
    case WORD_ATOMIC: {
        Scalar scalar = check_scalar_argument(w, e, CONCRETE_INTEGERS, "i32 or u32");
        return scalar ? wgsl_atomic_type(w, scalar) : WGSL_POISON_TYPE;
    }
    default: return check_texture_type(w, e, word->variant);
    }
}

const WgslType *wgsl_check_type(Wgsl *w, WgslExpr *e)
{
    if (e->kind != SYNTAX_NAME)
        return no_type(wgsl_error(w, e->loc, E_TYPE, "expected a type, but found an expression"));
    if (!e->decl)
        return wgsl_names_type(e) ? check_predeclared_type(w, e, first_meaning(e->name))
                                  : no_type(wgsl_undeclared(w, e));
    if (!wgsl_names_type(e)) {
        error_at(w->cx, e->loc, E_TYPE, "'%s' is not a type", e->name->text);
        note_at(w->cx, e->decl->loc, "it is declared here");
        return WGSL_POISON_TYPE;
    }
    return has_template_arguments(w, e, 0, 0) ? e->decl->term.type : WGSL_POISON_TYPE;
}

/* Address spaces */

bool wgsl_check_space(Wgsl *w, const WgslExpr *space, const WgslExpr *access, WgslTerm *term)
{
    const WgslWord *word = check_enumerant(w, space, WORD_SPACE, "an address space");
    if (!word)
        return false;
    term->space = (uint8_t)word->value;
    term->access = term->space <= SPACE_WORKGROUP ? MODE_READ_WRITE : MODE_READ;
    if (!access)
        return true;

    word = check_enumerant(w, access, WORD_ACCESS, "an access mode");
    if (word && term->space != SPACE_STORAGE)
        error_at(w->cx, access->loc, E_QUALIFIER, "only the storage address space takes an access mode");
    else if (word && word->value == MODE_WRITE)
        error_at(w->cx, access->loc, E_QUALIFIER, "storage can be 'read' or 'read_write', but not 'write'");
    else if (word)
        term->access = (uint8_t)word->value;
    return word && term->space == SPACE_STORAGE && word->value != MODE_WRITE;
}

/* Why the term's space cannot hold its type, or NULL. A view of a buffer lets a pointer lead to more. */
static const char *storage_obstacle(const WgslTerm *term, bool is_pointee)
{
    const WgslType *type = term->type;
    AddressSpace space = term->space;
    bool takes_buffers = space == SPACE_STORAGE || space == SPACE_UNIFORM || space == SPACE_WORKGROUP;
    if (is_handle(type))
        return "a texture or a sampler is declared at module scope, with no address space";
    if ((type->hindrances & IS_NOT_PLAIN) && !(type->kind == WGSL_BUFFER && takes_buffers))
        return "it cannot be stored there";
    if ((type->hindrances & HAS_OVERRIDE_SIZE) && space != SPACE_WORKGROUP)
        return "only workgroup memory can be sized by an override";
    if ((type->hindrances & HAS_RUNTIME_SIZE) && space != SPACE_STORAGE && !(is_pointee && takes_buffers))
        return "only storage can be sized at run time";
    if ((type->hindrances & HAS_ATOMIC) && (!takes_buffers || term->access != MODE_READ_WRITE))
        return "atomics need workgroup memory or read_write storage";
    if (space >= SPACE_UNIFORM && (type->core->scalars & BIT(SCALAR_BOOL)))
        return "a bool cannot be shared with the host";
    if (space == SPACE_IMMEDIATE && (type->core->holds & BIT(TYPE_ARRAY)))
        return "immediate data cannot have arrays";
    return NULL;
}

bool wgsl_check_storable(Wgsl *w, Loc loc, const WgslTerm *term, bool is_pointee)
{
    if (wgsl_is_poison(term))
        return false;
    const char *obstacle = storage_obstacle(term, is_pointee);
    if (obstacle)
        error_at(w->cx, loc, E_TYPE, "%s cannot be in the %s address space: %s", wgsl_spell(w, term->type),
                 wgsl_spell_word(WORD_SPACE, term->space), obstacle);
    return !obstacle;
}
