/* The names and notes by which tools that reflect on DXC's modules know a resource. */
#include "hlsl/declarations.h"

/* As SPIR-V's disassembler would call the type. */
static const char *contents_label(Hlsl *h, const HlslType *type)
{
    if (!is_arithmetic(type) || type->record)
        return type->record && type->record->name ? type->record->name->text : "";

    static const char *const sized[OF_COUNT] = {
        [OF_I16] = "short", [OF_U16] = "ushort", [OF_I64] = "int64", [OF_U64] = "uint64", [OF_F16] = "half",
    };
    const char *scalar = sized[type->element] ? sized[type->element] : hlsl_type_name(h, hlsl_scalar(h, type->element));
    if (is_grid(type))
        return format_text(h->cx, "mat%uv%u%s", type->rows, type->columns, scalar);
    return type->leaves > 1 ? format_text(h->cx, "v%u%s", type->leaves, scalar) : scalar;
}

Name *hlsl_block_label(Hlsl *h, const char *kind, const HlslType *contents)
{
    Text label = {.cx = h->cx};
    text_printf(&label, "type.%s", kind ? kind : "");
    if (contents)
        text_printf(&label, ".%s", contents_label(h, contents));
    return name_of(h->cx, text_string(&label));
}

static const char *user_type(Hlsl *h, const Resource *resource)
{
    const HlslType *type = resource->type;
    if (!type)
        return resource->variable->storage == STORAGE_BUFFER ? "tbuffer" : "cbuffer";
    if (type->form != FORM_OBJECT || type->object == OBJECT_SAMPLER)
        return NULL;
    const char *kind = hlsl_fold_case(h, type->name, type->name->length, false)->text;
    return type->inner ? format_text(h->cx, "%s:<%s>", kind, hlsl_type_name(h, type->inner)) : kind;
}

void hlsl_record_user_type(Hlsl *h, const Resource *resource)
{
    const char *spelling = user_type(h, resource);
    if (!spelling)
        return;
    Expr *text = hlsl_literal_word(h, build_text(h->tree, resource->variable->loc, EXPR_STRING, spelling));
    add_decoration(h->cx, &resource->variable->qualifiers, SpvDecorationUserTypeGOOGLE, &text, 1);
}
