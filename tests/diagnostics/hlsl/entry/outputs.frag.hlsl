void main([[vk::location(1)]] [[vk::index(1)]] out float4 color : SV_Target1) {} // error: an index must be 0 or 1, and go with
