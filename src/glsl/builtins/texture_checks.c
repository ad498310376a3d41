/* The rules for a call on an image that fits its form. */
#include "glsl/builtins/builtins.h"
#include "glsl/builtins/texture_form.h"

static void check_offset(Glsl *g, const CallSite *call, const Form *form, const Expr *offset)
{
    if (offset->kind != EXPR_CONSTANT) {
        if (form->row->op != OP_GATHER && !has(g, GATE_VARIABLE_OFFSET) && !has(g, GATE_GPU_SHADER5_NV))
            glsl_check_constant_argument(g, call, offset, "the offset");
        else if (!expr_value(g->tree, offset) && !(form->row->traits & PATTERNED))
            need(g, GATE_GPU_SHADER5, offset->loc, "an offset that is not constant");
        return;
    }
    int32_t least = glsl_limit(g, "gl_MinProgramTexelOffset", 0);
    int32_t greatest = glsl_limit(g, "gl_MaxProgramTexelOffset", 0);
    for (uint32_t i = 0; form->row->op != OP_GATHER && i < offset->type->rows; i++)
        if (offset->constant->values[i].i < least || offset->constant->values[i].i > greatest)
            error_at(g->cx, offset->loc, E_RANGE, "a texel offset must be from %d to %d", least, greatest);
}

static void check_component(Glsl *g, const CallSite *call, const Form *form, const Expr *component)
{
    if (!(form->row->traits & PATTERNED))
        need(g, GATE_GATHER_COMPONENT, component->loc, "choosing the component to gather");
    glsl_check_constant_argument(g, call, component, "the component");
    if (component->kind == EXPR_CONSTANT && component->constant->values[0].u >= MAX_ROWS)
        error_at(g->cx, component->loc, E_RANGE, "the component to gather must be from 0 to 3");
}

/* The core language gives most layered and cube shadow samplers no say in the level of detail. */
static void check_level(Glsl *g, const CallSite *call, const Form *form, ImageRole role)
{
    ImageShape shape = form->shape;
    if (role == ROLE_BIAS)
        glsl_need_derivatives(g, call->loc, "a bias of the level of detail");
    if (role == ROLE_BIAS && form->row->op == OP_GATHER)
        need(g, GATE_GATHER_LOD, call->loc, "gathering with a bias");
    if (form->row->op == OP_SAMPLE && shape.is_depth && shape.dim != SpvDim1D &&
        (shape.is_arrayed || (shape.dim == SpvDimCube && role == ROLE_LOD)))
        need(g, GATE_SHADOW_LOD, call->loc,
             format_text(g->cx, "'%s' with a %s for '%s'", call->name->text,
                         role == ROLE_LOD ? "level of detail" : "bias", glsl_type_name(g, call->arguments[0]->type)));
    if ((form->row->traits & VERTEX_LOD) && g->stage != SPRY_STAGE_VERTEX)
        need(g, GATE_LEGACY_FRAGMENT_LOD, call->loc,
             format_text(g->cx, "'%s' outside a vertex shader", call->name->text));
}

static void check_image_use(Glsl *g, const CallSite *call, const Form *form)
{
    ImageShape shape = form->shape;
    Op op = form->row->op;
    const Expr *image = call->arguments[0];
    bool is_atomic = op_has(op, TRAIT_ATOMIC);
    uint32_t forbidden = (op == OP_READ_TEXEL || (is_atomic && op != OP_ATOMIC_STORE) ? QUALIFIER_WRITE_ONLY : 0) |
                         (op == OP_WRITE_TEXEL || (is_atomic && op != OP_ATOMIC_LOAD) ? QUALIFIER_READ_ONLY : 0);
    if (glsl_place_flags(image) & forbidden)
        error_at(g->cx, call->loc, E_ACCESS, "'%s' cannot take an image that is '%s'", call->name->text,
                 glsl_flag_name(glsl_place_flags(image) & forbidden));

    bool is_single_word = shape.format == SpvImageFormatR32f || shape.format == SpvImageFormatR32i ||
                          shape.format == SpvImageFormatR32ui || shape.format >= SpvImageFormatR64ui;
    bool is_only_checked = !g->dialect.is_spirv && !g->dialect.is_es && g->dialect.rules->exchanges_any_float_texel;
    if (is_atomic && !is_single_word && !(is_only_checked && op == OP_ATOMIC_EXCHANGE && shape.texel == SCALAR_F32) &&
        form->result->kind != TYPE_VECTOR)
        error_at(g->cx, call->loc, E_CALL, "'%s' needs an image whose format is r32i, r32ui or r32f", call->name->text);
    SpvImageFormat of_halves = form->result->rows == 2 ? SpvImageFormatRg16f : SpvImageFormatRgba16f;
    if (is_atomic && form->result->kind == TYPE_VECTOR && shape.format != of_halves)
        error_at(g->cx, call->loc, E_CALL, "'%s' of this vector needs an image whose format is %s", call->name->text,
                 of_halves == SpvImageFormatRg16f ? "rg16f" : "rgba16f");
    if (op == OP_QUERY_LOD || ((form->row->traits & CLAMP) && !(form->row->traits & GRAD)))
        glsl_need_derivatives(g, call->loc, call->name->text);
    if ((form->row->traits & GRAD) && shape.dim == SpvDimCube && shape.is_arrayed && shape.is_depth &&
        !g->dialect.rules->has_cube_shadow_gradients)
        error_at(g->cx, call->loc, E_CALL, "'%s' has no overload for 'samplerCubeArrayShadow'", call->name->text);
    if (op == OP_GATHER && (shape.is_depth || shape.dim == SpvDimRect))
        need(g, GATE_GATHER_COMPONENT, call->loc, "gathering from this type of sampler");
    if (image->type->kind == TYPE_IMAGE && !shape.is_storage && !(shape.dim == SpvDimBuffer && op == OP_READ_TEXEL))
        need(g, GATE_SAMPLERLESS, call->loc, format_text(g->cx, "'%s' with no sampler", call->name->text));
    if (form->row->traits == OFFSET && op == OP_SAMPLE && shape.is_depth && shape.is_arrayed && g->dialect.is_es)
        need(g, GATE_SHADOW_LOD, call->loc, "'textureOffset' for 'sampler2DArrayShadow'");
}

void glsl_check_texture_call(Glsl *g, const CallSite *call, const Form *form)
{
    need(g, form->row->gate, call->loc, call->name->text);
    check_image_use(g, call, form);
    for (uint32_t i = 1; i < call->count; i++) {
        const Expr *argument = call->arguments[i];
        switch (form->call.roles[i]) {
        case ROLE_OFFSET: check_offset(g, call, form, argument); break;
        case ROLE_OFFSETS:
            if (!has(g, GATE_GPU_SHADER5_NV))
                glsl_check_constant_argument(g, call, argument, "the array of offsets");
            break;
        case ROLE_COMPONENT: check_component(g, call, form, argument); break;
        case ROLE_BIAS:
        case ROLE_LOD: check_level(g, call, form, form->call.roles[i]); break;
        default: break;
        }
    }
}
