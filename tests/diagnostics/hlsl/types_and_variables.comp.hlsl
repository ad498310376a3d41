struct Later;
struct First { int a; };
struct Second { int b; };
struct FromNumber : float {}; // error: 'float' cannot be a base: it is not a defined structure
struct FromBoth : First, Second {}; // error: 'Second' cannot be a base: there is one already
struct Initialised { int a = 1; }; // error: a field cannot have an initialiser
enum Real : float { HALF }; // error: an enumeration must be based on an integer type
int uniform_count;
enum Counted { COUNT = uniform_count }; // error: the value of 'COUNT' must be a constant
static Later several[2]; // error: there cannot be an array of 'Later'
static void nothing; // error: 'nothing' cannot be of type 'void'
static vector<First, 2> pair; // error: a vector is made of scalars, not of 'First'
static vector<2, float> swapped; // error: these are not the template arguments that 'vector' takes
static float wide[uniform_count]; // error: an array's length must be a constant integer
static vector<float, 0> empty; // error: a size must be from 1 to 4
static unsigned float positive; // error: 'float' cannot be unsigned
out float result; // error: only a parameter can be 'in' or 'out'
groupshared int zeroed = 0; // warning: the initialiser of a 'groupshared' variable is ignored
groupshared Texture2D shared_map; // error: a resource cannot be 'groupshared'
static SubpassInput previous; // error: a subpass input cannot be 'static'
[[vk::constant_id(0)]] static const int hidden = 1; // error: a specialization constant must be a global that is not
[[vk::constant_id(1)]] const int without_default; // error: a specialization constant must have a constant as its
[[vk::image_format("rgba8")]] RWStructuredBuffer<float4> colors; // error: only a texture or a typed buffer can have
float placed : offset(4); // error: expected 'register' or 'packoffset', found 'offset'
_Static_assert(uniform_count > 0, "positive"); // error: a static assertion needs a constant

int twice(int a);
float twice(int a); // error: 'twice' is already declared with another result

[numthreads(1, 1, 1)]
void main() {}
