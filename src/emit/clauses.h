/* The statements of a function, as a tree. */
#ifndef SPRY_EMIT_CLAUSES_H
#define SPRY_EMIT_CLAUSES_H

#include "emit/emitter.h"

typedef enum ClauseKind {
    CLAUSE_LINE,
    CLAUSE_DECLARATION,
    CLAUSE_ASSIGN,
    CLAUSE_BREAK,
    CLAUSE_CONTINUE,
    CLAUSE_RETURN, /* or anything else that leaves the function */
    CLAUSE_IF,
    CLAUSE_BLOCK,
    CLAUSE_LOOP,
    CLAUSE_SWITCH,
    CLAUSE_CASE,
} ClauseKind;

/* The clauses between two braces. */
struct Region {
    Region *parent;
    Clause *owner; /* the clause of the parent that holds it */
    Clause *first, *last;
    uint32_t depth;
    bool is_open, is_in_loop;
};

struct Clause {
    ClauseKind kind;
    Clause *previous, *next;
    const char *text; /* a line, an assignment's target, or what goes before a switch or a loop */
    Phrase value;     /* what is assigned, tested or switched on */
    Local *local;     /* what an assignment as a whole is to */
    Local *declared;  /* the locals that are declared just before it */
    Region *body;
    Region *other;      /* the else of an if, or what a loop does before it repeats */
    Words labels;       /* of a case: the positions of its values among the operands; 0 for the default */
    Id instruction;     /* of a switch */
    uint32_t end;       /* of a loop: the clock when it ended */
    Clause *falls_into; /* of a case: the one that it goes on with */
    bool has_continue, is_fallen_into;
};

/* A variable, a phi or a named value. It is declared where it is first assigned, if all its uses can see that. */
struct Local {
    const char *name;
    Id id, type;
    Declared what;
    Region *region;
    Clause *first;   /* the clause of that region at which it comes into being */
    bool is_hoisted; /* it is declared before `first`, and not by it */
    uint32_t last_mention;
    Local *next; /* among those that are declared before one clause */
};

Clause *emit_add_clause(Emitter *e, ClauseKind kind);
void emit_remove_clause(Region *region, Clause *clause);

/* Makes a region of `owner` the one that is added to, until it is closed. */
Region *emit_open_region(Emitter *e, Clause *owner);

void emit_break_unless(Emitter *e, Phrase condition);

/* Assigns to a variable or a phi as a whole. */
void emit_assign_local(Emitter *e, Id id, Phrase value);

/* Adds the clauses of a function's blocks. */
void emit_structure(Emitter *e, const SsaFunction *function);
void emit_print_body(Emitter *e, Region *body, Text *out);

#endif
