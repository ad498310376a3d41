/* Settles the set and binding of each resource, from what the source declares and what the options ask. */
#ifndef SPRY_API_BINDINGS_H
#define SPRY_API_BINDINGS_H

#include "api/places.h"

/* A resource that is left without a binding gets 0, since Vulkan wants one on each. */
void bindings_settle(const StageTree *stages, uint32_t count, const spry_options *options);

#endif
