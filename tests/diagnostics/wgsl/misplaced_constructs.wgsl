@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var<storage, read, read> thrice: u32; // error: 'var' takes only an address space and an access
@group(0) @binding(2) var<1> lost: u32; // error: this is not an address space
var<private> early = one(); // error: 'one' can only be called in a function
alias Half = ptr<function>; // error: 'ptr' needs 2 or 3 template arguments
alias Counted = array<1 + 1, 2>; // error: expected a type, but found an expression
struct Huge { a: array<vec4f, 200000000>, b: array<vec4f, 200000000> } // error: this structure is larger than the

fn one() -> u32 { return; } // error: 'one' must return u32
@workgroup_size(1) fn sized() {} // error: @workgroup_size is only for a compute shader
@must_use fn silent() {} // error: @must_use needs a function that returns a value

fn expressions() {
    let address = &image; // error: a texture or a sampler has no address
    let empty = array(); // error: an array with no elements needs its type spelled out
    let bits = bitcast(1.0); // error: 'bitcast' takes one template argument, a type
    (1 + 1) = 2; // error: cannot assign to a value
}
