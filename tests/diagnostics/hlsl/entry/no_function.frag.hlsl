float4 shade() : SV_Target { return 0; }
// error@none: there is no function 'main' to be the entry point
