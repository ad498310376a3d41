// flags: -fshader-model=6.0
float loops(float x) { for (;;) if (x-- < 0) return x; }
float chooses(float x) { if (x > 0) return 1; else return 2; }
float forgets(float x) { if (x > 0) return 1; } // warning: 'forgets' can end without returning a value
float4 main(float x : X) : SV_Target { return loops(x) + chooses(x) + forgets(x); }
