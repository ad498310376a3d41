/* The limits on one compilation. They keep time, memory and stack use bounded on any input. */
#ifndef SPRY_BASE_BOUNDS_H
#define SPRY_BASE_BOUNDS_H

enum {
    LIMIT_ERRORS = 100,
    LIMIT_WARNINGS = 1000,
    LIMIT_NESTING = 256,     /* expressions, statements, initialisers and macro arguments */
    LIMIT_TYPE_NESTING = 64, /* arrays and structures inside one another */
    LIMIT_INCLUDE_DEPTH = 200,
    LIMIT_INCLUSIONS = 1 << 16,
    LIMIT_MACRO_PARAMETERS = 256,
    LIMIT_WORD_LENGTH = 1024,
    LIMIT_PORTS = 4096,     /* inputs or outputs of an HLSL entry point */
    LIMIT_LEAVES = 1 << 16, /* scalars that one HLSL cast, buffer access or interface is taken apart into */

    LIMIT_EXPANDED_TOKENS = 1 << 23, /* tokens that macros may produce in all */
    LIMIT_SOURCE_BYTES = 1 << 28,    /* all sources together, counting a file each time that it is read */
    LIMIT_MEMORY_BYTES = 1 << 30,
};

/* SPIR-V's universal limits. */
enum {
    LIMIT_IDS = 4194302,
    LIMIT_STRING_BYTES = 65535,
    LIMIT_MEMBERS = 16383,
    LIMIT_SWITCH_CASES = 16383,
    LIMIT_CONSTRUCT_DEPTH = 1023,
    LIMIT_PARAMETERS = 255,
};

#endif
