/* As much of COM as DXC's interfaces need. An interface is a pointer to a pointer to a table of methods, in the order
 * that a C++ class declares them. On other systems than Windows, the types are those of DXC's own emulation. */
#ifndef SPRY_DXCOMPILER_COM_H
#define SPRY_DXCOMPILER_COM_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#define METHOD __stdcall
typedef int ComBool;
#else
#define METHOD
typedef bool ComBool;
#endif

/* An HRESULT. */
typedef uint32_t Status;
#define STATUS_OK 0U
#define STATUS_NOT_IMPLEMENTED 0x80004001U
#define STATUS_NO_INTERFACE 0x80004002U
#define STATUS_NULL_POINTER 0x80004003U
#define STATUS_FAILED 0x80004005U
#define STATUS_NO_CLASS 0x80040154U
#define STATUS_NO_FILE 0x80070002U
#define STATUS_NO_MEMORY 0x8007000EU
#define STATUS_BAD_ARGUMENT 0x80070057U
#define STATUS_NO_CONTAINER 0x80AA000DU

bool has_failed(Status status);

typedef struct Guid {
    uint32_t first;
    uint16_t second, third;
    uint8_t rest[8];
} Guid;

/* `text` is the usual form, in lower case. */
bool guid_is(const Guid *guid, const char *text);

/* IUnknown, with which every table starts. */
typedef struct UnknownMethods {
    Status(METHOD *query)(void *self, const Guid *id, void **found);
    unsigned long(METHOD *retain)(void *self);
    unsigned long(METHOD *release)(void *self);
} UnknownMethods;

/* The table of any interface, ours or the caller's. */
#define METHODS_OF(Methods, interface) (*(const Methods *const *)(interface))

/* Both take NULL. */
void retain(void *interface);
void release(void *interface);

/* Our own objects */

enum { MOST_FACES = 4, MOST_IDS_A_FACE = 3 };

/* One table, and the interfaces that it serves, each of which extends the one before. */
typedef struct FaceType {
    const void *methods;
    const char *ids[MOST_IDS_A_FACE];
} FaceType;

typedef struct Class {
    size_t size; /* of a structure that starts with an Object */

    void (*destroy)(void *object); /* frees what that holds; may be NULL */
    FaceType faces[MOST_FACES];
    void (*set_up)(void *object); /* may be NULL */
} Class;

/* What the caller holds. */
typedef struct Face {
    const void *methods;
    struct Object *object;
} Face;

/* Its own address is also that of its first interface. */
typedef struct Object {
    Face faces[MOST_FACES];
    const Class *class;
    atomic_ulong references;
} Object;

/* All zeros after the Object, and with one reference. NULL if there is no memory. */
void *new_object(const Class *class);

/* Exchanges the reference to a new object, or NULL, for one to the interface that a caller asked for. */
Status hand_over(void *object, const Guid *id, void **found);

Status METHOD object_query(void *self, const Guid *id, void **found);
unsigned long METHOD object_retain(void *self);
unsigned long METHOD object_release(void *self);

/* A table of ours is an array of these. A caller converts each back to its own type, which dxcapi.h declares. */
typedef void (*Method)(void);

#define UNKNOWN_METHODS (Method) object_query, (Method)object_retain, (Method)object_release

#endif
