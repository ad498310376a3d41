/* IDxcResult: a status, the messages, and what was asked for. */
#ifndef SPRY_DXCOMPILER_RESULTS_H
#define SPRY_DXCOMPILER_RESULTS_H

#include "blobs.h"

typedef enum OutputKind {
    OUTPUT_NONE = 0,
    OUTPUT_OBJECT = 1,
    OUTPUT_ERRORS = 2,
    OUTPUT_DISASSEMBLY = 5,
    OUTPUT_HLSL = 6,
    OUTPUT_TEXT = 7
} OutputKind;

typedef struct Output {
    OutputKind kind;
    Buffer bytes;     /* UTF-8, in all but an object */
    const char *name; /* of the file that the arguments meant it for; may be NULL */
} Output;

typedef struct Result Result;

/* Takes the outputs' buffers. The product's kind may be OUTPUT_NONE. NULL if there is no memory. */
Result *new_result(Status status, Output product, Output errors);

/* A result with only a message, whose buffer it takes. */
Result *new_refusal(Status status, Buffer *message);

#endif
