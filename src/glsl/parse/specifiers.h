/* The qualifiers at the start of a declaration, as they were written. */
#ifndef SPRY_GLSL_PARSE_SPECIFIERS_H
#define SPRY_GLSL_PARSE_SPECIFIERS_H

#include "tree/tree.h"

typedef enum StorageWord {
    WORD_NONE,
    WORD_IN,
    WORD_OUT,
    WORD_INOUT,
    WORD_UNIFORM,
    WORD_BUFFER,
    WORD_SHARED,
    WORD_ATTRIBUTE,
    WORD_VARYING,
    WORD_TASK_PAYLOAD,
    WORD_TILE_IMAGE,
    WORD_RESOURCE_HEAP,
    WORD_SAMPLER_HEAP,
    WORD_RAY_PAYLOAD,
    WORD_INCOMING_RAY_PAYLOAD,
    WORD_CALLABLE_DATA,
    WORD_INCOMING_CALLABLE_DATA,
    WORD_HIT_ATTRIBUTE,
    WORD_HIT_OBJECT_ATTRIBUTE_EXT,
    WORD_HIT_OBJECT_ATTRIBUTE_NV,
    WORD_BY_REFERENCE,
    WORD_LITERAL,
    WORD_COUNT
} StorageWord;

/* Layout qualifiers about the whole stage. Those of one group exclude each other. */
typedef enum ModeGroup {
    MODE_INPUT_PRIMITIVE,
    MODE_SPACING,
    MODE_WINDING,
    MODE_POINT_MODE,
    MODE_INVOCATIONS,
    MODE_OUTPUT_PRIMITIVE,
    MODE_VERTICES,
    MODE_PIXEL_CENTER,
    MODE_ORIGIN,
    MODE_EARLY_TESTS,
    MODE_DEPTH,
    MODE_PRIMITIVES,
    MODE_POST_DEPTH,
    MODE_INTERLOCK,
    MODE_EARLY_AND_LATE,
    MODE_STENCIL_FRONT,
    MODE_STENCIL_BACK,
    MODE_QUAD_DERIVATIVES,
    MODE_FULL_QUADS,
    MODE_COLOR_READS,
    MODE_DEPTH_READS,
    MODE_STENCIL_READS,
    MODE_TILE_READS,
    MODE_BLENDING,
    MODE_DERIVATIVES,
    MODE_VIEWS,
    MODE_PRIMITIVE_CULLING,
    MODE_RATE_X,
    MODE_RATE_Y,
    MODE_RATE_Z,
    MODE_SIZE_X,
    MODE_SIZE_Y,
    MODE_SIZE_Z,
    MODE_SIZE_ID_X,
    MODE_SIZE_ID_Y,
    MODE_SIZE_ID_Z,
    MODE_GROUP_COUNT
} ModeGroup;

typedef uint64_t ModeGroups;
#define GROUP_BIT(group) ((ModeGroups)1 << (group))

/* These groups go on the redeclaration of a builtin variable, and the others stand alone. */
#define MODES_OF_COORDINATES (GROUP_BIT(MODE_PIXEL_CENTER) | GROUP_BIT(MODE_ORIGIN))
#define MODES_OF_STENCIL (GROUP_BIT(MODE_STENCIL_FRONT) | GROUP_BIT(MODE_STENCIL_BACK))
#define MODES_OF_BUILTINS (MODES_OF_COORDINATES | MODES_OF_STENCIL | GROUP_BIT(MODE_DEPTH))

typedef struct Mode {
    const Name *name; /* NULL if the group is not set */
    Loc loc;
    ModeGroup group;
    SpvExecutionMode mode;
    bool has_value;
    uint32_t value;
} Mode;

/* A set of layout qualifiers has a bit for each Slot, and these. */
typedef enum LayoutMark {
    LAYOUT_PACKING = BIT(SLOT_COUNT),
    LAYOUT_MATRIX_ORDER = BIT(SLOT_COUNT + 1),
    LAYOUT_FORMAT = BIT(SLOT_COUNT + 2),
    LAYOUT_MODES = BIT(SLOT_COUNT + 3),
    LAYOUT_PUSH_CONSTANT = BIT(SLOT_COUNT + 4),
    LAYOUT_REFERENCE = BIT(SLOT_COUNT + 5),
    LAYOUT_REFERENCE_ALIGN = BIT(SLOT_COUNT + 6),
    LAYOUT_SHADER_RECORD = BIT(SLOT_COUNT + 7),
    LAYOUT_HIT_OBJECT_RECORD = BIT(SLOT_COUNT + 8),
    LAYOUT_TILE_ATTACHMENT = BIT(SLOT_COUNT + 9),
    LAYOUT_BANK = BIT(SLOT_COUNT + 10),
    LAYOUT_BANK_OFFSET = BIT(SLOT_COUNT + 11),
    LAYOUT_YUV = BIT(SLOT_COUNT + 12),
    LAYOUT_DECORATION = BIT(SLOT_COUNT + 13),
    LAYOUT_HEAP = BIT(SLOT_COUNT + 14),

    LAYOUTS_LOCATION = BIT(SLOT_LOCATION) | BIT(SLOT_COMPONENT) | BIT(SLOT_INDEX),
    LAYOUTS_DESCRIPTOR = BIT(SLOT_SET) | BIT(SLOT_BINDING),
    LAYOUTS_HEAP = LAYOUT_HEAP | BIT(SLOT_SIZE),
    LAYOUTS_XFB = BIT(SLOT_XFB_BUFFER) | BIT(SLOT_XFB_OFFSET) | BIT(SLOT_XFB_STRIDE),
    LAYOUTS_MEMORY = LAYOUT_PACKING | LAYOUT_MATRIX_ORDER | BIT(SLOT_OFFSET) | BIT(SLOT_ALIGN),
} LayoutMark;

/* One more, past the range of an enumerator: bindless or bound, which matters only to the OpenGL host. */
#define LAYOUT_HANDLE_KIND BIT(SLOT_COUNT + 15)

/* What a word with LAYOUT_HEAP declares. */
typedef enum HeapRole { HEAP_NONE, HEAP_ARRAY, HEAP_BUFFER_TYPE, HEAP_OFFSET } HeapRole;

/* One name inside layout(...). */
typedef struct LayoutWord {
    const Name *name;
    Loc loc;
    uint32_t layout; /* its bit in a set of layout qualifiers */
    uint32_t value;
} LayoutWord;

/* What `spirv_instruction(...)` says that a function is. */
typedef struct Intrinsic {
    const char *set; /* NULL for a core instruction */
    uint32_t id;
} Intrinsic;

typedef struct Specifiers {
    Loc loc;
    Loc word_loc;
    StorageWord word;
    bool is_const;
    bool is_incomplete;   /* a layout qualifier had an error, so none should be missed as well */
    uint8_t packing;      /* with LAYOUT_PACKING; PACKING_NONE stands for `shared` and `packed` */
    uint8_t format;       /* with LAYOUT_FORMAT: a SpvImageFormat */
    uint8_t format_texel; /* the Scalar that goes with it */
    uint8_t heap_role;    /* HeapRole */
    uint32_t layouts;
    const Expr *heap_offset;
    ARRAY(LayoutWord) words;
    const Intrinsic *intrinsic;
    Qualifiers qualifiers;
} Specifiers;

/* Where specifiers stand, as far as check/ignored_qualifiers.c tells places apart. */
typedef enum Site {
    SITE_OTHER,
    SITE_DEFAULTS, /* a declaration with no type */
    SITE_RESULT,
    SITE_PARAMETER,
    SITE_LOCAL,
    SITE_PRIVATE,
    SITE_VARYING,
    SITE_RESOURCE,
    SITE_LOOSE_UNIFORM,
    SITE_BUILTIN,       /* a redeclaration */
    SITE_STRUCT_MEMBER, /* or one of a builtin block */
    SITE_BLOCK_MEMBER,
    SITE_BUFFER_MEMBER,
    SITE_UNIFORM_BLOCK,
    SITE_VARYING_BLOCK,
    SITE_BUILTIN_BLOCK,
    SITE_REFERENCE_BLOCK,
    SITE_OTHER_BLOCK,
    SITE_COUNT
} Site;

/* What `layout(...) uniform;` and its like leave for later declarations. */
typedef struct BlockDefaults {
    Packing packing;
    bool is_row_major;
    uint32_t stream, xfb_buffer;
} BlockDefaults;

/* The value that the specifiers give a LayoutMark that takes one; `fallback` if they lack it. */
uint32_t glsl_layout_value(const Specifiers *specifiers, uint32_t layout, uint32_t fallback);

/* The mode that a word with LAYOUT_MODES means in a stage and with a storage word. False if it means none. */
bool glsl_mode_of(const LayoutWord *word, spry_stage stage, StorageWord storage, Mode *mode);

#endif
