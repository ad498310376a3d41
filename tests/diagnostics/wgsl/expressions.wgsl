struct Pair { a: i32, b: f32 }
@group(0) @binding(0) var<storage> fixed: Pair;
var<workgroup> counter: atomic<u32>;

fn operators(i: i32, u: u32, v: vec3f, m: mat2x3f) {
  _ = i + u; // error: '+' cannot be applied to i32 and u32
  _ = i * 1.5; // error: i32 and abstract-float
  _ = -u; // error: '-' cannot be applied to u32
  _ = m * v; // error: mat2x3<f32> and vec3<f32>
  _ = v < 1; // error: '<' cannot be applied
  _ = i << i; // error: '<<' cannot be applied
  _ = v.xg; // error: 'xg' is not a swizzle
  _ = v.w; // error: has no component 'w'
  _ = fixed.c; // error: Pair has no member 'c'
  _ = i[0]; // error: i32 cannot be indexed
  _ = v[1.0]; // error: an index must be an i32 or a u32
  _ = vec3f(v.xy); // error: 'vec3<f32>' cannot be called with (vec2<f32>)
  _ = vec2(i, u); // error: 'vec2' cannot be called with (i32, u32)
  _ = Pair(1); // error: has 2 members, but is given 1
  _ = array(i, u); // error: this element must be i32, not u32
  _ = atomic<u32>(); // error: cannot be constructed
}

fn places(parameter: i32) {
  var v: vec3f;
  let p = &v;
  parameter = 1; // error: 'parameter', which is a parameter
  p = &v; // error: cannot assign to a pointer
  v.xx = vec2(1); // error: repeats a component
  v.x++; // error: '++' needs an i32 or a u32
  v.x *= v; // error: must be f32, not vec3<f32>
  fixed.a = 1; // error: 'fixed', which is read-only
  counter = 1; // error: use atomicStore
  _ = counter; // error: use atomicLoad
  _ = &v.x; // error: a component of a vector has no address
  _ = &parameter; // error: '&' needs a variable
  _ = *parameter; // error: '*' needs a pointer
}
