// flags: -fshader-model=6.0
void main(float4 unnamed, // error: an input or an output needs a semantic
          out float4 color : COLOR) // error: a pixel shader has no output 'COLOR'
{
}
