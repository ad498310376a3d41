/* In glslang, this has the enumerations of Types.h. */
#include "Types.h"
