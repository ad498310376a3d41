/* What the files that work out capabilities share. */
#ifndef SPRY_SSA_CAPABILITIES_H
#define SPRY_SSA_CAPABILITIES_H

#include "base/map.h"
#include "ssa/finish.h"

enum { NO_CAPABILITY = SpvCapabilityMatrix }; /* Shader implies it, so asking for it changes nothing */

typedef struct Survey {
    Module *module;
    Loc loc;
    Words present;                   /* the declared capabilities, and those that they imply */
    Map builtin_on_access;           /* by structure type and member: the builtin, if it costs only once it is used */
    Map block_kinds;                 /* by structure type: Block or BufferBlock */
    ARRAY(const SpvEntry *) choices; /* what any one of several capabilities would allow */
    bool has_narrow_types;
    bool is_checking; /* the module is not ours, so it must already have what the grammar asks for */
} Survey;

void survey_require(Survey *survey, uint32_t capability);
bool survey_has(const Survey *survey, uint32_t capability);
void survey_enumerant(Survey *survey, SpvOperandKind kind, uint32_t value);

/* The pointee of a pointer type, without any arrays around it. */
Id survey_pointee(const Module *module, Id pointer_type);

/* capabilities_builtins.c */
void survey_builtin(Survey *survey, SpvBuiltIn builtin);
void survey_builtin_member(Survey *survey, Id structure, uint32_t member, SpvBuiltIn builtin);
void survey_builtin_access(Survey *survey, Id chain);

/* capabilities_resources.c */
void survey_image_type(Survey *survey, const uint32_t *image);
void survey_image_access(Survey *survey, Id id);
void survey_texel_pointer(const Survey *survey, Id id);
void survey_descriptor_indexing(Survey *survey, Id chain);
void survey_atomic(Survey *survey, Id id);

/* capabilities_numbers.c */
void survey_number_type(Survey *survey, Id type);
void survey_narrow_types(Survey *survey);
void survey_dot_product(Survey *survey, Id id);

#endif
