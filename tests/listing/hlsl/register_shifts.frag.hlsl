// flags: -S -fvk-t-shift 100 0 -fvk-t-shift 500 1 -fvk-u-shift 200 all -fvk-s-shift 300 all -auto-binding-space 0
Texture2D shifted : register(t1);            // check: %shifted Binding 101$
Texture2D spaced : register(t1, space1);     // check: %spaced Binding 501$  // check: %spaced DescriptorSet 1$
StructuredBuffer<float4> by_class : register(t2); // check: %by_class Binding 102$
[[vk::binding(7)]] Texture2D placed : register(t3); // check: %placed Binding 7$
Texture2D unregistered;                      // check: %unregistered Binding 0$
AppendStructuredBuffer<float4> queue : register(u4); // check: %queue Binding 204$  // check: %counter_var_queue Binding 1$

struct Material { Texture2D map; SamplerState filter; };
Material material : register(t8);            // check: %material_map Binding 108$  // check: %material_filter Binding 109$

cbuffer Mixed : register(b5) { float4 tint; Texture2D inside : register(t20); } // check: %inside Binding 120$

float4 main(float2 uv : UV) : SV_Target
{
    queue.Append(tint);
    return shifted[uv] + spaced[uv] + by_class[0] + placed[uv] + unregistered[uv] + inside[uv] +
           material.map.Sample(material.filter, uv);
}
