/* What GLSL allows, but no module for Vulkan can hold. These are judged last, when every array has its size. */
#include "glsl/interface/link.h"

#include "tree/interface.h"

enum {
    INCOMING_STORAGES =
        BIT(STORAGE_INCOMING_RAY_PAYLOAD) | BIT(STORAGE_INCOMING_CALLABLE_DATA) | BIT(STORAGE_HIT_ATTRIBUTE)
};

/* The end of a sentence, or NULL. */
static const char *vulkan_obstacle(const Glsl *g, const Variable *variable)
{
    const Type *type = variable->type;
    bool is_varying = variable->storage == STORAGE_INPUT || variable->storage == STORAGE_OUTPUT;
    if (interface_is_resource(variable) && type->kind == TYPE_ARRAY && type->element->kind == TYPE_ARRAY)
        return "is an array of arrays of resources";
    if (is_varying && (type->holds & BIT(TYPE_REFERENCE)))
        return "passes a buffer reference between stages";
    if (variable->storage == STORAGE_SHADER_RECORD && (type->holds & HOLDS_OPEN_LENGTH))
        return "is a shader record whose last array has no size";
    if (variable->storage == STORAGE_RAY_PAYLOAD && g->stage == SPRY_STAGE_ANY_HIT && variable->is_used)
        return "is a payload of its own in an any-hit shader";
    if (variable->storage == STORAGE_WORKGROUP && type->kind == TYPE_ARRAY && is_block(type_without_arrays(type)))
        return "is an array of shared blocks";
    uint32_t builtin = variable->qualifiers.values[SLOT_BUILTIN];
    if (g->stage == SPRY_STAGE_MISS &&
        (builtin == SpvBuiltInObjectRayOriginKHR || builtin == SpvBuiltInObjectRayDirectionKHR))
        return "is read where no object was hit";
    const Type *element = type_without_arrays(type);
    if (is_image(element) && element->image.dim == SpvDimRect)
        return "is a rectangle texture";
    return NULL;
}

void glsl_check_vulkan_rules(Glsl *g)
{
    uint32_t incoming = 0;
    FOR_EACH (Variable *, global, g->tree->globals) {
        const Variable *variable = *global;
        const char *obstacle = incoming & BIT(variable->storage) ? "is a second variable of its incoming kind"
                                                                 : vulkan_obstacle(g, variable);
        incoming |= BIT(variable->storage) & INCOMING_STORAGES;
        const Name *name = variable->name ? variable->name : type_without_arrays(variable->type)->name;
        if (obstacle)
            error_at(g->cx, variable->loc, E_UNAVAILABLE, "'%s' %s, which Vulkan does not allow", name->text, obstacle);
    }
}
