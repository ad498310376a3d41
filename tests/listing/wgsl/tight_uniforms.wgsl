// For Vulkan 1.0 this validates without uniformBufferStandardLayout, and a buffer that is aligned keeps its members.
// flags: -S
// check-not: ArrayStride 4$
// check: OpMemberName %Aligned 0 "tint"
struct Inner { value: f32 }
struct Crowded { inner: Inner, after: f32 }
struct Aligned { tint: vec4f }
@group(0) @binding(0) var<uniform> weights: array<f32, 3>;
@group(0) @binding(1) var<uniform> crowded: Crowded;
@group(0) @binding(2) var<uniform> aligned: Aligned;
@fragment fn main() -> @location(0) vec4f { return aligned.tint * weights[2] * crowded.after; }
