/* Reads the value of a number token. What a suffix means is for the language to say. */
#ifndef SPRY_PREPROCESS_NUMBER_H
#define SPRY_PREPROCESS_NUMBER_H

#include "preprocess/token.h"

typedef struct NumberLiteral {
    bool is_real;    /* it has a point or an exponent */
    bool is_decimal; /* not octal or hexadecimal */
    uint64_t integer;
    double real;
    char suffix[8]; /* in lower case, padded with NULs */
} NumberLiteral;

/* Reports a malformed number, or an integer that needs more than 64 bits, and returns false. */
bool number_read(Context *cx, const Token *token, NumberLiteral *literal);

/* The value of a digit in any base up to 16, or 16 for another character. */
unsigned number_digit_value(char c);

#endif
