/* What the files of reflection share. */
#ifndef SPRY_SPIRV_REFLECTOR_H
#define SPRY_SPIRV_REFLECTOR_H

#include "base/context.h"
#include "base/map.h"
#include "spirv/reflect.h"

/* The decorations that reflection reads. */
typedef enum Fact {
    FACT_SET,
    FACT_BINDING,
    FACT_LOCATION,
    FACT_COMPONENT,
    FACT_BUILTIN,
    FACT_SPEC_ID,
    FACT_OFFSET,
    FACT_ARRAY_STRIDE,
    FACT_MATRIX_STRIDE,
    FACT_INPUT_ATTACHMENT,
    FACT_ROW_MAJOR,
    FACT_BUFFER_BLOCK,
    FACT_NOT_WRITABLE,
    FACT_NOT_READABLE,
    FACT_BLOCK,
    FACT_INDEX,
    FACT_COUNT
} Fact;

/* What a module says about an id, or about one member of a structure. */
typedef struct Facts {
    const SpvInstruction *definition;
    const char *name;
    uint32_t known; /* a bit for each Fact */
    uint32_t values[FACT_COUNT];

    const spry_type *type; /* that it is */
    uint32_t integer;      /* the value of a constant; SPRY_NONE if it has none that is worked out */
    struct LayoutFit *fit; /* of a structure, once its layout has been judged */
    spry_descriptor *descriptor;
    spry_push_constants *push_constants;
    Words references;                    /* of a function: the global variables and functions that it names */
    uint32_t visitor;                    /* the latest entry point to reach it, from 1 */
    ARRAY(const SpvInstruction *) modes; /* of an entry point's function */
} Facts;

typedef struct Reflector {
    Context *cx;
    const SpvModule *module;
    Map facts;
    Map wanted;                           /* by key: the rows of Vulkan's requirements that the module calls for */
    const SpvInstruction *workgroup_size; /* the constant that overrides every entry point's, if there is one */
} Reflector;

#define NEW_KEPT(r, Type, count)                                                                                       \
    ((Type *)arena_allocate_zeroed(&(r)->cx->result_arena, sizeof(Type) * (uint64_t)(count)))

/* These two never return NULL. */
Facts *reflect_facts(Reflector *r, uint32_t id);
Facts *reflect_member_facts(Reflector *r, uint32_t id, uint32_t member);

static inline bool has_fact(const Facts *facts, Fact fact)
{
    return facts->known & BIT(fact);
}

static inline uint32_t fact_or(const Facts *facts, Fact fact, uint32_t otherwise)
{
    return has_fact(facts, fact) ? facts->values[fact] : otherwise;
}

static inline const spry_type *reflect_element_type(const spry_type *type)
{
    while (type->element)
        type = type->element;
    return type;
}

/* Fills in the facts of every id, in one pass. */
void reflect_survey(Reflector *r);

/* Gives a type's facts their `type`. Those of its parts must have theirs. */
void reflect_declare_type(Reflector *r, const SpvInstruction *inst);

/* These make a fatal error of an id that is something else. */
const spry_type *reflect_type(Reflector *r, uint32_t id);
const spry_type *reflect_variable_type(Reflector *r, const SpvInstruction *variable);

const char *reflect_keep(Reflector *r, const char *text);

/* Also adds the entry point's stage to the resources that it uses. `number` counts entry points from 1. */
spry_entry_point reflect_entry_point(Reflector *r, const SpvInstruction *inst, uint32_t number);

/* `key` names a feature or an extension that Vulkan asks for without a capability to show it. */
void reflect_want(Reflector *r, const char *key);

/* These call reflect_want: for how buffers are laid out, and for everything else. */
void reflect_want_layouts(Reflector *r);
void reflect_want_for_uses(Reflector *r, const spry_reflection *reflection);

/* Those of the module's version, capabilities and extensions, and all that is wanted. */
spry_requirements reflect_requirements(Reflector *r);

/* `format` is a SpvImageFormat. */
void reflect_image_format(spry_descriptor *descriptor, uint32_t format);

/* Operands of OpTypeImage. */
enum {
    IMAGE_WORD_TEXEL,
    IMAGE_WORD_DIM,
    IMAGE_WORD_DEPTH,
    IMAGE_WORD_ARRAYED,
    IMAGE_WORD_MULTISAMPLED,
    IMAGE_WORD_SAMPLED,
    IMAGE_WORD_FORMAT
};
enum { IMAGE_WITHOUT_SAMPLER = 2 };

#endif
