/* Diagnostics as DXC prints them, and its flags that choose which warnings show. */
#ifndef SPRY_DXC_MESSAGES_H
#define SPRY_DXC_MESSAGES_H

#include "shared/buffer.h"
#include "spry/spry.h"

typedef enum DxcPlaceFormat {
    DXC_PLACE_CLANG, /* file:1:2: */
    DXC_PLACE_MSVC,  /* file(1,2): */
    DXC_PLACE_VI     /* file +1:2: */
} DxcPlaceFormat;

/* The sets have a bit for each kind of warning that DXC has a name for. */
typedef struct DxcMessageStyle {
    DxcPlaceFormat place_format;
    bool hides_warnings, warnings_are_errors, hides_flag_names;
    unsigned shown, hidden, always_errors, never_errors;
} DxcMessageStyle;

/* Obeys what follows "-W", such as "no-conversion". A warning that spry never gives needs nothing done. */
void dxc_choose_warning(DxcMessageStyle *style, const char *request);

/* Returns whether any of the messages is an error. */
bool add_dxc_messages(Buffer *out, const spry_result *result, DxcMessageStyle style);

#endif
