/* What the parts that make an entry point share. */
#ifndef SPRY_HLSL_INTERFACE_ENTRY_H
#define SPRY_HLSL_INTERFACE_ENTRY_H

#include "hlsl/front.h"

/* How one value of the source lies among the stage's variables. A structure is taken apart. */
struct Port {
    const HlslType *type;
    Port **parts;
    Variable *variable;
    Loc loc;
    uint32_t first_lane;     /* in a builtin array that several values share */
    uint32_t semantic_index; /* which orders them there */
    const Port *base;        /* the draw's, which is taken off the builtin */
    bool is_arrayed;         /* the variable has an element for each vertex or primitive */
};

typedef ARRAY(Port *) Ports;

/* All the inputs of an entry point, or all its outputs. */
typedef struct Side {
    Hlsl *h;
    spry_stage stage;
    Storage storage;
    ARRAY(Variable *) variables;
    Ports distances[2]; /* for clipping and for culling */
    Map builtins;
    Map semantics;       /* the place of each that is taken */
    Words modes;         /* that its builtins call for */
    uint32_t first_free; /* location */
} Side;

/* Where a declaration stands, besides what it says itself. */
typedef struct PortContext {
    const char *name;
    uint32_t vertices; /* if not 0, the value is one of this many */
    uint32_t flags;    /* QualifierFlag */
    uint32_t stream;   /* plus 1, if there are several */
    uint64_t key;      /* from hlsl_input_key */

    /* What an enclosing declaration imposes. The numbers count up through its members. */
    uint32_t modifiers;
    const Name *semantic; /* in upper case, without its index */
    const Name *written;  /* the same as the source has it */
    uint32_t *semantic_index, *location;
} PortContext;

/* ports.c, locations.c, views.c */

Port *hlsl_declare_port(Side *side, const Declared *declared, const HlslType *type, PortContext context);

/* The port of a builtin that the wrapper itself needs. */
Port *hlsl_implied_port(Side *side, const char *semantic, const HlslType *type, Loc loc);

/* Sizes the shared arrays and assigns the locations. No port can be declared afterwards, and none viewed before. */
void hlsl_finish_side(Side *side);

/* An expression that reads the value, and that hlsl_store can write. `vertex` is NULL unless it is one of many. */
Expr *hlsl_port_view(Hlsl *h, const Port *port, Expr *vertex);

/* wrapper.c, stages.c */

typedef struct Wrapper {
    Hlsl *h;
    HlslRoutine *routine; /* the source's */
    EntryPoint entry;
    Side inputs, *outputs;
    HlslRoutine *patch_routine;
    uint32_t control_points;
} Wrapper;

/* Makes the function that stands between the pipeline and the source's entry point, and gives its routine. */
HlslRoutine *hlsl_wrap(Wrapper *w);

/* Reads the entry point's attributes, and checks its parameters against them. */
void hlsl_configure_stage(Wrapper *w);
/* Reports execution modes that rule each other out, once all are known. */
void hlsl_check_modes(const Wrapper *w);

/* needs.c: gives the entry point what the functions that it reaches need, or reports that it cannot. */
void hlsl_meet_needs(Wrapper *w);

const char *hlsl_stage_name(spry_stage stage);
const char *hlsl_shader_of(Hlsl *h, spry_stage stage); /* "a pixel shader" */

/* The function of that name which has a body, or NULL. */
HlslRoutine *hlsl_defined_routine(Hlsl *h, const char *name);

#endif
