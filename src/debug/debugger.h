/* What the parts of debug information share. */
#ifndef SPRY_DEBUG_DEBUGGER_H
#define SPRY_DEBUG_DEBUGGER_H

#include "debug/debug.h"

#define DEBUG_OP(name) NonSemanticShaderDebugInfo100Debug##name
#define DEBUG_WORD(name) NonSemanticShaderDebugInfo100##name

/* files.c */

typedef struct DebugFile {
    const char *name;
    const Source *source; /* whose text it has; NULL for a name that only a `#line` gives */
    Id name_id, id;
} DebugFile;

typedef struct DebugFiles {
    Module *module;
    bool embeds_text;
    Map strings;    /* by Name */
    Map by_name;    /* by Name */
    Map of_sources; /* by a Source's start */
    ARRAY(DebugFile *) all;
} DebugFiles;

typedef struct DebugPlace {
    DebugFile *file;
    uint32_t line, column;
} DebugPlace;

/* If the text is embedded, every source becomes a file now; any other does when it is first mentioned. */
DebugFiles debug_open_files(Module *module, const Tree *tree, bool embeds_text, const char *other_text);

/* A line is numbered as `#line` leaves it, unless it is to be looked up in embedded text. NO_LOC gives line 0. */
DebugPlace debug_place(DebugFiles *files, Loc loc);

Id debug_string(DebugFiles *files, const char *text);

/* The next piece of a source that fits in one instruction, from `*offset` on. */
const char *debug_text_piece(Context *cx, const Source *source, uint32_t *offset);

/* Whether an annotation may come just before an instruction, given the one before that. */
static inline bool debug_can_precede(SpvOp op, SpvOp previous)
{
    return op != SpvOpLabel && op != SpvOpPhi && previous != SpvOpSelectionMerge && previous != SpvOpLoopMerge;
}

/* scopes.c */

/* A function, or a run of statements in one. */
typedef struct DebugScope {
    struct DebugScope *parent; /* NULL for a function */
    const Function *function;
    Loc loc;
    uint32_t depth;
    bool has_variables;
} DebugScope;

typedef struct DebugScopes {
    DebugScope **of_functions, **of_variables; /* by index */
    Map by_loc;
} DebugScopes;

/* A local variable gets the innermost scope that holds every mention of it. */
DebugScopes debug_find_scopes(Tree *tree);

/* The scope, or the nearest around it, that is a function or has variables. It takes NULL. */
DebugScope *debug_visible_scope(DebugScope *scope);

/* The visible scope of a position; NULL outside every function. */
DebugScope *debug_scope_at(const DebugScopes *scopes, Loc loc);

/* describe.c */

typedef struct Debugger {
    Context *cx;
    Module *module;
    DebugFiles files;
    DebugScopes scopes;
    Id void_type, uint_type, unit;
    Id *types;           /* by type index */
    Map scope_ids;       /* by DebugScope */
    Map origins;         /* by id */
    Map open_references; /* by type index, from 1: true once its block is being described */
    uint32_t reference_depth;
} Debugger;

/* A global instruction of the set, shared with any equal one. */
Id debug_global(Debugger *d, uint32_t instruction, const uint32_t *operands, uint32_t count);

/* One that is in no list yet. */
Id debug_instruction(Debugger *d, uint32_t instruction, const uint32_t *operands, uint32_t count);

/* The set takes its numbers as constants. */
Id debug_number(Debugger *d, uint32_t number);

/* The three operands that say where something is declared. */
typedef struct DebugSite {
    Id source, line, column;
} DebugSite;

DebugSite debug_site(Debugger *d, Loc loc);
Id debug_source(Debugger *d, DebugFile *file);
Id debug_scope(Debugger *d, const DebugScope *scope);
Id debug_local_variable(Debugger *d, const Variable *variable, const DebugScope *scope);
void debug_global_variable(Debugger *d, const Variable *variable, Id id);

/* types.c */

Id debug_type(Debugger *d, const Type *type);
Id debug_function_type(Debugger *d, const Function *function);

#endif
