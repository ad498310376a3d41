@group(0) @binding(0) var<storage, read_write> bytes: buffer;

fn views() {
    _ = bufferView<bool>(&bytes, 0); // error: a buffer cannot be viewed as bool
    _ = bufferView<u32>(&bytes, -4); // error: the offset of this view must be at least 0
}

fn copies() {
    let all = *bufferView<array<u32, 10000000>>(&bytes, 0); // error: this moves more than the limit of 16384 bytes
}
