"""Compares spry with glslang, DXC and Tint, on shaders that no suite holds."""
