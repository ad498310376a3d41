// flags: -S
struct Vertex { float4 at : SV_Position; };
struct Extra { float weight : W; }; // check: %out_var_W Stream 1

void add(inout PointStream<Extra> to) { to.Append((Extra)1); } // check: OpEmitStreamVertex %uint_1

[maxvertexcount(4)] [instance(2)] // check: OutputVertices 4  // check: Invocations 2  // check: InputLines$
void main(line Vertex ends[2], inout PointStream<Vertex> first, inout PointStream<Extra> second)
{
    first.Append(ends[1]);
    first.RestartStrip(); // check: OpEndStreamPrimitive %uint_0
    add(second);
}
