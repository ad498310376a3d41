/* For programs that include it by its path in glslang's own tree. */
#include "../glslang/SPIRV/SpvTools.h"
