// Inside a continuing block, even the code after a statement that always jumps leads on to the back edge.
// input: 1 0
@group(0) @binding(0) var<storage, read_write> words: array<u32>;

@compute @workgroup_size(1)
fn main() {
    var total = words[0];
    var rounds = words[1];
    loop {
        rounds++;
        continuing {
            loop {
                if total % 2 == 1 { total += 3; break; } else { total *= 2; break; }
                total = 1000;
            }
            for (var i = 0u; i < 2; i++) {
                switch i {
                    case 0: { total += 1; continue; }
                    default: { continue; }
                }
            }
            break if total > 12;
        }
    }
    words[0] = total; // expect: 13
    words[1] = rounds; // expect: 3
}
