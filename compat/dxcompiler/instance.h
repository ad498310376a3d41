/* The library's two exports, and the classes that they make. Programs are built against DXC's own dxcapi.h. */
#ifndef SPRY_DXCOMPILER_INSTANCE_H
#define SPRY_DXCOMPILER_INSTANCE_H

#include "com.h"

extern const Class compiler_class, validator_class, utilities_class;

Status METHOD DxcCreateInstance(const Guid *class_id, const Guid *interface_id, void **instance);

/* The allocator goes unused: memory comes from malloc. */
Status METHOD DxcCreateInstance2(void *allocator, const Guid *class_id, const Guid *interface_id, void **instance);

#endif
