// flags: -S --target-env=vulkan1.1
[[vk::ext_instruction(/* Sinh */ 19, "GLSL.std.450")]] float raw_sinh(float x);          // check: OpExtInst .* Sinh
[[vk::ext_instruction(/* OpLoad */ 61)]]
float raw_load([[vk::ext_reference]] float from, [[vk::ext_literal]] uint access);      // check: OpLoad .* Volatile
[[vk::ext_builtin_input(/* FragCoord */ 15)]] static const float4 where;                // check: %where BuiltIn FragCoord

// check: %in_var_X Location 3
// check: %in_var_X NoPerspective
// check: EarlyFragmentTests
[[vk::spvexecutionmode(9)]]
float4 main([[vk::ext_decorate(30, 3), vk::ext_decorate(13)]] float x : X) : SV_Target
{
    return raw_sinh(raw_load(x, 1)) + where;
}
