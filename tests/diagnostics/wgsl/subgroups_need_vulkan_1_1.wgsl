// flags: --target-env=vulkan1.0
enable subgroups;

@compute @workgroup_size(1)
fn main() {
    _ = subgroupAdd(1); // error: 'subgroupAdd' needs Vulkan 1.1 or later as the target
}
