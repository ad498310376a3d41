// flags: --target-env=vulkan1.2
struct Carrier { Texture2D map; };
RayQuery<0> everyones; // error: a ray query cannot be a uniform
RayQuery<0> make(); // error: a function cannot return 'RayQuery'

[shader("raygeneration")]
void main()
{
    Carrier carrier;
    CallShader(0, carrier); // error: a 'Carrier' cannot be handed to another shader
    RayQuery<0> a, b;
    true ? a : b; // error: a condition cannot choose between values of 'RayQuery'
}
