/* The front end's state. */
#ifndef SPRY_HLSL_STATE_H
#define SPRY_HLSL_STATE_H

#include "front/formula.h"
#include "front/recovery.h"
#include "front/stages.h"
#include "hlsl/hlsl.h"
#include "hlsl/model.h"
#include "hlsl/rules.h"
#include "preprocess/preprocess.h"
#include "tree/layout.h"

/* The size of a constant register, which packoffset counts in. */
enum { REGISTER_BYTES = 16 };

/* The kinds of predefined word. Those before WORD_RESERVED_END are keywords; a declaration can hide the rest. */
typedef enum WordKind {
    WORD_NONE,
    WORD_IF,
    WORD_ELSE,
    WORD_FOR,
    WORD_WHILE,
    WORD_DO,
    WORD_SWITCH,
    WORD_CASE,
    WORD_DEFAULT,
    WORD_BREAK,
    WORD_CONTINUE,
    WORD_RETURN,
    WORD_DISCARD,
    WORD_BOOLEAN,
    WORD_THIS,
    WORD_SIZEOF,
    WORD_OPERATOR,
    WORD_TYPENAME,
    WORD_TYPEDEF, /* from here on, a keyword starts a declaration */
    WORD_USING,
    WORD_NAMESPACE,
    WORD_TEMPLATE,
    WORD_CBUFFER,
    WORD_STATIC_ASSERT,
    WORD_STRUCT,
    WORD_ENUM,
    WORD_MODIFIER,
    WORD_RESERVED_END,

    WORD_SOFT_MODIFIER, /* a modifier only where a type follows */
    WORD_INTERFACE,     /* a keyword only where a declaration starts */
    WORD_LAYOUT,
    WORD_EFFECT,
    WORD_STATIC_CAST,
    WORD_HAS_FEATURE,
    WORD_VOID,
    WORD_AUTO,
    WORD_STRING,
    WORD_UNSIGNED,
    WORD_NUMERIC,
    WORD_VECTOR,
    WORD_MATRIX,
    WORD_OBJECT,
    WORD_RAY_RECORD,
    WORD_SPIRV,
    WORD_CONSTANT,
    WORD_HEAP,
    WORD_VULKAN,
} WordKind;

/* The templates of inline SPIR-V. */
typedef enum SpirvTemplate {
    SPIRV_SIZED_TYPE,
    SPIRV_OPAQUE_TYPE,
    SPIRV_CONSTANT,
    SPIRV_LITERAL,
    SPIRV_RESULT
} SpirvTemplate;

typedef struct Word {
    WordKind kind;
    uint32_t value;           /* Modifier, NUMERIC_CODE, ObjectKind or a constant's own */
    uint16_t traits, variety; /* of an object */
} Word;

/* Where the parser is. Saving one and restoring it looks ahead, or reads a template again. */
typedef struct Cursor {
    Token token;
    const Token *next, *page_end; /* the tokens that follow it in its page */
    uint32_t position;
    WordKind word;
    bool ends_at_greater; /* it is among template arguments */
} Cursor;

/* The function whose body is being parsed. Outside any, a routine stands for the globals' initialisers. */
typedef struct RoutineBody {
    HlslRoutine *routine;
    uint32_t loop_depth, switch_depth;
    bool allows_redeclaration;
    const Declared *initialized; /* whose initialiser is being read */
} RoutineBody;

/* A block whose members are declared one by one: a cbuffer, or the one that gathers loose uniforms. */
typedef struct OpenBlock {
    struct Resource *resource;
    Type *type;
    ARRAY(Member) members;
    uint32_t order; /* the Modifier for matrices that have none */
} OpenBlock;

typedef enum HeapKind { HEAP_NONE, HEAP_OF_RESOURCES, HEAP_OF_SAMPLERS, HEAP_OF_COUNTERS } HeapKind;

/* What one declaration says of where its resources go. They take bindings in a row. */
typedef struct BindingRequest {
    Register slot;
    const HlslAttribute *attributes;
    uint32_t count; /* of the bindings that it takes */
    bool is_placed;
    uint32_t set, binding; /* once it is placed */
} BindingRequest;

/* A global that takes a descriptor. */
typedef struct Resource {
    Variable *variable;
    Variable *counter;
    const HlslType *type; /* without arrays; NULL for a cbuffer */
    BindingRequest *request;
    uint32_t distance; /* from the request's first binding */
    HeapKind heap;
    bool needs_counter; /* for code that an entry point reaches */
} Resource;

typedef struct WarningChoices {
    uint32_t ignored, raised; /* a bit for each DiagnosticCode */
} WarningChoices;

/* What holds from a token on. */
typedef struct Pragmas {
    uint32_t position;
    Modifier order;
    WarningChoices warnings;
} Pragmas;

struct Hlsl {
    Context *cx;
    Tree *tree;
    const spry_options *options;
    spry_stage stage;
    HlslRules rules;
    spry_shader_model model;

    PreprocessHost host;
    Preprocessor *pp;
    ARRAY(Token *) token_pages; /* the whole source, ending with TOK_END; pages spare it the copying as it grows */
    uint32_t token_count;
    ARRAY(Pragmas) pragmas;
    ARRAY(WarningChoices) pushed_warnings;
    Cursor at;
    Recovery recovery;
    bool is_trying;      /* a template's signature, whose errors only rule it out */
    uint32_t lost_names; /* declarations that had none, each of which explains one name that is undeclared */

    uint32_t depth; /* of the routine whose queued body is being parsed */

    struct SparedBodies *spared; /* or NULL */
    uint32_t trace_count;        /* of changes that outlast the body that makes them; see spared_bodies.c */

    NameScope *global, *scope;
    RoutineBody body;
    HlslRoutine initializers;
    ARRAY(HlslRoutine *) routines; /* by the index of their functions */
    ARRAY(HlslRoutine *) queued;   /* whose bodies wait to be parsed */
    HlslTerms arguments;           /* of the calls that are being read */
    ARRAY(Formal) formals;         /* likewise */
    ARRAY(const Entity *) untold;  /* that the listener is to hear of at the end */
    Formula formula;               /* of the expression that is being built */

    const HlslType *numeric_types[OF_COUNT][MAX_ROWS + 1][MAX_ROWS + 1];
    const HlslType *ray_records[2];
    Map signatures; /* routines, by hlsl_signature_key */
    Map subjects;   /* overloads, by the hlsl_signature_key of their subject alone */
    Map types;
    Map spirv_types;
    Map blocks; /* of buffers, by element type and writability */
    Type *counter_block;
    ARRAY(const HlslType *) pointers;

    OpenBlock loose_uniforms;
    OpenBlock *cbuffer; /* that is being declared */
    ARRAY(Resource *) resources;
    ARRAY(Resource *) counted; /* those that need their counters, in the order in which DXC would find that out */
    Map checked_layouts;       /* by structure and packing */
    Map resource_of;           /* by variable index */
    Map heaps;                 /* variables, by resource type */
    Map system_values;         /* variables that intrinsics use, by builtin or by storage and type */
    Map emitters;              /* routines, by stream type */
    Map per_vertex;            /* the variables that GetAttributeAtVertex reads, by hlsl_input_key */
    ARRAY(Variable *) awaited_inputs; /* those for members, which only an entry point can provide */
    Loc push_constants;
    bool mentions_counters;  /* otherwise no RWStructuredBuffer needs one */
    bool mentions_coherence; /* which a variable may claim for whatever it takes from a heap */
    bool has_namespaced_records;
    bool has_resource_structures; /* among the globals */
    bool has_image_formats;       /* some texture has a format that an attribute gave */
};

/* Reports an error, and gives a term that has had it. */
HlslTerm hlsl_error(Hlsl *h, Loc loc, DiagnosticCode code, const char *format, ...) PRINTF_LIKE(4);

static inline HlslTerm hlsl_poison(Hlsl *h, Loc loc)
{
    return term_of(build_poison(h->tree, loc), &hlsl_poison_type);
}

/* The function to compile, unless the source is a library. */
static inline const char *hlsl_source_entry_point(const Hlsl *h)
{
    if (h->options->hlsl.source_entry_point)
        return h->options->hlsl.source_entry_point;
    return h->options->entry_point ? h->options->entry_point : "main";
}

static inline bool is_in_body(const Hlsl *h)
{
    return h->body.routine != &h->initializers;
}

/* NULL for a variable that takes no descriptor. */
static inline Resource *resource_of(const Hlsl *h, const Variable *variable)
{
    return map_get(&h->resource_of, (uint64_t)variable->index + 1).pointer;
}

#endif
