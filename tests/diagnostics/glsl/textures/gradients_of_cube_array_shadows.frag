#version 450
layout(binding = 0) uniform samplerCubeArrayShadow shadows;
void main()
{
    textureGrad(shadows, vec4(0), 0.5, vec3(0), vec3(0)); // error: 'textureGrad' has no overload for
}
