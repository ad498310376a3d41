// flags: --target-env=vulkan1.2
struct Payload { float4 color; };
namespace day { [shader("miss")] void sky(inout Payload payload) {} }
namespace night { [shader("miss")] void sky(inout Payload payload) {} } // error: there is already a miss shader
