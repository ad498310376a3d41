#include "tree/swizzle.h"

Swizzle swizzle_named(const Name *name)
{
    Swizzle swizzle = {0};
    const char *letters = strchr("rgba", name->text[0]) ? "rgba" : "xyzw";
    for (uint32_t i = 0; i < name->length; i++) {
        const char *letter = strchr(letters, name->text[i]);
        if (!letter || i == MAX_ROWS)
            return (Swizzle){0};
        swizzle.lanes[swizzle.count++] = (uint8_t)(letter - letters);
    }
    return swizzle;
}

bool swizzle_repeats_lane(Swizzle swizzle)
{
    uint32_t seen = 0;
    for (uint32_t i = 0; i < swizzle.count; i++) {
        if (seen & BIT(swizzle.lanes[i]))
            return true;
        seen |= BIT(swizzle.lanes[i]);
    }
    return false;
}
