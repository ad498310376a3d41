// Layouts that a uniform buffer can have only from Vulkan 1.2 are read from its bytes before that.
// validate: --uniform-buffer-standard-layout
// uniform: 1 2 3 4 5 6 7 _ 8.0 9.0 10.0 11.0
// input: 2
struct Pair { first: u32, second: u32 }
struct Settings { lead: u32, pair: Pair, list: array<u32, 4>, turn: mat2x2f }
@group(0) @binding(1) var<uniform> settings: Settings;
@group(0) @binding(0) var<storage, read_write> words: array<u32>;

fn element(list: ptr<uniform, array<u32, 4>>, index: u32) -> u32 { return list[index]; }

@compute @workgroup_size(1)
fn main() {
    let index = words[0];
    let pair = settings.pair;
    words[0] = pair.first * 10 + pair.second; // expect: 23
    words[1] = element(&settings.list, index); // expect: 6
    words[2] = settings.list[index + 100]; // expect: 7
    words[3] = u32(settings.turn[index - 1].x); // expect: 10
}
