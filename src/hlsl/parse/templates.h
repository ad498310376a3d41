/* Templates. Only a template's position among the tokens is kept: each instance parses it again, in a scope where the
 * parameters have their meanings. */
#ifndef SPRY_HLSL_PARSE_TEMPLATES_H
#define SPRY_HLSL_PARSE_TEMPLATES_H

#include "hlsl/declarations.h"

typedef struct TemplateParameter {
    const Name *name;
    Loc loc;
    uint32_t type_at;    /* of a value's type; 0 for a type parameter */
    uint32_t default_at; /* 0 for none */
} TemplateParameter;

struct Template {
    const Name *name;
    Loc loc;
    NameScope *scope;
    ARRAY(TemplateParameter) parameters;
    uint32_t start;      /* of the declaration */
    uint32_t pattern_at; /* the "<" after a specialization's name */
    uint32_t formals_at; /* a function's "(" */
    bool is_defined;
    HlslTerms pattern;    /* of a specialization with no parameters, once it is read */
    Template *next_alike; /* such a one with the same hash */
    ARRAY(Template *) partial_specializations;
    ARRAY(Template *) full_specializations;
    uint32_t patterns_read; /* of those */
    Map full_by_hash;
    ARRAY(Template *) definitions; /* of a class's members, outside it */
    ARRAY(NameScope *) instances;
    Map instances_by_hash;
};

/* The state of the parser that reading a template disturbs. */
typedef struct Detour {
    Cursor at;
    NameScope *scope;
    RoutineBody body;
    OpenBlock *cbuffer;
    bool is_trying, is_halted, is_muted;
} Detour;

typedef struct Deduction {
    Hlsl *h;
    const Template *generic;
    HlslTerms found;
} Deduction;

/* templates.c */

Detour hlsl_begin_detour(Hlsl *h, NameScope *scope, uint32_t position, bool is_trying);

/* Returns whether what was read had a good syntax. */
bool hlsl_end_detour(Hlsl *h, const Detour *saved);

bool hlsl_is_word_at(const Hlsl *h, uint32_t position, WordKind kind);
bool hlsl_ends_pattern(const Token *token);
uint32_t hlsl_past_pattern(const Hlsl *h, uint32_t position);
uint32_t hlsl_past_modifiers(const Hlsl *h, uint32_t position);

/* The index of the parameter that the token names, or their count. */
uint32_t hlsl_parameter_named(const Template *generic, const Token *token);

HlslTerm hlsl_parse_template_argument(Hlsl *h);

/* check/deduction.c */

Deduction hlsl_new_deduction(Hlsl *h, const Template *generic);

/* `position` is that of the bracket that opens the list. */
void hlsl_deduce_list(Deduction *d, uint32_t position, HlslTerms actual);

/* check/instances.c */

void hlsl_name_argument(Hlsl *h, NameScope *scope, const TemplateParameter *parameter, HlslTerm argument);
void hlsl_parse_instance(Hlsl *h, const Template *definition, NameScope *scope, bool is_trying);
void hlsl_define_member(Hlsl *h, const Template *definition, const NameScope *instance);

#endif
