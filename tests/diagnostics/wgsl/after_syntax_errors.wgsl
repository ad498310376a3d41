struct Light { colour: vec3f, power f32 } // error: expected ':'

fn shade(light: Light, a: i32) -> f32 {
  let b = a > 1 ? 2 : 3; // error: WGSL has no '?:'; write 'select(if_false, if_true, condition)'
  let c = b + light.power;
  let d: bool = a; // error: must be bool, not i32
  return 1.0 +; // error: expected
}

fn other() { _ = mul(1, 2); } // error: is not declared // note@none: write 'a * b'
