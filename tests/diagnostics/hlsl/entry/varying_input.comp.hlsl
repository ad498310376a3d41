[numthreads(1, 1, 1)]
void main(float2 uv : TEXCOORD) {} // error: in a compute shader, 'uv' must be a system value
