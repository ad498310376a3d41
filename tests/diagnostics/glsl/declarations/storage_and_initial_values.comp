#version 450
#extension GL_EXT_null_initializer : require
layout(constant_id = 0) const int COUNT = 2;
shared int one = 1; // error: a 'shared' variable can be initialised only with '{}'
const in float both = 1.0; // error: only a parameter can be 'const in'
layout(binding = 1) uniform buffer Twice { float a; }; // error: 'buffer' cannot be combined with another storage
layout(binding = 0) highp uniform Precise { float b; }; // error: a block cannot have a precision
const Bare { float c; }; // error: a block must be global, and be 'uniform', 'buffer', 'in' or 'out'
layout(push_constant) uniform Pushed { float d; } pushed[2]; // error: a block of push constants cannot be an array
layout(location = 0) float; // warning: this layout has no effect, since nothing is declared
layout(constant_id = 1) gl_MaxComputeWorkGroupSize; // error: only a scalar can be specialized
struct Hollow { void nothing; }; // error: the member 'nothing' cannot be 'void'
void written(const in out float a) {} // error: an output parameter cannot be 'const'
void defines(struct Inner { int a; } inner) {} // error: a structure cannot be defined in a parameter list

void main()
{
    uvec3 size = gl_WorkGroupSize; // error: gl_WorkGroupSize has no value until 'layout(local_size_x = N) in;'
    int values[COUNT];
    int copy[COUNT] = values; // error: 'int[COUNT]' has a specialized size, so it cannot be initialised
    int[COUNT](1, 2); // error: 'int[COUNT]' has a specialized size, so it cannot be constructed
    const size wrong = 1; // error: 'size' is not a type
    layout(std140) uniform; // error: a declaration with no type must be global, and be 'layout(...)' with 'uniform'
}
