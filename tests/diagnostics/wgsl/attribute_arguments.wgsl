@group(0, 1) @binding(0) var<uniform> gain: f32; // error: @group takes 1 argument
