/* Which version of Metal has what. */
#include "emit/msl/writer.h"

static const struct {
    uint16_t on_macos, on_ios;
    const char *what;
} metal_features[] = {
    {0},
#define FEATURE(name, macos, ios, what) {macos, ios, what},
#include "emit/msl/features.def"
#undef FEATURE
};

static uint32_t first_metal_version(const Emitter *e, MetalFeature feature)
{
    return e->target->is_ios ? metal_features[feature].on_ios : metal_features[feature].on_macos;
}

bool metal_has(const Emitter *e, MetalFeature feature)
{
    return e->target->version >= first_metal_version(e, feature);
}

void metal_need(const Emitter *e, MetalFeature feature)
{
    if (metal_has(e, feature))
        return;
    uint32_t version = first_metal_version(e, feature);
    emit_refuse(e, emit_format(e, "%s, which needs MSL %u.%u,", metal_features[feature].what, version / 100,
                               version / 10 % 10));
}
