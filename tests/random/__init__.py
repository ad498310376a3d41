"""Random well-defined GLSL and HLSL programs, which every compiler must make compute the same words."""
