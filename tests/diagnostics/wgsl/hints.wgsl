enable subgroup; // error: is not an extension // note@none: did you mean 'subgroups'?
struct Light { colour: vec3f }
@group(0) @binding(0) var layers: texture_2d_array<f32>;
@group(0) @binding(1) var plain: sampler;

fn shade(light: Light, distance_squared: f32) {
  { let brightness = 1; }
  let brightest = 2;
  _ = distance_sqaured; // error: is not declared // note@none: did you mean 'distance_squared'?
  _ = brightnest; // error: is not declared // note@none: did you mean 'brightest'?
  _ = light.color; // error: has no member // note@none: did you mean 'colour'?
  _ = inversesqrt(2.0); // error: is not declared // note@none: 'inversesqrt' is GLSL; in WGSL, write 'inverseSqrt'
  var a: Ligth; // error: is not declared // note@none: did you mean 'Light'?
  var b: float3; // error: is not declared // note@none: 'float3' is HLSL; in WGSL, write 'vec3f'
  _ = max(light.colour, 1); // error: cannot be called // note@none: it takes (vec3<f32>, vec3<f32>) or the like, but argument 2 is
  _ = textureSample(layers, plain, vec2(0)); // error: cannot be called
  // note@none: it takes (texture_2d_array<f32>, sampler, vec2<f32>, i32, optionally vec2<i32>)
}

@fragment fn main(@builtin(positon) p: vec4f) {} // error: not a builtin value // note@none: did you mean 'position'?
