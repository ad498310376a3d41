#include "com.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char unknown_id[] = "00000000-0000-0000-c000-000000000046";

bool has_failed(Status status)
{
    return status >> 31;
}

bool guid_is(const Guid *guid, const char *text)
{
    char shown[sizeof unknown_id];
    const uint8_t *rest = guid->rest;
    snprintf(shown, sizeof shown, "%08x-%04x-%04x-%02x%02x-%02x%02x%02x%02x%02x%02x", (unsigned)guid->first,
             guid->second, guid->third, rest[0], rest[1], rest[2], rest[3], rest[4], rest[5], rest[6], rest[7]);
    return strcmp(shown, text) == 0;
}

void retain(void *interface)
{
    if (interface)
        METHODS_OF(UnknownMethods, interface)->retain(interface);
}

void release(void *interface)
{
    if (interface)
        METHODS_OF(UnknownMethods, interface)->release(interface);
}

void *new_object(const Class *class)
{
    Object *object = calloc(1, class->size);
    if (!object)
        return NULL;
    for (size_t i = 0; i < MOST_FACES; i++)
        object->faces[i] = (Face){class->faces[i].methods, object};
    object->class = class;
    atomic_init(&object->references, 1);
    if (class->set_up)
        class->set_up(object);
    return object;
}

Status hand_over(void *object, const Guid *id, void **found)
{
    Status status = object ? object_query(object, id, found) : STATUS_NO_MEMORY;
    release(object);
    return status;
}

static Face *find_face(Object *object, const Guid *id)
{
    for (size_t face = 0; face < MOST_FACES; face++) {
        const char *const *ids = object->class->faces[face].ids;
        for (size_t i = 0; i < MOST_IDS_A_FACE && ids[i]; i++)
            if (guid_is(id, ids[i]))
                return &object->faces[face];
    }
    return guid_is(id, unknown_id) ? object->faces : NULL;
}

Status METHOD object_query(void *self, const Guid *id, void **found)
{
    if (!found)
        return STATUS_NULL_POINTER;
    *found = find_face(((Face *)self)->object, id);
    retain(*found);
    return *found ? STATUS_OK : STATUS_NO_INTERFACE;
}

unsigned long METHOD object_retain(void *self)
{
    return ++((Face *)self)->object->references;
}

unsigned long METHOD object_release(void *self)
{
    Object *object = ((Face *)self)->object;
    unsigned long left = --object->references;
    if (left)
        return left;
    if (object->class->destroy)
        object->class->destroy(object);
    free(object);
    return 0;
}
