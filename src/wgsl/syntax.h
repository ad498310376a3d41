/* The syntax tree. WGSL declares in any order, so a whole module is parsed before any of it is checked. The parser
 * binds each name to its declaration, and the checker leaves what the later analyses need on the nodes. */
#ifndef SPRY_WGSL_SYNTAX_H
#define SPRY_WGSL_SYNTAX_H

#include "wgsl/check/term.h"
#include "wgsl/parse/keywords.h"

typedef struct WgslExpr WgslExpr;
typedef struct WgslStmt WgslStmt;

/* Diagnostic filters */

typedef enum FilterSeverity { FILTER_ERROR, FILTER_WARNING, FILTER_INFO, FILTER_OFF } FilterSeverity;
typedef enum FilterRule { RULE_DERIVATIVES, RULE_SUBGROUPS, RULE_COUNT } FilterRule;

typedef struct Filters {
    uint8_t severities[RULE_COUNT];
} Filters;

/* Expressions. A type is written as one too. */

typedef enum WgslExprKind {
    SYNTAX_LITERAL,
    SYNTAX_NAME,  /* `first` is its template list */
    SYNTAX_CALL,  /* of the name `first`, with the list `second` */
    SYNTAX_UNARY, /* of `first` */
    SYNTAX_CHAIN, /* `first`, to which the list of links `second` is applied from left to right */
    SYNTAX_LINK,  /* a binary operator and its right operand, `first` */
    SYNTAX_INDEX,
    SYNTAX_MEMBER,
    SYNTAX_MISSING, /* it has had its syntax error */
} WgslExprKind;

/* How a call of a builtin function bears on uniformity, and on the entry points that reach it. */
typedef enum CallTrait {
    CALL_SYNCHRONIZES = BIT(0),
    CALL_DIFFERENTIATES = BIT(1),
    CALL_SPANS_SUBGROUP = BIT(2),
    CALL_NEEDS_UNIFORM_ARGUMENT = BIT(3), /* its last */
    CALL_VARIES = BIT(4),
    CALL_TAKES_ADDRESS = BIT(5),    /* the uniformity of the memory behind its pointer does not matter */
    CALL_PICKS_INVOCATION = BIT(6), /* it reads the checker's `subgroup` */
    CALL_IS_COLLECTIVE = CALL_SYNCHRONIZES | CALL_DIFFERENTIATES | CALL_SPANS_SUBGROUP,
} CallTrait;

struct WgslExpr {
    uint8_t kind;   /* WgslExprKind */
    uint8_t detail; /* an operator's LexemeKind; a literal's Scalar; once checked, a call's CallTraits */
    bool is_view;   /* once checked: it is a reference or a pointer */
    bool is_target; /* it is what an assignment writes, or holds that */
    Loc loc;
    WgslExpr *next; /* in a list */
    WgslExpr *first;
    union {
        WgslExpr *second;
        WgslDecl *decl; /* of a name; NULL if it is predeclared or unknown */
    };
    union {
        Name *name;
        Value value;
        Filters filters; /* at a call */
    };
};

static inline uint32_t list_length(const WgslExpr *list)
{
    uint32_t count = 0;
    for (; list; list = list->next)
        count++;
    return count;
}

/* Attributes */

typedef enum AttributeKind {
    ATTRIBUTE_VERTEX,
    ATTRIBUTE_FRAGMENT,
    ATTRIBUTE_COMPUTE,
    ATTRIBUTE_WORKGROUP_SIZE,
    ATTRIBUTE_MUST_USE,
    ATTRIBUTE_DIAGNOSTIC,
    ATTRIBUTE_GROUP,
    ATTRIBUTE_BINDING,
    ATTRIBUTE_ID,
    ATTRIBUTE_ALIGN,
    ATTRIBUTE_SIZE,
    ATTRIBUTE_LOCATION,
    ATTRIBUTE_BUILTIN,
    ATTRIBUTE_INTERPOLATE,
    ATTRIBUTE_INVARIANT,
    ATTRIBUTE_BLEND_SRC,
} AttributeKind;

enum {
    STAGE_ATTRIBUTES = BIT(ATTRIBUTE_VERTEX) | BIT(ATTRIBUTE_FRAGMENT) | BIT(ATTRIBUTE_COMPUTE),
    VARYING_ATTRIBUTES =
        BIT(ATTRIBUTE_LOCATION) | BIT(ATTRIBUTE_BUILTIN) | BIT(ATTRIBUTE_INTERPOLATE) | BIT(ATTRIBUTE_INVARIANT),
};

typedef struct WgslAttribute {
    struct WgslAttribute *next;
    AttributeKind kind;
    Loc loc;
    WgslExpr *arguments; /* a word that depends on its context is a name with no declaration */
} WgslAttribute;

/* The first attribute that is in a set, a bit for each AttributeKind; or NULL. */
static inline const WgslAttribute *first_attribute_of(const WgslAttribute *list, uint32_t kinds)
{
    while (list && !(BIT(list->kind) & kinds))
        list = list->next;
    return list;
}

/* Statements */

typedef enum WgslStmtKind {
    SYNTAX_BLOCK,
    SYNTAX_DECLARE,
    SYNTAX_ASSIGN, /* `target` is NULL for '_', and `expr` is NULL for ++ and -- */
    SYNTAX_EVALUATE,
    SYNTAX_IF,     /* `body` lists its clauses, whose `expr` is NULL only for a last `else` */
    SYNTAX_SWITCH, /* likewise, and a clause's `expr` lists its selectors */
    SYNTAX_CLAUSE,
    SYNTAX_LOOP, /* of any form; `expr` is tested before `body`, and `break_if` after `continuing` */
    SYNTAX_BREAK,
    SYNTAX_CONTINUE,
    SYNTAX_RETURN,
    SYNTAX_DISCARD,
} WgslStmtKind;

/* The ways in which control can leave a statement. */
typedef enum Behavior {
    LEAVES_BY_NEXT = BIT(0),
    LEAVES_BY_BREAK = BIT(1),
    LEAVES_BY_CONTINUE = BIT(2),
    LEAVES_BY_RETURN = BIT(3),
} Behavior;

struct WgslStmt {
    uint8_t kind;     /* WgslStmtKind */
    uint8_t op;       /* the LexemeKind of a compound assignment's operator, or 0 */
    uint8_t behavior; /* once checked */
    bool is_broken;   /* a syntax error cut it short, so it is checked in silence */
    Loc loc;
    WgslStmt *next;
    WgslExpr *expr;
    WgslStmt *body;
    union {
        WgslDecl *decl;
        WgslExpr *target;
        Loc default_loc; /* of a clause that has the default selector */
        struct LoopTail *tail;
    };
};

typedef struct LoopTail {
    WgslStmt *continuing;
    WgslExpr *break_if;
    Loc loc;                         /* where `continuing` starts */
    uint32_t first_write, end_write; /* once checked: the loop's part of the checker's `writes` */
    uint8_t body_behavior;           /* likewise; a condition counts as a break */
} LoopTail;

/* Declarations */

typedef enum WgslDeclKind {
    DECLARES_CONST,
    DECLARES_OVERRIDE,
    DECLARES_LET,
    DECLARES_VAR,
    DECLARES_PARAMETER,
    DECLARES_MEMBER,
    DECLARES_ALIAS,
    DECLARES_STRUCT,
    DECLARES_FUNCTION,
    DECLARES_ASSERTION,
} WgslDeclKind;

/* One module-scope declaration that another mentions. */
typedef struct Dependency {
    WgslDecl *decl;
    Loc loc;        /* of the first mention */
    uint8_t access; /* once checked: the AccessMode with which a function touches this variable itself */
} Dependency;

/* What only a module-scope declaration has. */
typedef struct WgslGlobal {
    uint32_t first_mention, end_mention; /* its part of the module's `mentions` */
    ARRAY(Dependency) dependencies;
    uint32_t visit;   /* for walks over the dependencies */
    Stmt *definition; /* once checked: what the tree's top level needs for it, if anything */
    bool is_emitted;
    bool is_broken; /* as a statement can be; of a function, its header is */

    WgslDecl *parts;             /* the members of a structure, or the parameters of a function */
    WgslDecl *result;            /* of a function: nameless, with a type and attributes */
    WgslStmt *body;              /* its statements */
    Loc end;                     /* its closing brace */
    struct WgslRoutine *routine; /* what the checker makes of a function */
} WgslGlobal;

struct WgslDecl {
    uint8_t kind;   /* WgslDeclKind */
    uint8_t access; /* the AccessMode with which the function being checked has touched it */
    uint16_t depth; /* of its scope; 0 for the module's */
    Loc loc;
    Loc scope_end; /* of one that is not the module's */
    Name *name;
    WgslDecl *next; /* member or parameter */
    WgslDecl *shadowed;
    WgslAttribute *attributes;
    WgslExpr *space; /* the template list of a `var` */
    WgslExpr *type;
    WgslExpr *initializer;
    WgslGlobal *global;

    /* Once checked. The term is what its name gives, and only `type` is set for a type or a member. */
    WgslTerm term;
    const struct WgslVarying *varying; /* of a member, parameter or result that has such attributes */

    /* Nodes of the uniformity analysis: the value or address that it names, and what its memory holds now. */
    uint32_t value_node, contents_node;
};

typedef ARRAY(WgslDecl *) WgslDecls;

typedef struct WgslModule {
    Loc start;
    uint32_t extensions; /* WgslExtension */
    WgslDecls globals;
    WgslDecls locals;           /* for suggesting names */
    WgslDecls sorted;           /* the same, each after those that it depends on */
    ARRAY(WgslExpr *) mentions; /* the names that no function declares */
    ARRAY(WgslExpr *) names;    /* all of them, for a listener */

    bool has_syntax_error;
    Map excused;         /* the names that recovery has skipped, which may have been declarations */
    uint32_t lost_names; /* declarations that had none, each of which explains one name that is undeclared */
} WgslModule;

/* Whatever its syntax errors, the module is complete enough to be checked. */
void wgsl_parse(Context *cx, const Source *source, WgslModule *module);

/* Binds the mentions, and sorts the globals. Returns false on a cycle. */
bool wgsl_sort_globals(Context *cx, WgslModule *module);

static inline bool is_in_scope_at(const WgslDecl *decl, Loc loc)
{
    bool has_name = decl->name && decl->kind != DECLARES_MEMBER;
    return has_name && (decl->global || (decl->loc < loc && loc < decl->scope_end));
}

/* A Name's symbol belongs to whichever front end is at work. */
static inline WgslDecl *innermost_declaration(const Name *name)
{
    return (WgslDecl *)name->symbol;
}

#endif
