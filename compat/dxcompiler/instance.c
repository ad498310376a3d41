#include "instance.h"

#include "argument_lists.h"

static const struct {
    const char *id;
    const Class *class;
} classes[] = {
    {"73e22d93-e6ce-47f3-b5bf-f0664f39c1b0", &compiler_class},
    {"6245d6af-66e0-48fd-80b4-4d271796748c", &utilities_class},
    {"3e56ae82-224d-470f-a1a1-fe3016ee9f9d", &argument_list_class},
    {"8ca3e215-f728-4cf3-8cdd-88af917587a1", &validator_class},
};

Status METHOD DxcCreateInstance(const Guid *class_id, const Guid *interface_id, void **instance)
{
    if (!instance)
        return STATUS_NULL_POINTER;
    *instance = NULL;
    for (size_t i = 0; i < COUNT_OF(classes); i++)
        if (guid_is(class_id, classes[i].id))
            return hand_over(new_object(classes[i].class), interface_id, instance);
    return STATUS_NO_CLASS;
}

Status METHOD DxcCreateInstance2(void *allocator, const Guid *class_id, const Guid *interface_id, void **instance)
{
    return allocator ? DxcCreateInstance(class_id, interface_id, instance) : STATUS_BAD_ARGUMENT;
}
