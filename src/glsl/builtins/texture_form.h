/* A row of tables/textures.def, and the parameters that it has for one type of image. */
#ifndef SPRY_GLSL_BUILTINS_TEXTURE_FORM_H
#define SPRY_GLSL_BUILTINS_TEXTURE_FORM_H

#include "glsl/front.h"

typedef enum TextureTrait {
    PROJ = BIT(0),
    LOD = BIT(1),
    GRAD = BIT(2),
    OFFSET = BIT(3),
    OFFSETS = BIT(4),
    SUBPASS = BIT(5),
    STORAGE = BIT(6),
    FIXED_SHAPE = BIT(7),
    SHADOW = BIT(8),
    LAYERS = BIT(9),
    SPARSE = BIT(10),
    CLAMP = BIT(11),
    VERTEX_LOD = BIT(12), /* other stages need a later version */
    PATTERNED = BIT(13),
} TextureTrait;

typedef struct TextureRow {
    uint16_t op, traits, gate;
    uint8_t dim, pattern;
} TextureRow;

/* The parameters of one function for one type of image. */
typedef struct Form {
    const TextureRow *row;
    ImageShape shape;
    const Type *result;
    ImageCall call;
    Parameter parameters[ROLE_COUNT];
    uint32_t count;
    uint32_t required; /* the parameters past this many may be left out */
} Form;

void glsl_check_texture_call(Glsl *g, const CallSite *call, const Form *form);

#endif
