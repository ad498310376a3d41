struct Corner { nointerpolation float4 color : COLOR; };
float4 first(Corner corner) { return GetAttributeAtVertex(corner.color, 0); } // error: this must be one of the inputs of
float4 main(Corner corner) : SV_Target { return first(corner); }
