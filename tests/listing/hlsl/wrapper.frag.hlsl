// flags: -i
// check: Function Definition: @main\(
// check: Function Definition: main\(
// check: 'out.var.SV_Target' \(layout\( location=0\) out
float4 main(float4 color : COLOR) : SV_Target { return color; }
