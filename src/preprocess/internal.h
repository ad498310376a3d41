/* The preprocessor's state, and what its files call in one another. Tokens pass through three layers:
 *
 *   lexer.c    one source's tokens
 *   input.c    all the sources in turn, with directives obeyed (directive.c, conditional.c, macro.c, evaluate.c)
 *   expand.c   the same with macros replaced
 *
 * and then preprocess.c hands them to a front end, or print.c prints them. */
#ifndef SPRY_PREPROCESS_INTERNAL_H
#define SPRY_PREPROCESS_INTERNAL_H

#include "base/bounds.h"
#include "base/listener.h"
#include "base/map.h"
#include "preprocess/lexer.h"

typedef enum DirectiveKind {
    DIRECTIVE_DEFINE,
    DIRECTIVE_UNDEF,
    DIRECTIVE_IF,
    DIRECTIVE_IFDEF,
    DIRECTIVE_IFNDEF,
    DIRECTIVE_ELIF,
    DIRECTIVE_ELSE,
    DIRECTIVE_ENDIF,
    DIRECTIVE_INCLUDE,
    DIRECTIVE_LINE,
    DIRECTIVE_ERROR,
    DIRECTIVE_OTHER, /* `#pragma`, and those of the host */
} DirectiveKind;

/* A token of a macro's body, together with the operators before it. */
typedef struct MacroPart {
    Token token;
    uint16_t parameter; /* which one the token names, from 1; 0 for none */
    bool is_stringified, is_pasted;
} MacroPart;

typedef enum MacroKind { MACRO_OBJECT, MACRO_FUNCTION, MACRO_LINE, MACRO_FILE, MACRO_COUNTER } MacroKind;

typedef struct Macro {
    MacroKind kind;
    Loc loc; /* NO_LOC if it is predefined */
    Name **parameters;
    MacroPart *parts;
    uint32_t parameter_count, part_count;
    bool is_variadic;
    bool has_operators; /* `#` or `##` */
    bool is_active;     /* its expansion is being read */
} Macro;

/* Tokens that are read before the input resumes: a macro's expansion, or else an argument that is expanded alone. */
typedef struct Expansion {
    const Token *next, *end;
    Macro *macro;   /* NULL for an argument, whose end reads as TOK_END */
    Tokens storage; /* of a macro's expansion */
} Expansion;

typedef struct TokenRange {
    uint32_t begin, end;
} TokenRange;

typedef struct MacroArgument {
    TokenRange written, expanded;
    bool is_expanded;
} MacroArgument;

/* An `#if` that is still open. */
typedef struct Conditional {
    Loc loc, else_loc;
    bool is_settled; /* no later branch can be taken */
    Name *guard;     /* the macro of an `#ifndef` that may turn out to enclose its whole file */
} Conditional;

/* A source that is being read. */
typedef struct Input {
    Lexer lexer;
    Source *source;
    const char *file_name;   /* from `#include` or `#line`; NULL if there is none */
    const char *file_number; /* from `#line`; NULL if there is none */
    uint32_t include_depth;
    uint32_t outer_conditionals; /* how many were open when it began */
    Loc first_token;             /* only in an included file */
} Input;

typedef struct Printer Printer;

struct Preprocessor {
    Context *cx;
    PreprocessHost *host;
    const spry_options *options;
    Source *main_source;
    uint32_t next_count; /* for __COUNTER__ */
    Printer *printer;    /* NULL unless the output is text */

    Token held; /* the name of a macro, which ended the latest run; or TOK_END */
    Input input;
    ARRAY(Input) suspended_inputs;
    ARRAY(Conditional) conditionals;
    Map headers; /* from a file's Name to what spares reading it again */
    uint32_t inclusion_count;

    ARRAY(Expansion) expansions;
    ARRAY(MacroArgument) arguments; /* of all the calls in progress */
    uint32_t argument_depth;        /* of arguments being expanded inside one another */
    bool in_arguments;              /* a macro's arguments are being collected */
    size_t expanded_tokens;

    /* Kept for their memory, so that steady work allocates nothing. */
    ARRAY(Tokens) spare_tokens;
    ARRAY(Name *) parameters;
    ARRAY(MacroPart) parts;
    Tokens line;
    Text spelling;
};

static inline bool pp_has(const Preprocessor *pp, PreprocessFeature feature)
{
    return pp->host->rules.features & BIT(feature);
}

static inline bool pp_require(const Preprocessor *pp, PreprocessFeature feature, Loc loc)
{
    return lexer_require(&pp->input.lexer, feature, loc);
}

/* What __FILE__ stands for, or NULL if that is a number. */
static inline const char *pp_file_name(const Preprocessor *pp)
{
    const Input *input = &pp->input;
    if (input->file_name || input->file_number)
        return input->file_name;
    return pp->host->rules.names_main_source ? input->source->name : NULL;
}

/* A token that means nothing once preprocessing is over. */
static inline bool pp_is_stray(const Token *token)
{
    return token->kind <= TOK_HASH_HASH && (BIT(token->kind) & (BIT(TOK_STRAY) | BIT(TOK_HASH) | BIT(TOK_HASH_HASH)));
}

static inline bool pp_names_macro(const Token *token)
{
    return token->kind == TOK_NAME && token->name->macro;
}

/* preprocess.c */
void pp_report_stray(Preprocessor *pp, const Token *token);

/* input.c */
void pp_open_inputs(Preprocessor *pp);
/* Given the lexer's latest token, obeys directives and leaves finished sources until it is an ordinary one. */
void pp_resolve_input(Preprocessor *pp, Token *token);
void pp_include(Preprocessor *pp, const Token *directive);

/* Reads a file's name and looks for the file. Returns false if there is no name. */
bool pp_has_include(Preprocessor *pp, bool *exists);
void pp_mark_once(Preprocessor *pp);
void pp_mark_guarded(Preprocessor *pp, Name *guard);

/* directive.c. Each directive's function takes its name, and reads to the start of the next line. */
DirectiveKind pp_directive_kind(const Name *name);
void pp_run_directive(Preprocessor *pp, const Token *hash);
/* Leaves a directive, dropping whatever remains of it. */
void pp_abandon_directive(Preprocessor *pp);
/* Leaves a directive that should have ended at `next`. */
void pp_end_directive_at(Preprocessor *pp, const Token *directive, const Token *next);
void pp_end_directive(Preprocessor *pp, const Token *directive);
/* Reports that a directive has `found` in place of `what`. */
void pp_report_expected(Preprocessor *pp, const char *what, const Token *found);
/* Reads a name, unexpanded, or reports its absence and abandons the directive. */
bool pp_read_macro_name(Preprocessor *pp, Token *name);

/* conditional.c */
void pp_if(Preprocessor *pp, const Token *directive);
void pp_ifdef(Preprocessor *pp, const Token *directive);
void pp_ifndef(Preprocessor *pp, const Token *directive, Loc hash);
void pp_else_or_elif(Preprocessor *pp, const Token *directive);
void pp_endif(Preprocessor *pp, const Token *directive);
/* Reports those that the current source leaves open. */
void pp_close_conditionals(Preprocessor *pp, Loc end);

/* evaluate.c. Reads an expression that starts at `token`, and leaves the token after it there. False after an error. */
bool pp_evaluate(Preprocessor *pp, Token *token, int64_t *value);

/* macro.c */
void pp_define_builtins(Preprocessor *pp);
void pp_define(Preprocessor *pp);
void pp_undefine(Preprocessor *pp, const Token *directive);

/* expand.c */
void pp_read_unexpanded(Preprocessor *pp, Token *token);
void pp_read_expanded(Preprocessor *pp, Token *token);
/* As lexer_read_run, from the expansions that are being read. It stops before a macro's name. */
Token *pp_read_expansion_run(Preprocessor *pp, Token *token, const Token *limit);
/* While `token` starts the use of a macro, replaces it with the first token that results. */
void pp_expand(Preprocessor *pp, Token *token);
void pp_drop_expansions(Preprocessor *pp);

/* telling.c. Call these only if `hears_names`. */
void pp_tell_definition(Preprocessor *pp, const Name *name, const Macro *macro);
/* For a name that is tested or undefined, whether or not it is a macro. */
void pp_tell_macro_use(Preprocessor *pp, const Token *token);
void pp_tell_expansion(Preprocessor *pp, const Token *name);

/* print.c. These do nothing unless the output is text. */
void pp_print_directive(Preprocessor *pp, const Token *directive, const Tokens *tokens);
/* Prints a `#line` for where the input now stands. `directive` is the place of the one that it replaces, if any. */
void pp_print_position(Preprocessor *pp, Loc directive, bool with_file);

#endif
